// What a game takes on once its first board is there.

import { watchPrinting } from "./browser-print.js";
import { watchNumberFields } from "./digits.js";
import { watchCues } from "./feel.js";
import { pages } from "./loader.js";
import { watchPresses } from "./presses.js";
import { storedLanguage } from "./shell.js";

/**
 * @param {import("./shell.js").Shell} shell
 * @param {HTMLElement} element
 * @param {HTMLElement} root
 */
export function finish(shell, element, root) {
  if (shell.signal.aborted) return;
  watchPresses(root, shell.signal);
  watchCues(root, shell.signal);
  watchNumberFields(root, shell.signal);
  watchPrinting(root, shell.game, shell.signal).catch(console.error);
  watchLanguage(shell, element);
}

/**
 * The page, the browser or another tab may change the language.
 * @param {import("./shell.js").Shell} shell
 * @param {HTMLElement} element
 */
function watchLanguage(shell, element) {
  const { signal, storageKey } = shell;
  const observer = new MutationObserver(() => shell.useLanguage());
  // The stand-alone page's `lang` follows the game's.
  if (!pages.has(element)) {
    for (let node = /** @type {Element | undefined} */ (element); node; node = /** @type {ShadowRoot} */ (node.getRootNode()).host) {
      observer.observe(node.getRootNode(), { attributeFilter: ["lang"], subtree: true });
    }
  }
  signal.addEventListener("abort", () => observer.disconnect());
  addEventListener("languagechange", () => shell.useLanguage(), { signal });
  const followOtherTab = (/** @type {StorageEvent} */ { key }) =>
    key === `sudoku|${storageKey}|language` && shell.useLanguage(storedLanguage(storageKey) ?? "auto");
  addEventListener("storage", followOtherTab, { signal });
}
