// Double taps, taps that slide, and taps on a notice.

import { expect, PHONE, test } from "./support/game.js";
import { POINTING, PUZZLE } from "./support/puzzles.js";
import { middle, stopTime, tapTwice, touch } from "./support/touch.js";

const selected = (game) => game.element.getByRole("gridcell", { selected: true });
const filled = async (game) => (await game.state()).values.filter(Boolean).length;
const screen = async (game) => (await game.element.ariaSnapshot()).replace(/timer.*/, "");
const last = (game, name) => game.element.getByRole("button", { name, exact: true }).last();

async function open(game, puzzle = PUZZLE) {
  await game.open(`#p=${puzzle}`);
  await game.loaded("finishing");
  await game.accompanied();
}

test.describe("by finger", () => {
  test.use(PHONE);

  /** The second tap comes after the first has had its effect. Returns the screen after each. */
  async function doubleTap(game, name) {
    const point = await middle(last(game, name));
    const screens = [];
    await tapTwice(game.page, [point, point], async () => {
      await game.idle();
      screens.push(await screen(game));
    });
    return screens;
  }

  const JOURNEYS = [
    [/^Place the/, (game) => game.press("Hint", "Tell me more", "Show me")],
    ["Show me", (game) => game.press("Hint", "Tell me more")],
    ["Cross out", (game) => game.press("Hint", "Tell me more", "Show me"), POINTING],
    ["Rewind", (game) => game.enter(1, 3, 1).then(() => game.press("Hint"))],
    ["Play", (game) => game.press("Menu", "Solver", "9×9")],
    ["Show an example", (game) => game.press("Menu", "Learn", /^Pointing/)],
    ["Restart", (game) => game.press("Menu")],
    ["Menu", async () => {}],
  ];
  // The first cell is empty, so that a stray tap on the pad would show.
  for (const [name, reach, puzzle = `0${PUZZLE.slice(1)}`] of JOURNEYS) {
    test(`the second tap on ${name} does not land on what the first brought up`, async ({ game }) => {
      await open(game, puzzle);
      await reach(game);
      const before = await screen(game);
      const [once, twice] = await doubleTap(game, name);
      expect(once).not.toBe(before);
      expect(twice).toBe(once);
    });
  }

  test("the second tap on the winning key does not start another game", async ({ game }) => {
    await open(game);
    const remaining = await game.remaining();
    const winning = remaining.find(({ digit }) => digit === 7);
    for (const { row, column, digit } of remaining.filter((cell) => cell !== winning)) await game.enter(row, column, digit);
    await game.cell(winning.row, winning.column).tap();
    await doubleTap(game, "7");
    await expect(game.panel).toContainText("Solved!");
  });

  test("a tap that comes a moment later is the player's own", async ({ game, page }) => {
    await open(game);
    await game.press("Hint");
    const point = await middle(last(game, "Tell me more"));
    await tapTwice(page, [point, point], () => game.idle(), 600);
    await expect(last(game, /^Place the/)).toBeVisible();
  });

  test("two quick taps on the pad are two taps, on one key or on neighbours", async ({ game, page }) => {
    await open(game);
    await game.cell(1, 3).tap();
    await game.notes.tap();
    const [one, two] = [await game.button("1").boundingBox(), await game.button("2").boundingBox()];
    const y = one.y + 20;
    await tapTwice(page, [{ x: one.x + one.width - 8, y }, { x: two.x + 8, y }]);
    await expect(game.cell(1, 3)).toHaveAccessibleName(/notes 1 2$/);
    await doubleTap(game, "4");
    await expect(game.cell(1, 3)).toHaveAccessibleName(/notes 1 2$/);
    await doubleTap(game, "Undo");
    await doubleTap(game, "Undo");
    await expect(game.cell(1, 3)).toHaveAccessibleName(/empty$/);
  });

  for (const slide of [12, 20]) {
    test(`a tap that slides ${slide} px is one tap, on a cell or a key`, async ({ game, page }) => {
      await open(game);
      await game.notes.tap();
      await stopTime(page);
      for (const control of [game.cell(1, 3), game.button("2")]) {
        const from = await middle(control);
        await touch(page, [[from, { x: from.x + slide, y: from.y }]]);
      }
      await expect(selected(game)).toHaveAccessibleName("Row 1, column 3, empty, notes 2");
    });
  }

  test("a tap that slides chooses an option in a sheet", async ({ game, page }) => {
    await open(game);
    await game.press("Menu", "Settings");
    const dark = game.dialog.getByLabel("Dark");
    const from = await middle(dark);
    await touch(page, [[from, { x: from.x + 20, y: from.y }]]);
    await expect(dark).toBeChecked();
  });

  test("a notice leaves the header's buttons free, and a tap puts it away", async ({ game }) => {
    await open(game);
    await game.press("Check");
    const notice = await game.notice.boundingBox();
    expect(notice.x + notice.width).toBeLessThanOrEqual((await game.button("Pause").boundingBox()).x);
    await game.notice.tap();
    await expect(game.notice).toHaveCount(0);
    await expect(game.button("Pause")).toHaveAttribute("aria-pressed", "false");
  });
});

test("a double click on Place writes one digit", async ({ game }) => {
  await open(game);
  await game.press("Hint", "Tell me more", "Show me");
  const before = await filled(game);
  await last(game, /^Place the/).dblclick({ position: { x: 20, y: 10 } });
  expect(await filled(game)).toBe(before + 1);
  await game.press("Undo");
  expect(await filled(game)).toBe(before);
});
