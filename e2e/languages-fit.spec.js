// Every screen, in every language, on the smallest phone. A journey goes in English, and each screen is then reworded in place.

import { readdirSync } from "node:fs";
import { misfits } from "./support/fit.js";
import { expect, NOON, PHONE, test as base } from "./support/game.js";
import { choosePicture, photograph } from "./support/photo.js";
import { PUZZLE, XY_CHAIN } from "./support/puzzles.js";

const CODES = readdirSync("crates/sudoku-languages/locales").map((name) => name.replace(".ftl", ""));

/** Runs in the page. */
async function inEachLanguage(element, [codes, source]) {
  const [root, faults] = [element.shadowRoot.querySelector(".root"), []];
  for (const code of codes) {
    element.lang = code;
    while (root.lang !== code) await new Promise((resolve) => setTimeout(resolve));
    faults.push(...(0, eval)(`(${source})`)(element).map((fault) => `${code}: ${fault}`));
  }
  return faults;
}

const test = base.extend({
  /** Presses each button in turn, and checks the screen after each. */
  visit: async ({ game, page }, use) => {
    const faults = new Set();
    await page.clock.setFixedTime(NOON);
    await use(async (...names) => {
      for (const name of names.length ? names : [undefined]) {
        if (name) await game.press(name);
        for (const fault of await game.element.evaluate(inEachLanguage, [[...CODES, "en"], String(misfits)])) faults.add(fault);
      }
    });
    expect([...faults].sort()).toEqual([]);
  },
});

test.use({ ...PHONE, viewport: { width: 320, height: 568 }, deviceScaleFactor: 1, reducedMotion: "reduce" });

test("playing, hints and the menus", async ({ game, visit }) => {
  await game.open("");
  await game.accompanied();
  await visit();
  await game.open();
  await visit("Pause", "Resume", "Hint", "Tell me more", "Show me", "Close");
  await game.enter(1, 3, 2);
  await visit("Check", "Hint", "Close", "New game", /^Variants/, /^Killer/, "Close", "Menu", "Settings", "Centre notes and colours", "Close");
  await visit("Menu", "Help", "Back", "Backup", "Back", "Share", "Export", "Close");
  await visit("Menu", "Print", "Make a worksheet", "Make the puzzles", "Close", "Menu", "Explain", "Next", "List");
});

test("daily puzzles, a win and the library", async ({ game, page, visit }) => {
  await game.open("?size=4&daily");
  await visit();
  await game.win();
  await game.button("Review").waitFor();
  await visit();
  await visit("Share", "Close", "Review", "Close", "Menu", "Daily puzzles", "Back", "Statistics", "Back", "My games");
  await page.clock.setFixedTime(NOON + 3_600_000);
  await game.reload();
  await game.element.locator(".welcome").waitFor();
  await visit();
  await game.open();
  await visit("Menu", "Daily puzzles", "Back", "My games", /^Delete/);
});

test("the course and the tools", async ({ game, visit }) => {
  await game.open();
  await visit("Menu", "Learn", /^The rules/, "Close", "Menu", "Learn", /^XY-Chain/, "Show an example", "Next", "Next", "Skip", "Now you try", "Hint");
  await game.open(`#p=${XY_CHAIN}`);
  await visit("Menu", "Expert tools", /^All steps/, "Close", "Menu", "Expert tools", /^Rating/, "Close", "Menu", "Expert tools", /^Colour/);
});

test("the Solver and the scanner", async ({ game, page, visit }) => {
  await game.open();
  await visit("Menu", "Enter my own puzzle", "5", "5", "Menu", "Solver", "16×16", "More", "Close", "Solve", "Close");
  await game.open("?size=12");
  await visit("Hint", "Menu", "Watch it solve", "Close");
  await choosePicture(game, [], "Menu", "Scan a puzzle");
  await visit();
  await choosePicture(game, await photograph(page, PUZZLE), "Choose a picture");
  await game.dialog.locator(".scan-board").waitFor();
  await visit();
  await visit("Set the corners");
});

test("variants and the setter", async ({ game, visit }) => {
  await game.open("?variant=killer&seed=1");
  await game.cell(1, 1).click();
  await visit("Rules", "Close", "Hint", "Tell me more", "Show me", "Close", "Menu", "Set a variant", "More", "Close", "Share", "Close", /^Tool:/);
  const count = await game.dialog.locator(".setter-tools button").count();
  for (let index = 0; index < count; index++) {
    await game.dialog.locator(".setter-tools button").nth(index).click();
    await game.idle();
    await visit();
    await game.press(/^Tool:/);
  }
});
