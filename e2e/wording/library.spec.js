import { readFile } from "node:fs/promises";
import { expect, NOON } from "../support/game.js";
import { nearlySolved, PUZZLE } from "../support/puzzles.js";
import { test } from "../support/transcript.js";

const DAY_MS = 86_400_000;
const TODAY = Math.floor(NOON / DAY_MS);

/** Adds entries beside the open game's. `docs/formats.md` describes their keys and fields. */
function store(page, entries) {
  return page.evaluate((entries) => {
    const prefix = Object.keys(localStorage).find((key) => key.endsWith("|current")).replace(/current$/, "");
    for (const [key, value] of entries) localStorage.setItem(prefix + key, value);
  }, entries);
}

/** The entry for a win, of an Easy 9×9 unless `fields` say otherwise. */
function result(daysAgo, seconds, fields = {}) {
  const finished = NOON - daysAgo * DAY_MS + seconds * 1000;
  const all = {
    v: 1,
    "box-rows": 3,
    "box-columns": 3,
    level: "easy",
    elapsed: seconds * 1000,
    finished,
    "finished-day": TODAY - daysAgo,
    hints: 0,
    checks: 0,
    "head-start": 0,
    ...fields,
  };
  return [`record:1-${finished}`, Object.entries(all).map(([name, value]) => `${name}=${value}\n`).join("")];
}

const dailyResult = (daysAgo, seconds, fields) => result(daysAgo, seconds, { origin: "daily", day: TODAY - daysAgo, ...fields });

test("daily puzzles", async ({ game, page, transcript }) => {
  await transcript.open();
  await game.press("Menu", "Daily puzzles");
  await transcript.screen("None played");
  await game.press(/^Hard/);
  await transcript.change("A daily puzzle begins");
  await transcript.passSeconds(65);
  await store(page, [dailyResult(0, 200), dailyResult(0, 500, { level: "medium", hints: 1 }), dailyResult(5, 300), dailyResult(6, 300)]);
  await game.press("Menu", "Daily puzzles");
  await transcript.lines("Some played", /[Ss]treak$|^\d+ days?$|\d\d:\d\d|solved/);
  await game.press("Previous month");
  await transcript.lines("An earlier month", /^(heading|\w*group) .*November/);
});

test("daily result", async ({ game, page, transcript }) => {
  await game.open("?daily&size=4&level=beginner");
  await transcript.passSeconds(42);
  await game.keys("k");
  await game.win();
  await transcript.screen("The win");
  await game.press("Share");
  await transcript.screen("The result");
  await store(page, [dailyResult(1, 200)]);
  await game.press("Close", "Share");
  await transcript.change("With a streak");
});

