// Puts a module's functions that are alike next to each other, since gzip finds repeats only within 32 kB.

/** How much a function still counts at the next place. This and the rest of the measure were found by trial. */
const FADING = 0.95;

/**
 * The pairs of lines in a row that it has.
 * @param {string} text
 */
function pairs(text) {
  const lines = text.replace(/\$(label|block)\S*/g, "").split("\n").slice(1).map((line) => line.trim()).filter((line) => line !== ")");
  return new Set(lines.map((line, index) => `${line} ${lines[index + 1]}`));
}

/**
 * Each next function is the one that shares the most with those just before it. A rare pair counts for more.
 * @param {string} module In the text format, as wasm-opt writes it.
 */
export function orderFunctions(module) {
  const [start, end] = [module.indexOf("\n (func "), module.indexOf("\n )", module.lastIndexOf("\n (func ")) + "\n )".length];
  const functions = module.slice(start, end).split(/(?=\n \(func )/).map((text) => ({ text, pairs: pairs(text), shared: 0 }));
  /** @type {Map<string, typeof functions>} */
  const holders = new Map();
  for (const holder of functions) {
    for (const pair of holder.pairs) holders.set(pair, [...(holders.get(pair) ?? []), holder]);
  }
  const likeness = (/** @type {typeof functions[0]} */ { shared, pairs }) => shared / pairs.size;
  const left = new Set(functions);
  let ordered = "";
  while (left.size) {
    const next = [...left].reduce((best, other) => (likeness(other) > likeness(best) ? other : best));
    ordered += next.text;
    left.delete(next);
    for (const other of left) other.shared *= FADING;
    for (const pair of next.pairs) {
      const all = holders.get(pair) ?? [];
      for (const other of all) other.shared += all.length ** -0.8;
    }
  }
  return module.slice(0, start) + ordered + module.slice(end);
}
