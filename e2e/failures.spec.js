// Files that do not arrive, panics, and workers that die.

import { readdirSync } from "node:fs";
import { expect, Game } from "./support/game.js";
import { countWorkerReplies, FOLDER, playThenStartNewGame, test } from "./support/host.js";
import { PUZZLE } from "./support/puzzles.js";
import { DIST } from "./support/server.js";

const GAME = `<sudoku-game puzzle="${PUZZLE}"></sudoku-game>`;

test("whichever file is missing, a first visit gets a game or a message", async ({ page, site }) => {
  test.slow();
  const files = readdirSync(DIST, { recursive: true }).filter((name) => /\.(js|wasm|css)$/.test(name));
  expect(files).toContain("sudoku-engine_bg.wasm");
  const outcome = page.getByRole("gridcell").or(page.getByText(/check your connection/i)).filter({ visible: true });
  const skipped = /embed|sw\.js|offline|styles.(?!game|screens)/;
  for (const name of files.filter((name) => !skipped.test(name))) {
    await page.route(site.url + name, (route) => route.fulfill({ status: 404 }));
    await page.goto("index.html");
    await expect(outcome.first(), name).toBeVisible();
    await page.unrouteAll();
    await page.evaluate(() => localStorage.clear());
  }
});

test("a host is told of a script that does not arrive, and its promises reject", async ({ host, page }) => {
  await page.route("**/sudoku-page.js", (route) => route.abort());
  await host.visit(GAME);
  await expect(page.getByRole("alert")).toContainText("could not be loaded");
  expect(await host.events("error")).toMatchObject([{ message: expect.stringContaining("could not be loaded") }]);
  await expect(page.locator("sudoku-game").evaluate((element) => element.newGame())).rejects.toThrow("not be loaded");
});

test("a panic shows a message in every game, and a reload carries on", async ({ page, site }) => {
  site.pages["/two.html"] = `<script type="module" src="${site.url}sudoku-game.js"></script>${GAME}${GAME}`;
  await page.goto("/two.html");
  const game = new Game(page, page.locator("sudoku-game").first());
  await game.ready();
  await game.enter(1, 3, 4);
  // A repaint that starts in the middle of another borrows the screen twice, which panics.
  await game.canvas.evaluate((canvas) => {
    canvas.getContext("2d").fillText = () => canvas.dispatchEvent(new Event("contextrestored"));
  });
  await page.keyboard.press("ArrowDown");
  await expect(page.getByRole("alert")).toHaveText([/stopped because of a fault/, /stopped because of a fault/]);
  await game.reload();
  expect(await game.value(1, 3)).toBe(4);
});

/** Serves a worker that starts, and then does `onJob` in place of each job. */
const breakWorker = (host, onJob) =>
  (host.site.pages[`${FOLDER}worker.js`] =
    `onmessage = () => { postMessage(new Uint8Array()); onmessage = () => { ${onJob} }; };`);

for (const [fault, onJob] of [
  ["dies", "throw new Error('dead')"],
  ["never answers", ""],
]) {
  test(`a worker that ${fault} is replaced, and the player is not told`, async ({ host, page }) => {
    await page.addInitScript(countWorkerReplies);
    breakWorker(host, onJob);
    const started = page.waitForResponse("**/worker.js");
    await host.visit("<sudoku-game></sudoku-game>");
    await started;
    delete host.site.pages[`${FOLDER}worker.js`];
    await playThenStartNewGame(await host.game());
    expect(await page.evaluate(() => window.workerReplies)).toBeGreaterThan(0);
    expect(await host.events("error")).toEqual([]);
    await expect.poll(() => page.workers()).toHaveLength(1);
  });
}

test("the player is told if the replacement fails too, and keeps the game", async ({ host }) => {
  breakWorker(host, "postMessage(null)");
  await host.visit(GAME);
  const game = await host.game();
  await game.enter(1, 3, 4);
  await game.press("New game");
  await expect(game.element.getByRole("alert")).toContainText("has stopped");
  expect(await host.events("error")).toHaveLength(1);
  delete host.site.pages[`${FOLDER}worker.js`];
  await game.press("Close");
  expect(await game.value(1, 3)).toBe(4);
  await playThenStartNewGame(game);
});

test("a worker from another build is not believed, and a reload carries on", async ({ host }) => {
  breakWorker(host, "postMessage(new TextEncoder().encode('The name of another build, and then its reply'))");
  await host.visit(GAME);
  const game = await host.game();
  await game.enter(1, 3, 4);
  await game.press("Menu");
  await expect(game.element.getByRole("alert")).toContainText("has been updated");
  delete host.site.pages[`${FOLDER}worker.js`];
  await game.reload();
  expect(await game.value(1, 3)).toBe(4);
  await playThenStartNewGame(game);
});
