// The classic edition, and the handover to the full one when a variant is first met.

import { readFileSync } from "node:fs";
import { expect, Game, NOON } from "./support/game.js";
import { countWorkerReplies, playThenStartNewGame, STRICT, test } from "./support/host.js";
import { CAGED, PUZZLE } from "./support/puzzles.js";

const GAME = `<sudoku-game puzzle="${PUZZLE}"></sudoku-game>`;
const FULL_EDITION = /variants/;

const expectRules = (game, rules) => expect.poll(async () => (await game.state())?.rules).toEqual(rules);
const forgetVariants = (page) => page.evaluate(() => localStorage.removeItem("sudoku|variants"));
const load = (game, text) => game.element.evaluate((element, text) => element.load(text), text);

test("a classic player never fetches the full edition", async ({ game, page, site }) => {
  await page.clock.setFixedTime(NOON);
  await game.open();
  await playThenStartNewGame(game);
  await game.press("Menu", /^My games/, "Close", "Menu", /^Daily/, "Close", "Menu", /^Solver/, /^Type/);
  await expectRules(game, []);
  expect(site.requests.filter((path) => FULL_EDITION.test(path))).toEqual([]);
});

test("a variant's link opens, and later visits start in the full edition", async ({ game, host, page, site }) => {
  await game.open(`#${CAGED}`);
  await expectRules(game, ["killer"]);
  await game.enter(1, 3, 4);
  expect([(await host.events("ready")).length, await host.events("error")]).toEqual([1, []]);
  expect(page.url()).toContain(CAGED);

  await page.route(`${site.url}sudoku-page_bg.wasm`, (route) => route.abort());
  await game.open("");
  expect(await game.value(1, 3)).toBe(4);
  await page.unrouteAll();

  // The classic edition finds the saved game, and does not take it for damaged.
  await forgetVariants(page);
  await game.reload();
  expect([(await game.state()).rules, await game.value(1, 3)]).toEqual([["killer"], 4]);
  await expect(game.notice).toHaveCount(0);
  expect(site.requests).not.toContain(`${site.folder}sudoku-engine_bg.wasm`);
});

test("New game starts a variant, the classic game is kept, and Back still closes screens", async ({ game, page }) => {
  await game.open();
  await game.enter(1, 3, 4);
  await game.press("New game", /^Variants/, /^Diagonal/, /^Easy/);
  await expectRules(game, ["diagonal"]);
  await expect.poll(() => page.evaluate(() => [location.hash, history.state?.screens ?? 0])).toEqual(["", 0]);
  await game.press("Menu");
  await game.back();
  await expect(game.dialog).toHaveCount(0);
  await game.open();
  expect(await game.value(1, 3)).toBe(4);
});

test("a pasted variant is imported", async ({ game, page, site }) => {
  await game.open();
  await page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  }, `${site.url}#${CAGED}`);
  await game.press(/^Play/);
  await expectRules(game, ["killer"]);
});

test("the attribute and the option work for each game on a page, from another origin", async ({ host, page, site }) => {
  site.headers["access-control-allow-origin"] = "*";
  await page.addInitScript(countWorkerReplies);
  await host.visit('<sudoku-game id="a"></sudoku-game><sudoku-game id="b"></sudoku-game><sudoku-game id="c"></sudoku-game>', site.url);
  const [a, b, c] = await Promise.all(["#a", "#b", "#c"].map((id) => host.game(id)));
  await a.cell(1, 1).click();
  const ask = (element) => element.newGame({ variant: "jigsaw", size: 6 }).then(() => element.state);
  expect(await a.element.evaluate(ask)).toMatchObject({ size: 6, rules: ["jigsaw"] });
  await expect(a.element).toBeFocused();
  await b.element.evaluate((element) => element.setAttribute("variant", "windoku"));
  await expectRules(b, ["extra-region"]);
  expect((await host.events("change")).map(({ id }) => id)).toEqual(["a", "b"]);
  expect([(await host.events("ready")).length, await host.events("error")]).toEqual([3, []]);
  await playThenStartNewGame(c);
  expect(await page.evaluate(() => window.workerReplies)).toBeGreaterThan(0);
});

test("with storage blocked and no worker allowed, the handover loses nothing", async ({ host, page }) => {
  host.site.headers["content-security-policy"] = `${STRICT}; worker-src 'none'`;
  await page.addInitScript(() => Object.defineProperty(window, "localStorage", { get: () => JSON.parse("blocked") }));
  await host.visit(GAME);
  const game = await host.game();
  await game.enter(1, 3, 4);
  await load(game, `${host.site.url}#${CAGED}`);
  await expectRules(game, ["killer"]);
  await load(game, PUZZLE);
  expect(await game.value(1, 3)).toBe(4);
});

test("a slow download can be cancelled, and a failed one tried again", async ({ game, page }) => {
  await game.open();
  const held = [];
  await page.route(FULL_EDITION, (route) => held.push(route));
  await page.evaluate((link) => (location.hash = link), CAGED);
  await expect(game.panel).toContainText("Loading more of the game");
  await game.press("Cancel");
  await game.enter(1, 3, 4);
  expect(await game.value(1, 3)).toBe(4);

  await page.route(FULL_EDITION, (route) => route.abort());
  await Promise.all(held.map((route) => route.abort()));
  const ask = (element) => element.newGame({ variant: "diagonal" });
  await expect(game.element.evaluate(ask)).rejects.toThrow("Check your connection");
  await expect(game.element.getByRole("alert")).toContainText("Check your connection");
  await page.unrouteAll();
  await game.press("Try again");
  await expectRules(game, ["diagonal"]);

  // A player of variants still gets a game when the full edition does not come.
  await page.route(FULL_EDITION, (route) => route.abort());
  await game.historySettled();
  await page.goto("index.html");
  await expect(game.element.getByRole("alert")).toContainText("Check your connection");
  await game.press("New game", /^Beginner/);
  await expectRules(game, []);
});

test("another tab's variant is listed, backed up, and restored in the classic edition", async ({ game, page, context }) => {
  await game.open();
  const other = new Game(await context.newPage());
  await other.open(`#${CAGED}`);
  await expectRules(other, ["killer"]);
  await other.enter(1, 3, 4);
  await other.page.close();

  const [download] = await Promise.all([page.waitForEvent("download"), game.press("Menu", /^Backup/, /^Save a backup/)]);
  const backup = readFileSync(await download.path(), "utf8");
  expect(backup).not.toContain("variants");
  await game.press("My games");
  await expect(game.dialog).toContainText("Killer");

  await page.evaluate(() => localStorage.clear());
  await game.reload();
  await game.press("Menu", /^Backup/);
  await game.pickFile(/^Restore/, backup);
  await expect(game.dialog.locator(".outcome")).toContainText("Restored");
  await game.open(`#${CAGED}`);
  await expectRules(game, ["killer"]);
  expect(await game.value(1, 3)).toBe(4);
});
