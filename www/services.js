// What only the browser can do for the worker's screens. Each may return an outcome that the player should hear of.

import { offerToScanner } from "./scanning.js";
import { clipped, FILE_LIMIT } from "./shell.js";

export { print } from "./printing.js";
export { scan } from "./scanning.js";

/** @typedef {string} Outcome What the player should hear, in English. */

const SIGNATURE_BYTES = 8;
/** Of a file that is named as a picture, this much is read as text, in case it is misnamed. */
const PICTURE_TEXT_BYTES = 1 << 16;
/** In the order of `FileSource`. */
const SOURCES = [{}, { accept: "image/*" }, { accept: "image/*", capture: "environment" }];

/**
 * @param {string} text
 * @returns {Promise<Outcome>}
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "{{service-copied}}";
  } catch {
    return "{{service-no-clipboard}}";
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
 * @param {string} text For a PNG, the SVG to paint.
 * @returns {Promise<Outcome | undefined>}
 */
export async function download(name, text) {
  const file = name.endsWith(".png")
    ? await import("./variants/png.js").then(({ paint }) => paint(text), console.error)
    : new Blob([text], { type: "application/octet-stream" });
  if (!file) return "{{service-not-loaded}}";
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {Element} root The input waits beside it. WebKit may collect one that is not in the document.
 * @param {number} source
 * @returns {Promise<File | undefined>}
 */
export function pickFile(root, source) {
  const input = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  for (const [name, value] of Object.entries(SOURCES[source])) input.setAttribute(name, value);
  // Not every browser says when its chooser is cancelled.
  root.parentNode?.querySelector("[type=file]")?.remove();
  root.after(input);
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => {
      input.remove();
      resolve(input.files?.[0]);
    };
    input.click();
  });
}

/**
 * @param {Element} root
 * @param {Blob} file
 * @returns {Promise<[text: string, start: Uint8Array, size: number]>}
 */
export async function readFile(root, file) {
  offerToScanner(root, file);
  const kept = file.slice(0, file.type.startsWith("image/") ? PICTURE_TEXT_BYTES : FILE_LIMIT);
  // Unlike `text()`, a FileReader honours the byte-order mark of UTF-16.
  const reader = new FileReader();
  reader.readAsText(kept);
  await new Promise((resolve) => (reader.onloadend = resolve));
  const start = await kept.slice(0, SIGNATURE_BYTES).arrayBuffer();
  return [clipped(String(reader.result ?? "")), new Uint8Array(start), kept.size];
}
