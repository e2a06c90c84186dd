import { PHONE, expect, test } from "./support/game.js";
import { middle, stopTime, touch } from "./support/touch.js";

const cellWidth = async (game) => (await game.cell(1, 1).boundingBox()).width;
const selected = (game) => game.element.getByRole("gridcell", { selected: true });

test.describe("by finger", () => {
  test.use(PHONE);

  test("digit-first input writes in each tapped cell, but never over a digit", async ({ game }) => {
    await game.open();
    await game.choose("Digit first");
    await game.notes.tap();
    await game.button("2").tap();
    await expect(game.button("2")).toHaveAttribute("aria-pressed", "true");
    const points = [await middle(game.cell(1, 3)), await middle(game.cell(1, 4))];
    for (const { x, y } of points) await game.page.touchscreen.tap(x, y);
    await expect(game.element.getByRole("gridcell", { name: "notes 2" })).toHaveCount(2);

    await game.notes.tap();
    await game.cell(9, 1).tap();
    await game.button("3").tap();
    await game.cell(9, 1).tap();
    await game.cell(9, 2).tap();
    expect([await game.value(9, 1), await game.value(9, 2)]).toEqual([2, 3]);
  });

  test("a long press on a key in a note mode writes one digit, and keeps the mode", async ({ game, page }) => {
    await game.open();
    await game.loaded("finishing");
    await game.cell(1, 3).tap();
    await game.notes.tap();
    const key = await middle(game.button("4"));
    await touch(page, [[key, key]], () => expect.poll(() => game.value(1, 3)).toBe(4));
    await game.cell(1, 4).tap();
    await game.button("2").tap();
    await expect(game.cell(1, 4)).toHaveAccessibleName("Row 1, column 4, empty, notes 2");
    await game.press("Undo", "Undo");
    await expect(game.cell(1, 3)).toHaveAccessibleName("Row 1, column 3, empty");
  });

  test("notes are filled or automatic, and lone ones become answers", async ({ game }) => {
    await game.open();
    await game.press("Auto notes");
    await game.cell(1, 3).tap();
    await game.press("Notes", "2", "Auto notes", "Menu", "Fill notes");
    await expect(game.cell(1, 3)).toHaveAccessibleName("Row 1, column 3, empty, notes 1 4");
    await game.press("Menu", "Enter lone notes");
    expect([await game.value(5, 5), await game.value(7, 9)]).toEqual([5, 4]);
    await game.press("Undo");
    expect([await game.value(5, 5), await game.value(7, 9)]).toEqual([0, 0]);
  });

  test("a drag scrolls the page, and a hold and then a drag selects", async ({ game, page }) => {
    await game.open();
    await page.evaluate(() => (document.body.style.height = "3000px"));
    const drag = [await middle(game.cell(8, 3)), await middle(game.cell(3, 3))];
    await touch(page, [drag], () => expect(game.cell(8, 3)).toHaveAttribute("aria-selected", "true"));
    await expect(selected(game)).toHaveCount(6);
    expect(await page.evaluate(() => scrollY)).toBe(0);
    await stopTime(page);
    await touch(page, [drag]);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
    await expect(selected(game)).toHaveCount(6);
  });

  test("a pinch zooms a large board, and a drag then pans it", async ({ game, page }) => {
    await game.open("?size=16");
    await stopTime(page);
    const whole = await cellWidth(game);
    const row = (from, to) => [from, to].map((x) => ({ x, y: 220 }));
    await touch(page, [row(160, 90), row(230, 300)]);
    await expect.poll(() => cellWidth(game)).toBeGreaterThan(whole * 1.8);
    const before = await middle(game.cell(8, 8));
    await touch(page, [row(250, 150)]);
    await expect.poll(async () => (await middle(game.cell(8, 8))).x).toBeLessThan(before.x - 60);
    await game.cell(8, 10).tap();
    await expect(game.cell(8, 10)).toHaveAttribute("aria-selected", "true");
  });
});

test("a large board opens whole, zooms by wheel or button, and follows the selection", async ({ game, page }) => {
  await game.open("?size=25&level=beginner");
  await page.evaluate(() => (document.body.style.height = "3000px"));
  const board = await game.canvas.boundingBox();
  const whole = await cellWidth(game);
  expect(whole * 25).toBeLessThan(board.width);
  const wheelIsUsed = (init) =>
    game.canvas.evaluate(
      (canvas, init) => !canvas.dispatchEvent(new WheelEvent("wheel", { bubbles: true, cancelable: true, ...init })),
      { clientX: board.x + 5, clientY: board.y + 5, ...init },
    );
  expect(await wheelIsUsed({ deltaY: 100 })).toBe(false);
  expect(await wheelIsUsed({ deltaY: -100, ctrlKey: true })).toBe(true);
  expect(await cellWidth(game)).toBeGreaterThan(whole * 1.2);
  expect(await wheelIsUsed({ deltaY: 5000 })).toBe(true);
  expect(await wheelIsUsed({ deltaY: 100 })).toBe(false);

  await game.press("Zoom in", "Zoom in");
  await game.keys("Control+End");
  const last = await middle(game.cell(25, 25));
  expect(last.x).toBeLessThan(board.x + board.width);
  expect(await game.background(25, 25)).toBe("#c6d9fc");
  await game.press("Zoom out", "Zoom out", "Zoom out");
  expect(await cellWidth(game)).toBeCloseTo(whole);
});

test("a mouse pans a zoomed board with another button, or by dragging past its edge", async ({ game, page }) => {
  await game.open("?size=25&level=beginner");
  await game.press("Zoom in", "Zoom in");
  const board = await game.canvas.boundingBox();
  const start = await middle(game.canvas);
  const left = async () => (await game.cell(1, 1).boundingBox()).x;
  const drag = async (button, x) => {
    await page.mouse.move(start.x, start.y);
    await page.mouse.down({ button });
    await page.mouse.move(x, start.y, { steps: 4 });
    await page.mouse.up({ button });
  };
  for (const button of ["right", "middle"]) {
    const before = await left();
    await drag(button, start.x - 100);
    expect(await left()).toBeCloseTo(before - 100, -1);
    await expect(game.cell(1, 1)).toHaveAttribute("aria-selected", "true");
  }
  const before = await left();
  await drag("left", board.x + board.width + 40);
  expect(await left()).toBeLessThan(before - 20);
});
