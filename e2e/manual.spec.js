// What a site owner is handed: the examples in docs/embedding.md, the embed page and the npm package.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build, createServer } from "vite";
import { expect, NOON } from "./support/game.js";
import { countWorkerReplies, playThenStartNewGame, test } from "./support/host.js";
import { PUZZLE } from "./support/puzzles.js";
import { DIST } from "./support/server.js";

const manual = readFileSync("docs/embedding.md", "utf8");
const examples = [...manual.matchAll(/^```\w+\n(.*?)^```/gms)].map((match) => match[1]);
const [twoLines, scripting, colours, framed, bundled] = examples;

test("the manual's examples do what it says", async ({ host, page }) => {
  expect(examples).toHaveLength(5);
  await page.clock.setFixedTime(NOON);
  await host.show(twoLines);
  await expect((await host.game()).element.locator(".name")).toContainText("Medium");

  await host.show(scripting);
  const game = await host.game();
  await page.getByRole("button", { name: "A small one" }).click();
  await expect.poll(async () => (await game.state()).size).toBe(4);
  await game.win();
  await expect(page.locator("output")).toHaveText(/^Solved in \d+ s$/);

  await host.show(colours);
  await (await host.game()).cell(1, 1).click();
  expect(await game.background(1, 1)).toBe("#f6d5ea");

  await host.show(framed);
  const { element } = await host.game("sudoku-game", page.frameLocator("iframe"));
  await expect(element.locator(".name")).toContainText(/Hard.*Daily/);
});

test("the embed page's code gives the game that it previews", async ({ host, game, page }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(NOON);
  await game.open();
  await game.press("Menu", "Help");
  await game.dialog.getByRole("link", { name: "Put this game on your own site" }).click();
  await page.getByLabel("Puzzles").first().selectOption("One a day");
  await page.getByLabel("Seed").fill('Tom & "Jerry" <3');
  await page.getByLabel("Cells to a side").fill("6");
  await expect.poll(async () => (await game.state())?.size).toBe(6);
  const { givens } = await game.state();
  await game.expectAccessible();

  const copied = [];
  for (const kind of ["An element", "An iframe"]) {
    await page.getByLabel("Embed as").selectOption(kind);
    await page.getByRole("button", { name: "Copy code" }).click();
    await expect(page.getByText("Copied.")).toBeVisible();
    copied.push(await page.evaluate(() => navigator.clipboard.readText()));
  }
  const inFrame = () => host.game("sudoku-game", page.frameLocator("iframe"));
  expect((await (await inFrame()).state()).givens).toEqual(givens);
  await host.show(copied[0]);
  expect((await (await host.game()).state()).givens).toEqual(givens);
  await host.show(copied[1]);
  expect((await (await inFrame()).state()).givens).toEqual(givens);
});

const TYPED = `${bundled}
import type { SudokuState } from "sudoku-game";
document.addEventListener("sudoku-solved", ({ detail }): SudokuState => detail);
// @ts-expect-error: not a level
game.newGame({ level: "silly" });`;

test("the packed site works in a Vite project, served and built, with its types", async ({ host, page }) => {
  test.slow();
  const root = mkdtempSync(join(tmpdir(), "sudoku-vite-"));
  const run = (program, ...parameters) => execFileSync(program, parameters, { cwd: root, encoding: "utf8", stdio: "pipe" });
  const expectToWork = async (url) => {
    await page.goto(`${url}#p=${PUZZLE}`);
    const game = await host.game();
    await expect.poll(async () => (await game.state()).givens.join("")).toBe(PUZZLE);
    await game.press("Menu", "Share");
    await expect(game.dialog.getByLabel("Link", { exact: true })).toHaveValue(page.url());
    await game.press("Close");
    await playThenStartNewGame(game);
    expect(await page.evaluate(() => window.workerReplies)).toBeGreaterThan(0);
  };
  let server;
  try {
    await page.addInitScript(countWorkerReplies);
    const [{ filename, files }] = JSON.parse(run("npm", "pack", "--json", DIST));
    const others = files.map(({ path }) => path).filter((path) => !/\.(js|css|html|wasm|png|svg|webmanifest)$/.test(path));
    expect(others.sort()).toEqual(["LICENSE", "README.md", "index.d.ts", "package.json"]);
    writeFileSync(join(root, "package.json"), '{ "type": "module" }');
    writeFileSync(join(root, "index.html"), '<!doctype html><script type="module" src="./main.js"></script>');
    writeFileSync(join(root, "main.js"), bundled);
    writeFileSync(join(root, "typed.ts"), TYPED);
    run("npm", "install", "--offline", "--no-audit", `./${filename}`);
    run(resolve("node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "preserve", "--target", "es2022", "typed.ts");

    server = await createServer({ root, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
    await expectToWork((await server.listen()).resolvedUrls.local[0]);
    await build({ root, logLevel: "error", base: host.site.folder });
    host.site.root = join(root, "dist");
    await expectToWork(host.site.url);
  } finally {
    await server?.close();
    rmSync(root, { recursive: true });
  }
});
