// The keyboard on a reading: each key presses the button that a finger would.

import { withLatinDigits } from "../digits.js";

const SIDE = 9;

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {KeyboardEvent} event
 * @returns {number[] | undefined} A step across and down.
 */
export const arrowOf = (event) => ARROWS[event.key];

/**
 * @param {HTMLElement} dialog
 * @param {AbortSignal} signal
 */
export function takeKeys(dialog, signal) {
  const all = (/** @type {string} */ selector) => /** @type {HTMLElement[]} */ ([...dialog.querySelectorAll(selector)]);
  /** @param {number[]} arrow */
  function nextCell([across, down]) {
    const cells = all(".scan-board button");
    // The focus is ahead of the selection while keys come quickly.
    const focused = cells.findIndex((cell) => cell.matches(":focus"));
    const from = focused < 0 ? cells.findIndex((cell) => cell.tabIndex === 0) : focused;
    const wrap = (/** @type {number} */ place) => (place + SIDE) % SIDE;
    return cells[wrap(Math.floor(from / SIDE) + down) * SIDE + wrap((from % SIDE) + across)];
  }
  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const arrow = arrowOf(event);
    // An input method hides what a key would type.
    const typed = event.key === "Process" ? event.code.replace(/^(Digit|Numpad)/, "") : withLatinDigits(event.key);
    const hasShortcut = (/** @type {Element} */ key) => key.getAttribute("aria-keyshortcuts")?.split(" ").includes(typed);
    const button = arrow ? nextCell(arrow) : all(".scan-pad button").find(hasShortcut);
    if (!button) return;
    event.preventDefault();
    if (arrow) button.focus();
    button.click();
  }
  dialog.addEventListener("keydown", press, { signal });
}
