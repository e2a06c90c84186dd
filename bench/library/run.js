// Times one package on one job, and prints microseconds a puzzle. Puzzles to solve come on standard input.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

/** @typedef {{ solve?: (line: string) => unknown, generate?: () => unknown }} Engine Each gives 81 cells in some form. */

const LEAST_MS = 1_000;
const require = createRequire(import.meta.url);

/** @type {(line: string, empty: number | null, one: number) => (number | null)[]} */
const cells = (line, empty, one) => [...line].map((symbol) => (symbol === "." ? empty : Number(symbol) - 1 + one));

/** @type {(level: string) => Promise<Engine>} */
async function ours(level) {
  const core = await import(new URL("../../dist/core.js", import.meta.url).href);
  return { solve: async (line) => (await core.solve(line)).solution, generate: async () => (await core.generate({ level })).givens };
}

/** @type {Record<string, () => Engine | Promise<Engine>>} */
const ENGINES = {
  "sudoku-game/core": () => ours("easy"),
  "sudoku-game/core, medium": async () => ({ generate: (await ours("medium")).generate }),
  klsudoku() {
    const peer = require("klsudoku");
    return { solve: (line) => peer.solve(line).solution, generate: () => peer.generate().puzzle };
  },
  "@algorithm.ts/sudoku"() {
    const { SudokuCreator, SudokuSolver } = require("@algorithm.ts/sudoku");
    const [solver, creator] = [SudokuSolver, SudokuCreator].map((Kind) => new Kind({ childMatrixWidth: 3 }));
    const solution = new Array(81);
    return { solve: (line) => solver.solve(cells(line, -1, 0), solution) && solution, generate: () => creator.createSudoku(0.5).puzzle };
  },
  qqwing() {
    const peer = new (require("qqwing"))();
    return {
      solve: (line) => peer.setPuzzle(cells(line, 0, 1)) && peer.solve() && peer.getSolutionString().match(/\d/g),
      generate: () => peer.generatePuzzle() && peer.getPuzzleString().match(/[\d.]/g),
    };
  },
  sudoku() {
    const peer = require("sudoku");
    return { solve: (line) => peer.solvepuzzle(cells(line, null, 0)), generate: () => peer.makepuzzle() };
  },
  "sudoku-gen": () => ({ generate: () => require("sudoku-gen").getSudoku("easy").puzzle }),
};

const [name, job] = process.argv.slice(2);
if (!name) {
  console.log(Object.keys(ENGINES).join("\n"));
} else {
  const work = (await ENGINES[name]())[/** @type {keyof Engine} */ (job)];
  const lines = job === "solve" ? readFileSync(0, "utf8").trim().split("\n") : Array(20).fill("");
  const round = async () => {
    for (const line of lines) {
      const pending = work?.(line);
      const result = /** @type {{ length?: number }} */ (pending instanceof Promise ? await pending : pending);
      if (result?.length !== 81) throw new Error(`${name} gave no board for ${line}`);
    }
  };
  if (work) {
    // The first round is for the compiler.
    await round();
    let rounds = 0;
    const start = performance.now();
    for (; performance.now() - start < LEAST_MS; rounds++) await round();
    console.log((1_000 * (performance.now() - start)) / rounds / lines.length);
  }
}
