// What only the browser can do for the worker's screens. Each may return an outcome that the player should hear of.

import { readFile } from "./surroundings.js";

export { print } from "./printing.js";

/** @typedef {Parameters<import("./sudoku-page.js").Handle["served"]>[0]} Outcome */

/**
 * @param {string} text
 * @returns {Promise<Outcome>}
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "no-clipboard";
  }
}

/**
 * @param {string} text
 * @param {string} url
 */
export async function share(text, url) {
  try {
    await navigator.share({ text, url });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") return copy(`${text}\n${url}`);
  }
}

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @returns {Promise<Awaited<ReturnType<typeof readFile>> | undefined>} */
export function pickFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0] && readFile(input.files[0]));
    input.click();
  });
}
