// Digits from Arabic, Persian and full-width keyboards, where the browser and not the board takes the keys.

/**
 * Each of the three runs of digits starts at a multiple of 16.
 * @param {string} text
 */
export const withLatinDigits = (text) => text.replace(/[٠-٩۰-۹０-９]/g, (digit) => String(digit.charCodeAt(0) % 16));

/**
 * A number field refuses any but those of the browser's own language.
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export function watchNumberFields(root, signal) {
  /** @param {KeyboardEvent} event */
  const retype = (event) => {
    const latin = withLatinDigits(event.key);
    if (latin === event.key || /** @type {HTMLInputElement} */ (event.target).type !== "number") return;
    event.preventDefault();
    // Nothing else can write at the caret of a number field.
    document.execCommand("insertText", false, latin);
  };
  root.addEventListener("keydown", retype, { signal });
}
