// The main journeys in Firefox and WebKit. `scripts/test-engines` installs the browsers and runs them.

import { writeFile } from "node:fs/promises";
import { Key } from "selenium-webdriver";
import { expect, test } from "./support/game.js";
import { photograph } from "./support/photo.js";
import { PUZZLE, digits, solve } from "./support/puzzles.js";
import { ENGINES } from "./support/webdriver.js";

const state = () => document.querySelector("sudoku-game").state;
const textOf = (selector) => document.querySelector("sudoku-game").shadowRoot?.querySelector(selector)?.textContent ?? "";
const inGame = (selector) => document.querySelector("sudoku-game").shadowRoot.querySelector(selector);
const isPainted = () => document.querySelector("sudoku-game").shadowRoot.querySelector('.grid[style*="--size"]') !== null;
const isBusy = () => document.querySelector("sudoku-game").shadowRoot.querySelector("[data-busy]") !== null;

/** A pixel from the corner of each cell, where no font reaches. */
const cellBackgrounds = () => {
  const canvas = document.querySelector("sudoku-game").shadowRoot.querySelector("canvas");
  const context = canvas.getContext("2d");
  const at = (index) => ((index + 0.13) * canvas.width) / 9;
  return Array.from({ length: 81 }, (_, cell) => context.getImageData(at(cell % 9), at(Math.floor(cell / 9)), 1, 1).data.join());
};

for (const [engine, start] of Object.entries(ENGINES)) {
  test(`${engine}: play, reload, hint, import and embed`, async ({ game, page, site }, info) => {
    test.slow();
    const browser = await start();
    const run = (script, ...args) => browser.executeScript(script, ...args);
    const click = async (selector) => browser.actions({ async: true }).click(await run(inGame, selector)).perform();
    const poll = (script, ...args) => expect.poll(() => run(script, ...args), { timeout: 30_000 });
    const values = () => expect.poll(async () => (await run(state))?.values, { timeout: 30_000 });
    const keys = async (text) => {
      await browser.actions({ async: true }).sendKeys(text).perform();
      await poll(isBusy).toBe(false);
    };
    const screenshot = async (name) => writeFile(info.outputPath(`${name}.png`), await browser.takeScreenshot(), "base64");
    try {
      await browser.manage().window().setRect({ width: 1280, height: 880 });

      await test.step("a link paints what Chromium paints", async () => {
        await browser.get(`${site.url}index.html#p=${PUZZLE}`);
        await poll(textOf, ".name").toContain("Easy");
        await click('[aria-label^="Row 4, column 5,"]');
        await game.open();
        await game.cell(4, 5).click();
        await poll(cellBackgrounds).toEqual(await page.evaluate(cellBackgrounds));
        await screenshot("play");
      });

      await test.step("a hint places a right digit", async () => {
        const filled = async () => (await run(state)).values.filter(Boolean).length;
        const before = await filled();
        for (let stage = 0; stage < 8 && (await filled()) === before; stage++) {
          await screenshot("hint");
          await keys("h");
        }
        expect(await filled()).toBe(before + 1);
        const solution = solve(digits(PUZZLE));
        expect((await run(state)).values.every((value, cell) => !value || value === solution[cell])).toBe(true);
      });

      await test.step("Back closes a sheet, and then the stage beneath it", async () => {
        await keys("h");
        await keys("m");
        await poll(textOf, "dialog").toContain("Settings");
        await browser.navigate().back();
        await poll(textOf, "dialog").toBe("");
        expect(await run(textOf, ".panel")).toContain("Where to look");
        await browser.navigate().back();
        await poll(textOf, ".side").toContain("Undo");
        expect(await browser.getCurrentUrl()).toBe(`${site.url}index.html#p=${PUZZLE}`);
      });

      await test.step("a new puzzle is played to the win, which survives a reload", async () => {
        await keys("m");
        await screenshot("menu");
        await keys(Key.ESCAPE);
        await keys("n");
        await expect.poll(async () => (await run(state)).givens, { timeout: 30_000 }).not.toEqual(digits(PUZZLE));
        const solution = solve((await run(state)).givens);
        await keys(solution.map((digit, cell) => digit + (cell % 9 === 8 ? Key.HOME + Key.ARROW_DOWN : Key.ARROW_RIGHT)).join(""));
        await poll(textOf, ".panel").toContain("Solved!");
        await browser.navigate().refresh();
        await poll(textOf, ".panel").toContain("the one to beat");
        await values().toEqual(solution);
      });

      await test.step("a dropped grid is read and judged", async () => {
        const drop = (text) => {
          const event = Object.assign(new Event("drop"), { dataTransfer: { files: [new File([text], "grid.txt")], getData: () => "" } });
          document.querySelector("sudoku-game").dispatchEvent(event);
        };
        await run(drop, PUZZLE.replaceAll("0", ".").replace(/.{9}/g, "$&\r\n"));
        await poll(textOf, ".side").toMatch(/one solution/i);
        await screenshot("import");
      });

      await test.step("a dropped photograph is read, and leads to a hint", async () => {
        const drop = (bytes) => {
          const files = [new File([new Uint8Array(bytes)], "photo.jpg", { type: "image/jpeg" })];
          document.querySelector("sudoku-game").dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: { files, getData: () => "" } }));
        };
        await run(drop, [...(await photograph(page, PUZZLE, { entries: { 2: 4 } })).buffer]);
        await poll(textOf, "dialog").toContain("Check the reading");
        await screenshot("scan");
        await click("dialog .actions .button:nth-child(2)");
        await values().toEqual(digits(PUZZLE).with(2, 4));
        await poll(textOf, ".panel").toContain("Where to look");
      });

      await test.step("an embed under a strict policy takes clicks", async () => {
        site.headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
        site.pages["/host.html"] = `<!doctype html><script type="module" src="${site.url}sudoku-game.js"></script><sudoku-game size="6"></sudoku-game>`;
        await browser.get(`${site.origin}/host.html`);
        await values().toHaveLength(36);
        await poll(isPainted).toBe(true);
        const cell = (await run(state)).givens.indexOf(0);
        await click(`[data-index="${cell}"]`);
        await click(".key:nth-of-type(3)");
        await values().toHaveProperty([cell], 3);
        await screenshot("embed");
      });

      await test.step("the embed carries on with a variant, and explains it", async () => {
        await run(() => void document.querySelector("sudoku-game").newGame({ variant: "thermo", size: 9 }));
        await expect.poll(async () => (await run(state))?.rules, { timeout: 30_000 }).toEqual(["thermo"]);
        await poll(isPainted).toBe(true);
        await click('[data-index="40"]');
        await screenshot("variant");
        await keys("h");
        await poll(textOf, ".panel").toContain("Where to look");
      });

      await test.step("it turns to Arabic, and the library's picture is painted as a PNG", async () => {
        await run(() => void (document.querySelector("sudoku-game").lang = "ar"));
        await poll(textOf, ".panel h2").toMatch(/^[\p{sc=Arabic}\s]+$/u);
        await screenshot("arabic");
        const ink = async (folder, puzzle) => {
          const [{ svg }, { paint }] = await Promise.all([import(`${folder}core.js`), import(`${folder}variants/png.js`)]);
          const context = new OffscreenCanvas(1350, 1350).getContext("2d");
          context.drawImage(await createImageBitmap(await paint(await svg(puzzle))), 0, 0);
          // The middles of the first three cells.
          return [0, 1, 2].map((cell) => context.getImageData(30 + 150 * cell, 30, 90, 90).data.includes(0));
        };
        expect(await run(ink, site.url, PUZZLE)).toEqual([true, true, false]);
      });
    } finally {
      await browser.quit();
    }
  });
}

