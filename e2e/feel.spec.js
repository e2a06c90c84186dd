// How the game answers the hand: movement, vibration and sound.

import { PHONE, expect, test } from "./support/game.js";
import { PUZZLE, nearlySolved } from "./support/puzzles.js";

test.use(PHONE);

/** Opens a puzzle, and returns a function that takes what has been moved, buzzed, played and painted since its last call. */
async function openAndWatch({ game, page }, puzzle) {
  await page.addInitScript(() => {
    window.felt = [];
    const record = (owner, method, describe) => {
      const original = owner[method];
      owner[method] = function (...values) {
        window.felt.push(describe.apply(this, values));
        return original.apply(this, values);
      };
    };
    record(Element.prototype, "animate", (keyframes) => Object.keys(keyframes)[0]);
    record(Navigator.prototype, "vibrate", () => "vibration");
    record(AudioScheduledSourceNode.prototype, "start", () => "sound");
    record(CanvasRenderingContext2D.prototype, "fillRect", () => "paint");
  });
  await game.open(`#p=${puzzle}`);
  await game.loaded("finishing");
  await game.accompanied();
  return async () => {
    // A move is answered in the second frame after it.
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    await expect(game.element.locator(".movement")).toHaveCount(0);
    const felt = await page.evaluate(() => window.felt.splice(0));
    return felt.reduce((counts, name) => ({ ...counts, [name]: (counts[name] ?? 0) + 1 }), {});
  };
}

const withoutPaint = (felt) => ({ ...felt, paint: undefined });

test("a digit settles, a clash shakes, and then nothing is painted", async ({ game, page }) => {
  const take = await openAndWatch({ game, page }, PUZZLE);
  await take();
  await game.enter(1, 3, 4);
  expect(withoutPaint(await take())).toEqual({ scale: 1, vibration: 1 });
  await game.enter(1, 4, 5);
  expect(withoutPaint(await take())).toEqual({ translate: 1, opacity: 1, vibration: 1 });
  await page.waitForTimeout(1_200);
  expect(await take()).toEqual({});
  expect(await game.element.evaluate(({ shadowRoot }) => shadowRoot.getAnimations().length)).toBe(0);
});

test("a finished column, box and digit ripple, and the win takes the whole board", async ({ game, page }) => {
  const take = await openAndWatch({ game, page }, nearlySolved(0, 8));
  const [first, last] = await game.remaining();
  await take();
  await game.enter(first.row, first.column, first.digit);
  // Nine in the column, six more in the box, and the digit's eight other places.
  expect((await take()).opacity).toBe(23);
  await game.enter(last.row, last.column, last.digit);
  expect((await take()).opacity).toBe(81);
});

test("reduced motion stops all movement, and sound and vibration follow their settings", async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  const take = await openAndWatch({ game, page }, PUZZLE);
  await take();
  await game.enter(1, 3, 4);
  expect(withoutPaint(await take())).toEqual({ vibration: 1 });
  await game.choose("Play soft sounds", "Vibration, where the device has it");
  await game.enter(1, 4, 6);
  expect(withoutPaint(await take())).toEqual({ sound: 1 });
});
