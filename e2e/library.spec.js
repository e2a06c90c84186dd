import { readFile } from "node:fs/promises";
import { Game, NOON, PHONE, expect, test } from "./support/game.js";
import { nearlySolved } from "./support/puzzles.js";

test.use(PHONE);

test.describe("daily puzzles", () => {
  // Fourteen hours ahead of UTC, so the local date is not the UTC date.
  test.use({ timezoneId: "Pacific/Kiritimati" });

  // The same as in crates/sudoku-core/tests/daily.rs.
  const KNOWN_DAILIES = [
    ["2026-12-25", "Easy", "000005008008960030000081009005090806063010570201050900600120000070049300300800000"],
    ["2026-12-25", "Medium", "070050020100000706042700030000800009020516040400007000060001970704000002050070080"],
    ["2026-12-25", "Hard", "008471003064020005000000000803000070050302080040000306000000000200040930300268100"],
    ["2027-01-01", "Medium", "000025700020001009000300508000200071002050800180003000403007000900600040007530000"],
  ];

  test("each local date has the same puzzles as in the native build", async ({ game, page }) => {
    for (const [date, level, givens] of KNOWN_DAILIES) {
      await page.clock.setFixedTime(`${date}T00:30:00+14:00`);
      await game.open();
      await game.press("Menu", "Daily puzzles", new RegExp(`^${level}`));
      expect((await game.state()).givens.join(""), `${date} ${level}`).toBe(givens);
    }
  });

  test("the archive works by keyboard, and ends today", async ({ game, page }) => {
    await page.clock.setFixedTime("2027-01-03T09:00:00+14:00");
    await game.open();
    await game.press("Menu", "Daily puzzles");
    await expect(game.dialog.getByRole("radio")).toHaveCount(3);
    await game.expectAccessible();
    await game.button("Previous month").focus();
    await game.keys("Enter", "Tab", "Tab", ...Array(6).fill("ArrowLeft"));
    await expect(game.dialog.getByRole("radio", { name: /^Friday,? 25 December 2026/ })).toBeFocused();
    await game.keys(...Array(6).fill("Shift+Tab"), "Enter");
    expect((await game.state()).givens.join("")).toBe(KNOWN_DAILIES[0][2]);
  });
});

test("a game is resumed from My games, and another deleted", async ({ game }) => {
  await game.open();
  await game.enter(1, 3, 4);
  await game.keys("n");
  await game.press("Menu", "My games");
  await game.expectAccessible();
  await game.press(/1 of 51 filled/);
  expect(await game.value(1, 3)).toBe(4);
  await game.press("Menu", "My games", /^Delete/);
  await game.expectAccessible();
  await game.press("Delete");
  await expect(game.dialog.getByRole("button", { name: /filled/ })).toHaveText([/1 of 51/]);
});

test("a win is reviewed, counted, and taken to another browser in a backup", async ({ game, page, browser, site }) => {
  await page.clock.install({ time: NOON });
  await game.open(`#p=${nearlySolved(0, 1, 2, 12, 40)}`);
  await game.enter(1, 1, 5);
  await game.enter(1, 2, 3);
  await page.clock.fastForward(90_000);
  await game.enter(1, 3, 4);
  await game.enter(5, 5, 1);
  await game.win();
  await game.press("Review");
  await expect(game.panel).toContainText("1 mistake");
  await game.expectAccessible();
  await game.keys("Enter");
  await expect(game.speech).toContainText(/Long pause, 01:\d\d\. Easiest step/);
  await expect(game.panel.getByRole("button", { name: /^Learn: / })).toBeVisible();
  await game.expectAccessible();
  await game.panel.getByRole("slider").focus();
  await game.keys("Home");
  await expect(game.cell(1, 1)).toHaveAccessibleName(/empty/);
  await game.press("Play");
  await expect(game.cell(1, 2)).toHaveAccessibleName(/, 3/);
  await game.keys("Escape");

  await game.press("Menu", "Backup");
  const [download] = await Promise.all([page.waitForEvent("download"), game.press(/^Save a backup/)]);
  await game.expectAccessible();
  const file = { name: "backup.txt", mimeType: "text/plain", buffer: await readFile(await download.path()) };

  const other = new Game(await (await browser.newContext({ baseURL: site.url })).newPage());
  await other.open();
  await other.press("Menu", "Backup");
  const [chooser] = await Promise.all([other.page.waitForEvent("filechooser"), other.press(/^Restore/)]);
  await chooser.setFiles(file);
  await expect(other.dialog).toContainText("Restored 1 result.");
  await other.press("Back", "Statistics");
  await other.dialog.getByText("Latest time").click();
  await expect(other.dialog.getByRole("listitem")).toHaveText([/^01:\d\d on/]);
  await other.expectAccessible();
  await other.page.context().close();
});