// Firefox alone hides a tab under automation: Chromium keeps all of them visible, and WebKit opens windows.
test("Firefox: the clock stops while another tab is in front", async ({ site }) => {
  const browser = await ENGINES.Firefox();
  try {
    await browser.get(`${site.url}#p=${PUZZLE}`);
    await expect.poll(async () => (await browser.executeScript(state))?.elapsedMs, { timeout: 30_000 }).toBeGreaterThan(0);
    await browser.executeScript(() => {
      window.seen = [];
      const note = () => window.seen.push({ hidden: document.hidden, at: performance.now(), ...document.querySelector("sudoku-game").state });
      document.addEventListener("visibilitychange", note);
    });
    const own = await browser.getWindowHandle();
    await browser.switchTo().newWindow("tab");
    await browser.sleep(1_500);
    await browser.close();
    await browser.switchTo().window(own);
    const seen = () => browser.executeScript(() => window.seen);
    await expect.poll(async () => (await seen()).map(({ hidden }) => hidden)).toEqual([true, false]);
    const [hidden, shown] = await seen();
    expect(shown.at - hidden.at).toBeGreaterThan(1_000);
    expect(shown.elapsedMs - hidden.elapsedMs).toBeLessThan((shown.at - hidden.at) / 2);
    await expect.poll(async () => (await browser.executeScript(state)).elapsedMs).toBeGreaterThan(shown.elapsedMs);
  } finally {
    await browser.quit();
  }
});
