// The embed page: a form, the code that it describes, and that game running.

import { copy } from "./services.js";

/** Typing a seed should not start a game for every letter. */
const PREVIEW_DELAY_MS = 300;

const find = (/** @type {string} */ selector) => /** @type {HTMLInputElement} */ (document.querySelector(selector));
const field = (/** @type {string} */ name) => find(`[name="${name}"]`);
const status = find("[role=status]");

/** Hides the fields that do not apply, and returns the attributes that the others ask for. */
function readAttributes() {
  const source = field("source").value;
  const names = source === "fixed" ? ["puzzle"] : ["level", "size", "variant", "seed", ...(source === "daily" ? ["date"] : [])];
  for (const name of ["puzzle", "level", "size", "variant", "seed", "date"]) {
    field(name).closest("label")?.toggleAttribute("hidden", !names.includes(name));
  }
  const chosen = [...names, "theme", "storage-key"].map((name) => [name, field(name).value.trim()]);
  const withheld = [...document.querySelectorAll("[type=checkbox]:not(:checked)")].map((box) => box.getAttribute("value"));
  chosen.push(["without", withheld.join(" ")]);
  return { ...(source === "daily" && { daily: "" }), ...Object.fromEntries(chosen.filter(([, value]) => value)) };
}

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 */
function create(tag, attributes) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

/**
 * The elements that embed a game, with the game last.
 * @param {string} folder
 * @param {Record<string, string>} attributes
 */
function embedding(folder, attributes) {
  if (field("kind").value === "element") {
    const game = Object.assign(create("sudoku-game", attributes), { textContent: "{{embed-fallback}}" });
    const fallback = create("script", { defer: "", src: `${folder}anywhere.js` });
    return [create("script", { type: "module", src: `${folder}sudoku-game.js` }), fallback, game];
  }
  const src = `${folder || "./"}?${new URLSearchParams(attributes)}`;
  return [create("iframe", { src, title: "{{sudoku}}", width: "100%", height: "660", allow: "clipboard-write; web-share" })];
}

function showCode() {
  const folder = field("folder").value.trim().replace(/[^/]$/, "$&/");
  // The browser does the escaping.
  field("code").value = embedding(folder, readAttributes())
    .map((element) => element.outerHTML)
    .join("\n");
  status.textContent = "";
}

function showPreview() {
  const game = embedding("", { ...readAttributes(), "storage-key": "embed-preview" }).slice(-1)[0];
  const preview = find("section");
  if (preview.innerHTML !== game.outerHTML) preview.replaceChildren(game);
}

/** @type {number | undefined} */
let timer;
find("form").addEventListener("input", () => {
  showCode();
  clearTimeout(timer);
  timer = setTimeout(showPreview, PREVIEW_DELAY_MS);
});
find("button").addEventListener("click", async () => {
  status.textContent = await copy(field("code").value);
});
// The whole address, so that the code works in a page of any site.
field("folder").value = new URL(".", location.href).href;
showCode();
showPreview();
