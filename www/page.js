// The stand-alone page. Only it touches the URL and the history, takes the focus, or hears a paste outside the element.

import { pages } from "./loader.js";

/** Late enough that the worker has had the network to itself. */
const OFFLINE_DELAY_MS = 1_500;

const loadOffline = () => import("./offline.js");

// Some hosts drop a folder's slash. Saves and links go by the address, so it is put back, unless a sandbox forbids it.
const slashed = `${location.origin}${location.pathname}/`;
if (document.baseURI === slashed && self.origin !== "null") {
  history.replaceState(history.state, "", slashed + location.search + location.hash);
}

const game = /** @type {import("./index.js").SudokuGame} */ (document.querySelector("sudoku-game"));
const standsAlone = window === window.top;
/** @type {import("./back-button.js").BackButton | undefined} */
let backButton;

// An iframe is configured by its URL.
const query = new URLSearchParams(location.search);
for (const name of ["puzzle", "level", "size", "variant", "daily", "date", "seed", "theme", "lang", "without", "storage-key"]) {
  const value = query.get(name);
  if (value !== null) game.setAttribute(name, value);
}

function clearLink() {
  if (!location.hash) return;
  history.replaceState(history.state, "", location.href.split("#")[0]);
  backButton?.whenBelow(clearLink);
}

/** @param {string} start Of the names of the files. */
const keep = (start) => standsAlone && loadOffline().then((offline) => offline.keep(start)).catch(() => {});
/** @type {import("./language.js").Language} */
let language;

pages.set(game, {
  takesFocus: standsAlone,
  link: () => location.hash.slice(1).replace(/%3D/i, "=") || undefined,
  clearLink,
  keep,
  followLanguage(chosen) {
    language = chosen;
    document.documentElement.lang = language.code;
    for (const name of document.querySelectorAll("title, h1")) name.textContent = language.say("{{sudoku}}");
    if (language.code !== "en") keep(`languages/${language.code}.`);
  },
  followScreens: (open, close) => backButton?.follow(open, close),
});

addEventListener("keydown", (event) => {
  // Letters go by their place on a keyboard that is not Latin.
  const isP = /^[a-z]$/i.test(event.key) ? event.key === "p" : event.code === "KeyP";
  if (isP && (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey && game.state) {
    event.preventDefault();
    game.print();
  }
});

if (standsAlone) {
  game.toggleAttribute("data-stand-alone");
  // Without a service worker, as on plain HTTP, the game is only ever online.
  const workOffline = () => loadOffline().then((offline) => offline.workOffline(() => language)).catch(() => {});
  const whenIdle = () => setTimeout(workOffline, OFFLINE_DELAY_MS);
  game.addEventListener("sudoku-ready", whenIdle);
  // A frame's entries would be in its host's history.
  const takeBack = () => import("./back-button.js").then(({ BackButton }) => (backButton ??= new BackButton()), console.error);
  for (const name of ["sudoku-ready", "sudoku-error"]) game.addEventListener(name, takeBack);
}
