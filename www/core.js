// The engine without the game, for a page, a worker or Node. `core.d.ts` says what each function does.

import init, * as engine from "./core/sudoku-library.js";

/** @typedef {typeof import("./core.js")} Declared */

/** The same as the command's. */
const USUAL_TIMEOUT_MS = 30_000;

/** @type {Promise<unknown> | undefined} */
let starting;

async function readModule() {
  const url = new URL("core/sudoku-library_bg.wasm", import.meta.url);
  if (url.protocol === "file:") {
    // Node cannot fetch a file. A bundler for the browser must not look for this module.
    const name = "node:fs/promises";
    return (await import(/* webpackIgnore: true */ /* @vite-ignore */ name)).readFile(url);
  }
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The engine did not load: ${url} gave HTTP ${response.status}.`);
  // As bytes, because streaming fails on a server that gives wasm the wrong type.
  return response.arrayBuffer();
}

/** A failure is forgotten, so that the next call tries again. */
function start() {
  return (starting ??= init({ module_or_path: readModule() }).catch((error) => {
    starting = undefined;
    throw error;
  }));
}

/** @param {unknown} text */
function checked(text) {
  if (typeof text !== "string") throw new TypeError(`text: expected a string, not ${text === null ? null : typeof text}`);
  return text;
}

/** @param {import("./core.js").Timed} options */
function timeout({ timeoutMs = USUAL_TIMEOUT_MS }) {
  if (typeof timeoutMs !== "number" || !(timeoutMs >= 0)) throw new TypeError("timeoutMs: expected a number from 0 up");
  return timeoutMs;
}

/**
 * @param {import("./core.js").Wanted} options
 * @returns {[level: string, size: string, variant: string]}
 */
function wanted({ level = "easy", size = 9, variant = "classic" }) {
  return [String(level), String(size), String(variant)];
}

/** In the local time zone, as in the game. */
function today() {
  const now = new Date();
  return `${now.getFullYear()}-${now.getMonth() + 1}-${now.getDate()}`;
}

/** @type {Declared["read"]} */
export async function read(text) {
  await start();
  return JSON.parse(engine.read(checked(text)));
}

/** @type {Declared["solve"]} */
export async function solve(text, options = {}) {
  await start();
  const answer = engine.solve(checked(text), timeout(options));
  const cells = answer.indexOf("\n") + 1;
  const solved = JSON.parse(answer.slice(0, cells));
  for (let at = cells; at < answer.length; at++) (solved.solution ??= []).push(answer.charCodeAt(at));
  return solved;
}

/** @type {Declared["rate"]} */
export async function rate(text, options = {}) {
  await start();
  return JSON.parse(engine.rate(checked(text), timeout(options)));
}

/** @type {Declared["explain"]} */
export async function explain(text, options = {}) {
  await start();
  return JSON.parse(engine.explain(checked(text), timeout(options)));
}

/** @type {Declared["generate"]} */
export async function generate(options = {}) {
  await start();
  const seed = options.seed ?? crypto.getRandomValues(new BigUint64Array(1))[0];
  return JSON.parse(engine.generate(...wanted(options), String(seed), timeout(options)));
}

/** @type {Declared["daily"]} */
export async function daily(options = {}) {
  await start();
  const [date, series] = [options.date ?? today(), options.series ?? ""].map(String);
  return JSON.parse(engine.daily(...wanted(options), date, series, timeout(options)));
}

/** @type {Declared["svg"]} */
export async function svg(text) {
  await start();
  return engine.svg(checked(text));
}
