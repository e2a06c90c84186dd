// The worker's thread. The first message is its wasm, and each later one is about a job. A null reply says that it has failed.

import init, { EngineHandle } from "./sudoku-engine.js";

const SLICE_MS = 40;

/** @type {EngineHandle | undefined} */
let engine;

self.onmessage = async ({ data }) => {
  try {
    if (!engine) {
      await init({ module_or_path: data });
      engine = new EngineHandle(SLICE_MS);
      self.postMessage(new Uint8Array());
    } else {
      self.postMessage(engine.answer(data));
    }
  } catch (error) {
    console.error(error);
    self.postMessage(null);
  }
};
