/**
 * Times each batch in the WebAssembly module, keeping the best of `runs`.
 * @param {number[]} bytes The module.
 * @param {string[]} batches Puzzles, 81 characters each, unbroken.
 * @param {number} runs
 * @returns {string} The seconds taken and the solutions found, over all batches.
 */
export function measure(bytes, batches, runs) {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(bytes)));
  const pushCell = /** @type {(character: number) => void} */ (exports.push_cell);
  const solveBatch = /** @type {() => number} */ (exports.solve_batch);
  const best = batches.map(() => Infinity);
  let solutions = 0;
  for (let run = 0; run < runs; run++) {
    batches.forEach((batch, index) => {
      new TextEncoder().encode(batch).forEach((character) => pushCell(character));
      // The clock is coarse, so start on a tick and count the unfinished last tick in full.
      const [start, tick] = nextTick();
      solutions += solveBatch();
      best[index] = Math.min(best[index], performance.now() - start + tick);
    });
  }
  return `${best.reduce((sum, time) => sum + time) / 1000} ${solutions}`;
}

/** @returns {[number, number]} The time just after the clock moves, and how far it moved. */
function nextTick() {
  const before = performance.now();
  let now = before;
  while (now === before) now = performance.now();
  return [now, now - before];
}
