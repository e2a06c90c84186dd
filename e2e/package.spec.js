// The npm package, installed in a project as the manual says.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { promisify } from "node:util";
import { build, createServer } from "vite";
import webpack from "webpack";
import { sudoku } from "./support/command.js";
import { expect } from "./support/game.js";
import { test as base, countWorkerReplies, playThenStartNewGame } from "./support/host.js";
import { examples, examplesOf } from "./support/manual.js";
import { choosePicture, photograph } from "./support/photo.js";
import { PUZZLE } from "./support/puzzles.js";
import { DIST } from "./support/server.js";

const BUNDLED = examples.at(-1);
const PAGE = '<!doctype html><script type="module" src="./main.js"></script>';
const TYPED = `${BUNDLED}
import type { SudokuState } from "sudoku-game";
document.addEventListener("sudoku-solved", ({ detail }): SudokuState => detail);
// @ts-expect-error: not a level
game.newGame({ level: "silly" });
import { daily, solve } from "sudoku-game/core";
const cells: number[] | null = (await solve("", { timeoutMs: 1 })).solution;
const date: string = (await daily({ series: "x" })).date;
// @ts-expect-error: not a variant
daily({ variant: "samurai" });`;
const [IN_NODE, IN_WORKER, STARTING_WORKER] = examplesOf("library");
/** The library on the page, and the manual's worker. */
const WITH_LIBRARY = `${STARTING_WORKER}
import { solve } from "sudoku-game/core";
window.fromLibrary = Promise.all([solve("${PUZZLE}"), new Promise((resolve) => worker.addEventListener("message", ({ data }) => resolve(data)))]);`;

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  project: async ({}, use) => {
    const root = mkdtempSync(join(tmpdir(), "sudoku-project-"));
    const run = (program, ...parameters) => execFileSync(program, parameters, { cwd: root, encoding: "utf8", stdio: "pipe" });
    const write = (name, text) => writeFileSync(join(root, name), text);
    const [{ filename, files }] = JSON.parse(run("npm", "pack", "--json", DIST));
    write("package.json", '{ "type": "module" }');
    write("main.js", `${BUNDLED}\nimport "./library.js";`);
    write("library.js", WITH_LIBRARY);
    write("maker.js", IN_WORKER);
    run("npm", "install", "--offline", "--no-audit", `./${filename}`);
    await use({ root, run, write, files: files.map(({ path }) => path) });
    rmSync(root, { recursive: true });
  },
});

async function expectToWork(host, url) {
  await host.page.addInitScript(countWorkerReplies);
  await host.page.goto(`${url}#p=${PUZZLE}`);
  const game = await host.game();
  await expect.poll(async () => (await game.state()).givens.join("")).toBe(PUZZLE);
  const [solved, made] = await host.page.evaluate(() => window.fromLibrary);
  expect([solved.status, made.size]).toEqual(["unique", 16]);
  await game.element.evaluate((element) => (element.lang = "de"));
  await expect(game.button("Menü")).toBeVisible();
  await game.element.evaluate((element) => element.removeAttribute("lang"));
  await game.press("Menu", "Share");
  await expect(game.dialog.getByLabel("Link", { exact: true })).toHaveValue(host.page.url());
  await game.press("Close");
  await playThenStartNewGame(game);
  expect(await host.page.evaluate(() => window.workerReplies)).toBeGreaterThan(0);
  await choosePicture(game, await photograph(host.page, PUZZLE), "Menu", "Scan a puzzle");
  await expect(game.dialog).toContainText("The puzzle has one solution");
  await game.press("Close");
  const askForVariant = (element) => element.newGame({ variant: "diagonal", level: "easy" }).then(() => element.state.rules);
  const replies = await host.page.evaluate(() => window.workerReplies);
  expect(await game.element.evaluate(askForVariant)).toEqual(["diagonal"]);
  // One is the classic worker's refusal.
  expect(await host.page.evaluate(() => window.workerReplies)).toBeGreaterThan(replies + 1);
}

