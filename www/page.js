// The stand-alone page. Only it touches the URL, takes the focus, or hears a paste outside the element.

import { pages } from "./loader.js";

const game = /** @type {HTMLElement} */ (document.querySelector("sudoku-game"));

// An iframe is configured by its URL.
const query = new URLSearchParams(location.search);
for (const name of ["puzzle", "level", "size", "daily", "seed", "theme", "storage-key"]) {
  const value = query.get(name);
  if (value !== null) game.setAttribute(name, value);
}

pages.set(game, {
  takesFocus: window === window.top,
  link: () => location.hash.slice(1).replace(/%3D/i, "=") || undefined,
  clearLink() {
    if (location.hash) history.replaceState(null, "", location.href.split("#")[0]);
  },
});
