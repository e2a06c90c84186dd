// Which language the game is in, how it changes, and what follows the locale.

import { expect, NOON, PHONE } from "./support/game.js";
import { test } from "./support/host.js";
import { notePrinting, printout } from "./support/paper.js";
import { PUZZLE } from "./support/puzzles.js";

const languageOf = (game) => game.element.locator(".root").getAttribute("lang");
const fetched = (site) => site.requests.filter((path) => path.includes("/languages/")).map((path) => path.match(/languages\/(\w+)/)[1]);
const left = async (locator) => (await locator.boundingBox()).x;

test("an English player fetches no language", async ({ game, site }) => {
  await game.open();
  await game.press("Menu", "Settings");
  expect(fetched(site)).toEqual([]);
});

test.describe("in a Brazilian browser", () => {
  test.use({ locale: "pt-BR" });

  test("the first board waits for its words, and the calendar follows the locale", async ({ game, page, site }) => {
    await page.clock.setFixedTime(NOON);
    let arrive;
    await page.route("**/languages/*", (route) => (arrive = () => route.continue()));
    await page.goto("index.html?daily");
    await expect.poll(() => arrive && site.requests.some((path) => path.endsWith("sudoku-engine_bg.wasm"))).toBe(true);
    await page.waitForTimeout(300);
    await expect(game.element.locator(".root")).toHaveText("");
    arrive();
    await game.ready();
    expect([await languageOf(game), await page.locator("html").getAttribute("lang"), fetched(site)]).toEqual(["pt", "pt", ["pt"]]);
    await expect(game.element.getByRole("gridcell").first()).toHaveAccessibleName(/^Linha 1, coluna 1/);
    await game.keys("m");
    await game.dialog.locator(".feature button").click();
    await expect(game.dialog).toContainText("sexta-feira, 25 de dezembro de 2026");
    // The 1st is a Tuesday, and in Brazil a week starts on Sunday.
    await expect(game.dialog.locator(".days > div").first()).toHaveCSS("grid-column-start", "3");
  });

  test("the player's choice beats the site's, which beats the browser's", async ({ host, page }) => {
    await host.visit('<div lang="fr-CA"><sudoku-game id="a"></sudoku-game><sudoku-game id="b" lang="ja"></sudoku-game></div><p lang="nl"><sudoku-game id="c"></sudoku-game>');
    const games = [await host.game("#a"), await host.game("#b"), await host.game("#c")];
    const languages = () => Promise.all(games.map(languageOf));
    expect(await languages()).toEqual(["fr", "ja", "pt"]);
    await games[0].press("Menu");
    await games[0].dialog.locator(".actions button").first().click();
    await games[0].dialog.getByRole("combobox").selectOption("Italiano");
    await expect.poll(languages).toEqual(["it", "ja", "pt"]);
    await page.reload();
    await Promise.all(games.map((game) => game.ready()));
    expect(await languages()).toEqual(["it", "ja", "pt"]);
    await page.evaluate(() => import("./sudoku/finishing.js").then(() => document.querySelectorAll("div, p").forEach((each) => (each.lang = "ru"))));
    await expect.poll(languages).toEqual(["it", "ja", "ru"]);
  });
});

test("a change in Settings rewords everything at once and leaves the game alone", async ({ game, page }) => {
  await notePrinting(page);
  await game.open(`?lang=en#p=${PUZZLE}`);
  await game.enter(1, 3, 4);
  await game.press("Hint", "Menu", "Settings");
  await game.dialog.getByLabel("Language").selectOption("Deutsch");
  await expect(game.dialog.getByLabel("Sprache")).toHaveValue("de");
  await game.press("Schließen");
  await expect(game.element.getByRole("gridcell").nth(2)).toHaveAccessibleName(/^Zeile 1, Spalte 3, 4/);
  await game.keys("Control+p");
  expect((await printout(page, "A4")).pages[0]).toMatch(/Leicht 9×9/);
  await game.keys("Control+z");
  expect(await game.value(1, 3)).toBe(0);
});

test("a language that does not come leaves the game playable, and can be tried again", async ({ game, page }) => {
  await page.route("**/languages/*", (route) => route.abort());
  await game.open("?lang=es");
  await game.press("Menu", "Settings");
  await game.dialog.getByLabel("Language").selectOption("Français");
  await expect(game.notice).toContainText("could not be loaded");
  await page.unrouteAll();
  await game.dialog.getByLabel("Language").selectOption("Español");
  await expect(game.dialog.getByLabel("Idioma")).toBeVisible();
});

test.describe("on a phone in Egypt", () => {
  test.use({ ...PHONE, locale: "ar-EG" });

  test("the layout is mirrored, but not the board, the arrows or the pad", async ({ game, page }) => {
    await game.open();
    const [cells, header] = [game.element.getByRole("gridcell"), game.element.locator(".header")];
    expect(await left(header.getByRole("button").last())).toBeLessThan(await left(header.locator(".name")));
    expect(await left(cells.nth(0))).toBeLessThan(await left(cells.nth(8)));
    expect(await left(game.button("1"))).toBeLessThan(await left(game.button("2")));
    await cells.nth(2).tap();
    await game.keys("ArrowRight");
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchKeyEvent", { type: "keyDown", key: "٦", code: "Numpad6" });
    expect(await game.value(1, 4)).toBe(6);
    await expect(cells.nth(3)).toHaveAccessibleName(/1.*4.*6/);
    await game.keys("m");
    await game.expectAccessible(["light"]);

    await game.element.evaluate((element) => (element.lang = "en"));
    await game.loaded("finishing");
    await game.press("Close", "New game");
    await game.check("Other");
    await game.dialog.getByRole("spinbutton").selectText();
    for (const key of "١۲") await session.send("Input.dispatchKeyEvent", { type: "keyDown", key, text: key });
    await expect(game.dialog).toContainText("12×12");
  });
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a language that was used works offline, and no other is stored", async ({ game, page, site }) => {
    await game.open("?lang=zh");
    const stored = () => page.evaluate(async () => (await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()))).flat().map(({ url }) => url));
    await expect.poll(async () => (await stored()).filter((url) => url.includes("/languages/"))).toEqual([expect.stringContaining("/zh.")]);
    site.close();
    await (await page.context().newCDPSession(page)).send("Network.clearBrowserCache");
    await game.reload();
    expect(await page.title()).toBe("数独");
  });
});
