// Links, QR codes and paper.

import { expect, Game, PHONE } from "./support/game.js";
import { test } from "./support/host.js";
import { notePrinting, printout, scan } from "./support/paper.js";
import { PUZZLE } from "./support/puzzles.js";

test.beforeEach(({ page }) => notePrinting(page));

test("a position goes from a desktop to a phone by QR code, clipboard or share sheet", async ({ game, page, site, browser }) => {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await game.open();
  await game.enter(1, 3, 4);
  await game.keys("ArrowRight", "Shift+Digit2");
  await game.press("Menu", "Share", "Send");
  await expect.poll(() => page.evaluate(() => window.shared?.url)).toBe(`${site.url}index.html#p=${PUZZLE}`);

  await game.check("My position");
  await game.expectAccessible();
  await game.press("Copy link");
  await expect(game.notice).toHaveText("Copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/#g=[\w-]*[a-z\d]$/i);
  await page.emulateMedia({ colorScheme: "dark" });
  const path = test.info().outputPath("screen.png");
  await page.screenshot({ path });
  expect(scan(path)).toEqual([link]);

  const phone = new Game(await browser.newPage({ ...PHONE, serviceWorkers: "block" }));
  await phone.page.goto(link);
  await phone.ready();
  expect(await phone.value(1, 3)).toBe(4);
  await expect(phone.cell(1, 4)).toHaveAccessibleName(/notes? 2/);
  await phone.page.close();

  await game.press("Export");
  await expect(game.dialog).toHaveAccessibleName(/Export/);
});

for (const [outcome, share, isCopied] of [
  ["sends", "async (data) => void (window.shared = data)", false],
  ["is cancelled", "async (data) => { window.shared = data; throw new DOMException('', 'AbortError') }", false],
  ["is not allowed", "async (data) => { window.shared = data; throw new DOMException('', 'NotAllowedError') }", true],
  ["is missing", "undefined", true],
]) {
  test(`where the share sheet ${outcome}, the link is ${isCopied ? "" : "not "}copied instead`, async ({ game, page }) => {
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.addInitScript(`navigator.share = ${share}`);
    await game.open();
    await page.evaluate(() => navigator.clipboard.writeText("Before"));
    await game.press("Menu", "Share", "Send");
    if (share !== "undefined") {
      await expect.poll(() => page.evaluate(() => window.shared)).toEqual({ text: expect.stringContaining("A puzzle for you"), url: page.url() });
    }
    await expect(game.notice).toHaveText(isCopied ? ["Copied."] : []);
    expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(isCopied ? page.url() : "Before");
    await expect(game.dialog).toHaveAccessibleName("Share");
  });
}

test("Ctrl+P prints the board as it stands, and the screen is as it was afterwards", async ({ game, page, site }) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await game.open();
  await game.keys("Control+p");
  const { pages, codes } = await printout(page, "Letter");
  expect(pages).toHaveLength(1);
  expect(pages[0]).not.toContain("Undo");
  expect(codes(1)).toEqual([`${site.url}index.html#p=${PUZZLE}`]);
  await game.enter(1, 3, 4);
  await expect(page.locator("sudoku-paper")).toHaveCount(0);
  await page.emulateMedia({ media: "print" });
  await expect(game.canvas).toBeVisible();
});
