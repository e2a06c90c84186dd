// The main journeys in Firefox and WebKit. `scripts/test-engines` installs the browsers and runs them.

import { writeFile } from "node:fs/promises";
import { expect, test } from "./support/game.js";
import { PUZZLE, digits, solve } from "./support/puzzles.js";
import { ENGINES, launch } from "./support/webdriver.js";

const [RIGHT, DOWN, HOME, ESCAPE] = ["\uE014", "\uE015", "\uE011", "\uE00C"];

const state = () => document.querySelector("sudoku-game").state;
const textOf = (selector) => document.querySelector("sudoku-game").shadowRoot?.querySelector(selector)?.textContent ?? "";
const inGame = (selector) => document.querySelector("sudoku-game").shadowRoot.querySelector(selector);
const isBusy = () => document.querySelector("sudoku-game").shadowRoot.querySelector("[data-busy]") !== null;

/** A pixel from the corner of each cell, where no font reaches. */
const thumbnail = () => {
  const canvas = document.querySelector("sudoku-game").shadowRoot.querySelector("canvas");
  const context = canvas.getContext("2d");
  const at = (index) => ((index + 0.13) * canvas.width) / 9;
  return Array.from({ length: 81 }, (_, cell) => context.getImageData(at(cell % 9), at(Math.floor(cell / 9)), 1, 1).data.join());
};

for (const engine of Object.keys(ENGINES)) {
  test(`${engine}: play, reload, hint, import and embed`, async ({ game, page, site }, info) => {
    test.slow();
    const browser = await launch(engine);
    const poll = (script, ...args) => expect.poll(() => browser.run(script, ...args), { timeout: 30_000 });
    const values = () => expect.poll(async () => (await browser.run(state))?.values, { timeout: 30_000 });
    const keys = async (text) => {
      await browser.type(text);
      await poll(isBusy).toBe(false);
    };
    const photograph = async (name) => writeFile(info.outputPath(`${name}.png`), await browser.screenshot());
    try {
      await browser.resize(1280, 880);

      await test.step("a link paints what Chromium paints", async () => {
        await browser.goto(`${site.url}index.html#p=${PUZZLE}`);
        await poll(textOf, ".name").toContain("Easy");
        await browser.click(inGame, '[aria-label^="Row 4, column 5,"]');
        await game.open();
        await game.cell(4, 5).click();
        await poll(thumbnail).toEqual(await page.evaluate(thumbnail));
        await photograph("play");
      });

      await test.step("a hint places a right digit", async () => {
        const filled = async () => (await browser.run(state)).values.filter(Boolean).length;
        const before = await filled();
        for (let stage = 0; stage < 8 && (await filled()) === before; stage++) {
          await photograph("hint");
          await keys("h");
        }
        expect(await filled()).toBe(before + 1);
        const solution = solve(digits(PUZZLE));
        expect((await browser.run(state)).values.every((value, cell) => !value || value === solution[cell])).toBe(true);
      });

      await test.step("a new puzzle is played to the win, which survives a reload", async () => {
        await keys("m");
        await photograph("menu");
        await keys(ESCAPE);
        await keys("n");
        const solution = solve((await browser.run(state)).givens);
        await keys(solution.map((digit, cell) => digit + (cell % 9 === 8 ? HOME + DOWN : RIGHT)).join(""));
        await poll(textOf, ".panel").toContain("Solved!");
        await browser.reload();
        await poll(textOf, ".panel").toContain("best time");
        await values().toEqual(solution);
      });

      await test.step("a dropped grid is read and judged", async () => {
        const drop = (text) => {
          const event = Object.assign(new Event("drop"), { dataTransfer: { files: [new File([text], "grid.txt")], getData: () => "" } });
          document.querySelector("sudoku-game").dispatchEvent(event);
        };
        await browser.run(drop, PUZZLE.replaceAll("0", ".").replace(/.{9}/g, "$&\r\n"));
        await poll(textOf, ".side").toMatch(/one solution/i);
        await photograph("import");
      });

      await test.step("an embed under a strict policy takes clicks", async () => {
        site.headers = { "content-security-policy": "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'" };
        site.pages["/host.html"] = `<!doctype html><script type="module" src="${site.url}sudoku-game.js"></script><sudoku-game size="6"></sudoku-game>`;
        await browser.goto(`${site.origin}/host.html`);
        await values().toHaveLength(36);
        const cell = (await browser.run(state)).givens.indexOf(0);
        await browser.click(inGame, `[data-index="${cell}"]`);
        await browser.click(inGame, '.key[aria-label="3"]');
        expect((await browser.run(state)).values[cell]).toBe(3);
        await photograph("embed");
      });
    } finally {
      await browser.close();
    }
  });
}
