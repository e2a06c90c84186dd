// What all the games on a page share: one wasm instance and the style sheets.

import init, { onPanic } from "./sudoku-page.js";

/**
 * @typedef {object} Page What the stand-alone page lets its element do.
 * @property {boolean} takesFocus
 * @property {() => string | undefined} link
 * @property {() => void} clearLink
 */

/** @type {WeakMap<Element, Page>} */
export const pages = new WeakMap();

/** Fires `crash` after a panic, which ends every game on the page. */
export const instance = new EventTarget();

/**
 * @param {URL} url
 * @param {RequestInit} [options]
 */
export async function download(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) throw new Error(`${url.pathname}: HTTP ${response.status}`);
  return response;
}

/**
 * A constructed sheet, because a strict content security policy refuses a `<style>`.
 * @param {URL} url
 */
export async function styleSheet(url) {
  const sheet = new CSSStyleSheet();
  // Unless CSS is asked for, Vite's development server answers with a script.
  const response = await download(url, { headers: { accept: "text/css,*/*" } });
  sheet.replaceSync(await response.text());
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

export const loadWorkerBytes = once(async () => {
  const response = await download(new URL("sudoku-engine_bg.wasm", import.meta.url));
  return response.arrayBuffer();
});

const HAS_NO_STARTER = '[daily]:not([daily=false]), [seed], [size]:not([size="4"], [size="6"], [size="9"])';

/**
 * A first visit with no starter puzzle must wait for the worker too, so its download starts now.
 * @param {Element} game
 * @param {string} storageKey
 */
export function anticipateWorker(game, storageKey) {
  if (!game.matches(HAS_NO_STARTER) || game.hasAttribute("puzzle") || pages.get(game)?.link()) return;
  try {
    if (localStorage.getItem(`sudoku|${storageKey}|current`)) return;
  } catch {
    // Blocked storage holds no game.
  }
  loadWorkerBytes().catch(() => {});
}

export const loadStyles = once(() => styleSheet(new URL("styles/game.css", import.meta.url)));

export const loadModule = once(async () => {
  // As bytes, because streaming fails on a server that gives wasm the wrong type.
  const response = await download(new URL("sudoku-page_bg.wasm", import.meta.url));
  await init({ module_or_path: await response.arrayBuffer() });
  onPanic(() => queueMicrotask(() => instance.dispatchEvent(new Event("crash"))));
});