test("my games", async ({ game, page, transcript }) => {
  const load = (text) => game.element.evaluate((element, text) => element.load(text), text);
  await game.open("?daily&size=4&level=beginner");
  await game.press("Menu", "My games");
  await transcript.screen("One game");
  await game.check("Finished");
  await transcript.change("None finished");
  await game.press("Close");

  await game.open("?seed=words&size=5&level=beginner");
  // Leaving a game saves it, so each is left a different time ago. Pausing keeps that time off its clock.
  for (const [index, seconds] of [3 * 86_400, 86_400, 7_200, 3_600, 120].entries()) {
    await game.press("Pause");
    await transcript.passSeconds(1);
    await game.open(`?seed=words${index}&size=4&level=beginner`);
    await game.press("Pause");
    await transcript.passSeconds(seconds);
  }
  await store(page, [["game:1-1", "v=1\ngame=torn\n"], ["game:2-2", "v=2\nplayed=1\n"]]);
  await load(`${PUZZLE} # Monday`);
  await transcript.passSeconds(1);
  await expect(game.element.getByText("Easy", { exact: true })).toBeVisible();
  await game.enter(1, 3, "4");
  await game.press("Menu", "My games");
  await transcript.screen("Many games");
  await game.press(/^Delete .*Monday/);
  await transcript.screen("Deleting the game on the board");
  await game.press("Keep it", /^Delete .*Daily/);
  await transcript.change("Deleting another");
  await game.press("Delete");
  await transcript.lines("Deleted", /^status/);

  const save = await page.evaluate(() => Object.values(localStorage).find((value) => value.includes("Monday")));
  await store(page, Array.from({ length: 20 }, (_, index) => [`game:3-${index}`, save]));
  await game.press("Back", "My games");
  await transcript.lines("More than a page", /^button "[^*]/);
});

test("finished games", async ({ game, transcript }) => {
  await transcript.open(nearlySolved(0), "Beginner");
  await game.win();
  await transcript.passSeconds(60);
  await transcript.open(nearlySolved(1), "Beginner");
  await game.keys("k");
  await game.win();
  await game.press("Menu", "My games");
  await transcript.screen("None unfinished");
  await game.check("Finished");
  await transcript.change("Finished");
  await game.press(/Solved in 00:01 1 minute/);
  await transcript.screen("The review of a clean game");
});

test("statistics", async ({ game, page, transcript }) => {
  const openLists = () => game.dialog.locator("details").evaluateAll((all) => all.forEach((list) => (list.open = true)));
  await transcript.open();
  await game.press("Menu", "Statistics");
  await transcript.screen("No results");
  await store(page, [
    ...Array.from({ length: 12 }, (_, months) => result(1 + months * 30, 100 + months * 10, { hints: months % 4 ? 0 : 1 })),
    result(2, 4_000, { level: "extreme", checks: 1 }),
    result(3, 90, { level: "" }),
    result(4, 60, { "box-columns": 2 }),
    result(5, 50, { "box-rows": 2 }),
    ["record:2-2", "damaged"],
  ]);
  await game.press("Back", "Statistics");
  await openLists();
  await transcript.screen("A year of results");
});

test("backup", async ({ game, page, transcript }) => {
  const restore = async (title, contents) => {
    await game.pickFile(/^Restore/, contents);
    await transcript.change(title);
  };
  const save = async (title) => {
    const [download] = await Promise.all([page.waitForEvent("download"), game.press(/^Save a backup/)]);
    await transcript.change(title);
    return readFile(await download.path(), "utf8");
  };
  const forget = (kind) =>
    page.evaluate((kind) => localStorage.removeItem(Object.keys(localStorage).find((key) => key.includes(kind))), kind);

  await transcript.open(nearlySolved(0), "Beginner");
  await transcript.open();
  await game.choose("Dark");
  await game.press("Menu", "Backup");
  await transcript.screen("Backup");
  await save("Saving games");
  await store(page, [result(1, 100)]);
  const backup = await save("Saving games and a result");
  await restore("Nothing new", backup);
  await forget("|settings");
  await restore("Only settings", backup);
  await forget("|record:");
  await restore("Cut short", backup.replace(/end \d+\n$/, ""));
  await restore("Not a backup", PUZZLE);
  await restore("A later version", "sudoku-backup 999\n");
  await restore("Damaged", "sudoku-backup 1\ntorn");
  await restore("Too large", backup.padEnd(17 << 20));
  await forget("|record:");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await restore("No room", backup);
  await game.press("Close");
  await game.enter(1, 3, "4");
  await transcript.lines("Playing with no room", /^status/);
});

test("review", async ({ game, transcript }) => {
  const after = async (seconds, row, column, keys) => {
    await transcript.passSeconds(seconds);
    await game.enter(row, column, keys);
    await game.idle();
  };
  await transcript.open(nearlySolved(0, 1, 2, 12, 40, 60, 80), "Beginner");
  await after(1, 1, 1, "5");
  await after(90, 1, 2, "3");
  await after(1, 5, 5, "1");
  await after(80, 5, 5, "k");
  await after(1, 5, 5, "0");
  await after(1, 1, 3, "x4v2z");
  await game.press("Undo", "Redo", "Hint", "Tell me more", "Show me", /^Place/);
  await game.keys("a", "s");
  await game.press("Review");
  await transcript.screen("The summary");
  for (let step = 1; !(await game.button("Done").count()); step++) {
    await game.press("Step forward");
    await transcript.change(`Step ${step}`);
  }
  await game.press("Play");
  await transcript.change("Playing");
});
