// The JavaScript library in Node, beside Sudoku packages from npm. One is C++, and is compiled as it is installed.

import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** How many puzzles of each set. */
const SETS = { kaggle: 2_000, generated_minimal: 500, "17clue": 200, magictour_top1465: 200, forum_hardest_1106: 30 };
/** Plain backtracking takes minutes on some puzzles. */
const LONGEST_MS = 8_000;
const RUN = "bench/library/run.js";

if (!process.env.SUDOKU_CORPUS) throw new Error("Set SUDOKU_CORPUS to the folder of puzzle sets.");
const folder = join(process.env.SUDOKU_CORPUS, "classic");
// With Node's own headers, which would otherwise be downloaded.
const env = { ...process.env, npm_config_nodedir: dirname(dirname(process.execPath)) };
execFileSync("npm", ["install", "--no-audit", "--no-fund"], { cwd: "bench/library", env, stdio: ["ignore", 2, 2] });

/** @type {(name: string, job: string, input?: string) => string} */
function measure(name, job, input) {
  const { stdout, stderr, status, signal } = spawnSync(process.execPath, [RUN, name, job], { input, encoding: "utf8", timeout: LONGEST_MS });
  if (signal === "SIGTERM") return "too slow";
  if (status !== 0) throw new Error(stderr);
  return stdout ? Number(Number(stdout).toPrecision(3)).toLocaleString("en") : "";
}

const inputs = Object.entries(SETS).map(([set, count]) => readFileSync(join(folder, `${set}.txt`), "utf8").split("\n", count).join("\n"));
console.log(`| µs a puzzle | ${Object.keys(SETS).join(" | ")} | Generating |\n|---|${"--:|".repeat(inputs.length + 1)}`);
for (const name of execFileSync(process.execPath, [RUN], { encoding: "utf8" }).trim().split("\n")) {
  console.log(`| ${name} | ${[...inputs.map((input) => measure(name, "solve", input)), measure(name, "generate")].join(" | ")} |`);
}