test("the package holds the site, its manual and its types", async ({ project }) => {
  const others = project.files.filter((path) => !/\.(js|css|html|wasm|png|svg|webmanifest)$|^languages\//.test(path));
  expect(others.sort()).toEqual(["LICENSE", "README.md", "core.d.ts", "index.d.ts", "package.json"]);
  project.write("typed.ts", TYPED);
  project.run(resolve("node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "preserve", "--target", "es2022", "typed.ts");
});

test("it can be imported in Node, as server rendering does", async ({ project }) => {
  const script = 'console.log(Object.keys(await import("sudoku-game")).join())';
  expect(project.run(process.execPath, "--input-type=module", "--eval", script)).toBe("SudokuGame\n");
});

test("the library gives in Node what the command prints", async ({ project }) => {
  const killer = sudoku(["generate", "--variant", "killer", "--seed", "5", "--format", "line"]);
  const list = `\ufeff# Two\r\n${PUZZLE}\r\n${killer}`;
  const calls = [
    ["read(list)", "convert", list],
    ["solve(list)", "solve", PUZZLE, 2],
    ...[PUZZLE, PUZZLE.replaceAll("0", "."), PUZZLE.replace("0", "5"), "0".repeat(81)].map((line) => [`solve("${line}")`, "solve", line]),
    ["solve(killer)", "solve", killer],
    ["rate(list)", "rate", PUZZLE, 2],
    ["explain(killer)", "explain", killer],
    ['generate({ level: "hard", seed: 2n ** 64n - 1n })', "generate --level hard --seed 18446744073709551615"],
    ['generate({ size: 6, variant: "thermo", seed: 7 })', "generate --size 6 --variant thermo --seed 7"],
    ['daily({ date: "2027-01-31", level: "medium", size: 6, series: "club" })', "daily --date 2027-01-31 --level medium --size 6 --series club"],
  ];
  const refusals = {
    'solve("123")': /line 1/,
    [`read(list + "${PUZZLE.slice(1)}")`]: /line 4/,
    "rate()": /expected a string/,
    'solve(list, { timeoutMs: "soon" })': /timeoutMs/,
    'generate({ level: "silly" })': /level: “silly” is not one of beginner/,
    "generate({ size: 65 })": /^size: /,
    "generate({ seed: 0.5 })": /^seed: /,
    'generate({ size: 4, level: "expert" })': /expert/i,
    "generate({ size: 25, timeoutMs: 0 })": /time ran out/,
    'daily({ date: "2027-02-30" })': /no such day/,
  };
  project.write("calls.js", `import { daily, explain, generate, rate, read, solve, svg } from "sudoku-game/core";
    const [list, killer] = ${JSON.stringify([list, killer])};
    const refusals = await Promise.all([${Object.keys(refusals)}].map((call) => call.catch((error) => error instanceof Error && error.message)));
    console.log(JSON.stringify([refusals, await svg(killer), await Promise.all([${calls.map(([call]) => call)}])]));`);
  const [refused, drawn, results] = JSON.parse(project.run(process.execPath, "calls.js"));
  expect(refused).toEqual(Object.values(refusals).map((cause) => expect.stringMatching(cause)));
  sudoku(["render", "--output", join(project.root, "killer.svg")], killer);
  expect(drawn).toBe(readFileSync(join(project.root, "killer.svg"), "utf8"));
  for (const [index, [call, command, input, line]] of calls.entries()) {
    const printed = sudoku([...command.split(" "), "--format", "json"], line ? "\n".repeat(line - 1) + input : input);
    expect([results[index]].flat(), call).toEqual(printed.trim().split("\n").map((object) => JSON.parse(object)));
  }

  project.write("example.js", IN_NODE);
  expect(project.run(process.execPath, "example.js")).toMatch(/^unique hard\n.+\.\n$/);
  expect(readFileSync(join(project.root, "puzzle.svg"), "utf8")).toMatch(/^<svg/);
});

test("it works in a Vite project, served and built", async ({ host, project: { root, write } }) => {
  test.slow();
  write("index.html", PAGE);
  const server = await createServer({ root, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  try {
    await expectToWork(host, (await server.listen()).resolvedUrls.local[0]);
  } finally {
    await server.close();
  }
  await build({ root, logLevel: "error", base: host.site.folder });
  host.site.root = join(root, "dist");
  await expectToWork(host, host.site.url);
});

test("it works in a webpack project", async ({ host, project: { root, write } }) => {
  test.slow();
  const stats = await promisify(webpack)({ mode: "production", context: root, entry: "./main.js", output: { path: join(root, "dist") } });
  expect(stats.compilation.errors).toEqual([]);
  write("dist/index.html", PAGE.replace('type="module"', "defer"));
  host.site.root = join(root, "dist");
  await expectToWork(host, host.site.url);
});
