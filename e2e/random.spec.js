import { NOON, expect, test } from "./support/game.js";

const ACTIONS = 400;
const KEYS = [..."1234567890xczvafskhp", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Shift+ArrowRight", "Control+z", "Control+y", "Escape", "n", "m"];
/** These would leave the page or wait for a person. */
const AVOIDED = /print|file|restore|save|share|download|embed/i;

test("a seeded random player breaks nothing, and reloads what it left", async ({ game, page }) => {
  test.slow();
  let seed = 20_260_101;
  const randomBelow = (bound) => (seed = (seed * 48_271) % 2_147_483_647) % bound;
  // Delays about a fifth of the messages to the worker, and lets the test make storage fail.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      setTimeout(() => postMessage.call(this, message), message.length % 5 ? 0 : 80);
    };
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = function (key, value) {
      if (window.storageFails) throw new DOMException("full", "QuotaExceededError");
      setItem.call(this, key, value);
    };
  });
  const pressAny = (element, [choice, avoided]) => {
    const scope = element.shadowRoot.querySelector("dialog[open]") ?? element.shadowRoot;
    const all = [...scope.querySelectorAll("button, input[type=radio], input[type=checkbox]")];
    const offered = all.filter((each) => !new RegExp(avoided, "i").test(each.textContent));
    offered[choice % offered.length].click();
  };
  const board = async () => {
    const { givens, values, solved } = await game.state();
    expect(values.filter((value, cell) => givens[cell] && givens[cell] !== value)).toEqual([]);
    return { givens, values, solved };
  };

  await page.clock.setSystemTime(NOON);
  await game.open("");
  for (let count = 1; count <= ACTIONS; count++) {
    const kind = randomBelow(20);
    if (kind < 11) await page.keyboard.press(KEYS[randomBelow(KEYS.length)]);
    else if (kind < 14) await page.mouse.click(150 + randomBelow(600), 80 + randomBelow(600));
    else if (kind < 19) await game.element.evaluate(pressAny, [randomBelow(1000), AVOIDED.source]);
    else await page.evaluate((fails) => (window.storageFails = fails), randomBelow(2) === 0);
    await board();
    if (count % 80) continue;
    await page.evaluate(() => (window.storageFails = false));
    // Opening the menu abandons any job, and saves.
    for (const key of ["Escape", "Escape", "Escape", "m"]) await page.keyboard.press(key);
    await game.idle();
    const before = await board();
    await game.reload();
    expect(await board()).toEqual(before);
  }
});
