// Downloads, and what all the games on a page share of them.

/**
 * @typedef {object} Page What the stand-alone page lets its element do.
 * @property {boolean} takesFocus
 * @property {() => string | undefined} link
 * @property {() => void} clearLink
 * @property {(folder: string) => void} keep Has what was fetched on first use stored for offline use.
 * @property {(language: import("./language.js").Language) => void} followLanguage
 * @property {(open: number, close: () => void) => void} followScreens
 */

/** @type {WeakMap<Element, Page>} */
export const pages = new WeakMap();

/** A download that brings nothing for this long has stalled. A slow one that keeps coming may take any time. */
const STALL_MS = 8_000;

/**
 * Tries a second time if the first fails or stalls.
 * @param {URL} url
 * @param {HeadersInit} [headers]
 */
export function download(url, headers) {
  // WebKit hands a preloaded file only to a request without CORS. A redirect to another origin needs the second try.
  /** @type {RequestInit} */
  const likePreload = url.origin === self.origin ? { mode: "no-cors", credentials: "include" } : {};
  // Past the cache, where the second request would wait for the first.
  return downloadOnce(url, { headers, ...likePreload }).catch(() => downloadOnce(url, { headers, cache: "reload" }));
}

/**
 * @param {URL} url
 * @param {RequestInit} options
 */
async function downloadOnce(url, options) {
  const request = new AbortController();
  const watch = () => setTimeout(() => request.abort(), STALL_MS);
  let timer = watch();
  try {
    const response = await fetch(url, { ...options, signal: request.signal });
    if (!response.ok || !response.body) throw new Error(`${url.pathname}: HTTP ${response.status}`);
    const progress = new TransformStream({
      transform(chunk, output) {
        clearTimeout(timer);
        timer = watch();
        output.enqueue(chunk);
      },
    });
    return await new Response(response.body.pipeThrough(progress)).arrayBuffer();
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Gives up on an import that has stalled, since it cannot be cancelled.
 * @template T
 * @param {Promise<T>} module
 * @returns {Promise<T>}
 */
export function inTime(module) {
  return Promise.race([module, new Promise((_, reject) => setTimeout(reject, STALL_MS, new Error("A script stalled.")))]);
}

/**
 * A constructed sheet, because a strict content security policy refuses a `<style>`.
 * @param {URL} url
 */
export async function styleSheet(url) {
  const sheet = new CSSStyleSheet();
  // Unless CSS is asked for, Vite's development server answers with a script.
  sheet.replaceSync(new TextDecoder().decode(await download(url, { accept: "text/css,*/*" })));
  return sheet;
}

/**
 * Shares one run of `load` between all callers, but forgets a failure so that the next call tries again.
 * @template T
 * @param {() => Promise<T>} load
 * @returns {() => Promise<T>}
 */
export function once(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () =>
    (loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    }));
}

export const loadStyles = once(() => styleSheet(new URL("styles/game.css", import.meta.url)));
