// The daily loop: a return, today's puzzles, the win card and the streak.

import { NOON, PHONE, expect, test } from "./support/game.js";
import { nearlySolved } from "./support/puzzles.js";

const DAY_MS = 86_400_000;

test.use(PHONE);

test("a player comes back on three days in a row, and their streak grows", async ({ game, page }) => {
  test.slow();
  await page.clock.setFixedTime(NOON - DAY_MS);
  await game.open(`#p=${nearlySolved(0, 1)}`);
  await game.win();
  const welcome = game.element.locator(".welcome");
  const puzzles = new Set();
  for (const [day, weekday] of [/Friday,? 25/, /Saturday,? 26/, /Sunday,? 27/].entries()) {
    await page.clock.setFixedTime(NOON + day * DAY_MS);
    await game.historySettled();
    await page.goto("index.html");
    await expect(welcome).toContainText(weekday);
    await expect(welcome).toContainText(day ? `Your streak is ${day} day` : "start a streak");
    await expect(game.element.getByRole("grid")).toHaveCount(0);
    if (day === 1) await game.expectAccessible();

    await game.element.getByRole("button", { name: "Today’s Easy" }).tap();
    await expect(game.element.locator(".name")).toContainText("Daily puzzle");
    puzzles.add((await game.state()).givens.join(""));
    await game.win();
    await expect(game.panel).toContainText(new RegExp(`Hardest technique.+Streak${day + 1} day`));
    await expect(game.button("Today’s Medium")).toBeFocused();
  }
  expect(puzzles.size).toBe(3);

  await game.press("Today’s Medium");
  const [{ row, column, digit }] = await game.remaining();
  await game.enter(row, column, digit);
  await page.clock.setFixedTime(NOON + 3 * DAY_MS);
  await game.reload();
  await expect(game.cell(row, column)).toHaveAccessibleName(`Row ${row}, column ${column}, ${digit}`);
});

test("levels are told in plain words, with their techniques one tap deeper", async ({ game }) => {
  await game.open();
  await game.press("New game");
  await expect(game.dialog.getByText("X-Wing").first()).toBeHidden();
  await game.dialog.locator("summary").tap();
  await expect(game.dialog.getByText("X-Wing").first()).toBeVisible();
  await game.expectAccessible();
});
