// The two editions of the game. Each has one wasm instance, which all the games on a page that run it share.
//
// The classic edition leaves out variants. The full one is in `variants/`, and is fetched when a game first needs it.

import { download, inTime, once, styleSheet } from "./loader.js";
import { Handle, initSync, onPanic } from "./sudoku-page.js";

/**
 * @typedef {object} PlayScreen
 * @property {Pick<typeof Handle, "mount">} Handle
 * @property {CSSStyleSheet[]} styles What the edition adds to those of the play screen.
 *
 * @typedef {PlayScreen & import("./worker-client.js").Source} Edition
 */

/** Outside every game's own entries, and so in no backup. */
const HAS_MET_VARIANTS = "sudoku|variants";
const ASKS_FOR_VARIANT = '[variant]:not([variant=""], [variant=classic])';
const HAS_NO_STARTER = `${ASKS_FOR_VARIANT}, [daily]:not([daily=false]), [seed], [size]:not([size="4"], [size="6"], [size="9"])`;

/** Fires `crash` after a panic, which ends every game on the page. */
export const instance = new EventTarget();
const crash = () => queueMicrotask(() => instance.dispatchEvent(new Event("crash")));

const loadClassicWorker = once(() => download(new URL("sudoku-engine_bg.wasm", import.meta.url)));
export const loadFullWorker = once(() => download(new URL("variants/sudoku-engine_bg.wasm", import.meta.url)));

/** @type {() => Promise<Edition>} */
const loadClassic = once(async () => {
  // As bytes, because streaming fails on a server that gives wasm the wrong type. The script's own loader is left out.
  initSync({ module: await WebAssembly.compile(await download(new URL("sudoku-page_bg.wasm", import.meta.url))) });
  onPanic(crash);
  return {
    Handle,
    styles: [],
    folder: "",
    loadWorkerBytes: loadClassicWorker,
    newWorker: () => new Worker(new URL("worker.js", import.meta.url), { type: "module" }),
    importEngine: () => import("./sudoku-engine.js"),
  };
});

export const loadFull = once(async () => {
  const [bytes, styles] = await Promise.all([
    download(new URL("variants/sudoku-page_bg.wasm", import.meta.url)),
    styleSheet(new URL("styles/variants.css", import.meta.url)),
  ]);
  // Last, when the network is known to work, because a browser never repeats an import that has failed.
  const { start } = await inTime(import("./variants/edition.js"));
  return start(bytes, styles, loadFullWorker, crash);
});

let hasMetVariants = false;

/** From now on, games start in the full edition. */
export function preferFull() {
  hasMetVariants = true;
  try {
    localStorage.setItem(HAS_MET_VARIANTS, "1");
  } catch {
    // The next visit will start in the classic edition again.
  }
}

/** @param {string} key */
function isStored(key) {
  try {
    return localStorage.getItem(key);
  } catch {
    // Blocked storage holds nothing.
  }
}

/** @param {string} storageKey */
export function storedLanguage(storageKey) {
  return isStored(`sudoku|${storageKey}|language`)?.match(/code=(\w+)/)?.[1];
}

/**
 * The edition for a game to start in. The classic one stands in for a full one that does not come.
 * @param {Element} game
 * @param {string} storageKey
 * @param {string} [link]
 */
export function loadEdition(game, storageKey, link) {
  const wantsFull = hasMetVariants || isStored(HAS_MET_VARIANTS) || game.matches(ASKS_FOR_VARIANT);
  const loading = wantsFull ? loadFull().catch(loadClassic) : loadClassic();
  // A first visit with no starter puzzle must wait for the worker too, so its download starts now.
  if (game.matches(HAS_NO_STARTER) && !game.hasAttribute("puzzle") && !link && !isStored(`sudoku|${storageKey}|current`)) {
    (wantsFull ? loadFullWorker : loadClassicWorker)().catch(() => {});
  }
  return loading;
}
