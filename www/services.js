// What only the browser can do for the engine's screens. Each may return a few words for the player.

import { readFile } from "./surroundings.js";

export { print } from "./printing.js";

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "Copied.";
  } catch {
    return "This page may not use the clipboard. Select the text and copy it.";
  }
}

/**
 * @param {string} text
 * @param {string} url
 */
export async function share(text, url) {
  try {
    await navigator.share(url ? { text, url } : { text });
  } catch (error) {
    if (/** @type {Error} */ (error).name !== "AbortError") return copy(`${text}\n${url}`.trim());
  }
}

/**
 * @param {string} text
 * @param {string} name
 */
export function download(text, name) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @returns {Promise<Uint8Array | undefined>} */
export function pickFile() {
  const input = Object.assign(document.createElement("input"), { type: "file" });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve(input.files?.[0] && readFile(input.files[0]));
    input.click();
  });
}
