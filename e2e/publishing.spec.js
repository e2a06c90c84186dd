// An editor's job and a teacher's, each from start to end.

import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { COMMAND_FOLDER, sudoku } from "./support/command.js";
import { expect, Game, PHONE } from "./support/game.js";
import { STRICT, test } from "./support/host.js";
import { examplesOf } from "./support/manual.js";
import { notePrinting, printout, readPdf, run } from "./support/paper.js";
import { CAGED, digits, PUZZLE, solve } from "./support/puzzles.js";
import { rebuild } from "./support/rebuild.js";
import { serve } from "./support/server.js";

test.beforeEach(({ page }) => notePrinting(page));

const scratch = (name) => test.info().outputPath(name);
const figures = (text) => text.replace(/\s/g, "");

async function download(game) {
  const [saved] = await Promise.all([game.page.waitForEvent("download"), game.press("Download")]);
  await saved.saveAs(scratch(saved.suggestedFilename()));
  return scratch(saved.suggestedFilename());
}

test("an editor prints the puzzle that the site's competition deals", async ({ host, page }) => {
  const daily = sudoku(["daily", "--date", "2027-03-14", "--level", "medium", "--series", "The Gazette", "--format", "json"]);
  const { givens, solution } = JSON.parse(daily);
  sudoku(["render", "--output", scratch("paper.pdf"), "--answers", "--site", host.site.url], daily);
  const { pages, codes } = readPdf(scratch("paper.pdf"));
  expect(figures(pages[0])).toContain(givens.filter(Boolean).join(""));
  expect(pages[1]).toContain("Medium 9×9 · Answer");
  expect(codes(1)).toEqual([`${host.site.url}#p=${givens.join("")}`]);
  expect(run("pdffonts", scratch("paper.pdf")).trim().split("\n").slice(2).join("\n")).toMatch(/^(.*Roboto.* yes +yes +yes .*\n?){2}$/);

  await page.goto(`${host.site.url}embed.html`);
  await page.getByLabel("Puzzles").first().selectOption("One a day");
  await page.getByLabel("Level").selectOption("Medium");
  await page.getByLabel("Seed").fill("The Gazette");
  await page.getByLabel("Date").fill("2027-03-14");
  for (const name of ["Hints", "Solver", "New game"]) await page.getByRole("checkbox", { name }).uncheck();
  const code = await page.getByLabel("Code", { exact: true }).inputValue();
  expect(code).toContain('without="hints solver new-game"');

  // The game's host sends no CORS headers.
  const other = await serve({ folder: "/nothing/", pages: { "/news/today.html": `<!doctype html>${code}` } });
  await page.goto(`${other.origin}/news/today.html`);
  const framed = await host.game("sudoku-game", page.frameLocator("iframe"));
  other.close();
  expect((await framed.state()).givens).toEqual(givens);
  await expect(framed.button("Hint")).toHaveCount(0);

  await host.show(`<main><h1>The Gazette</h1>${code}</main>`);
  const game = await host.game();
  await game.accompanied();
  await game.cell(1, 1).click();
  await game.keys("h", "n");
  await expect(game.panel).toHaveCount(0);
  await game.press("Menu");
  await expect(game.dialog.getByRole("button", { name: /Solver|Explain|Daily/ })).toHaveCount(0);
  await game.expectAccessible(["light"]);
  await game.press("Close");
  await game.win();
  expect((await host.events("solved")).map(({ values }) => values)).toEqual([solution]);
  await expect(game.panel.getByRole("button")).toHaveText(["Review", "Share"]);

  await game.element.evaluate((element) => element.removeAttribute("without"));
  await expect(game.button("Play again")).toBeVisible();
});

test("the game saves the pictures that the command draws, under a strict policy", async ({ host }) => {
  host.site.headers["content-security-policy"] = STRICT;
  await host.visit(`<main><h1>A blog</h1><sudoku-game puzzle="${PUZZLE}"></sudoku-game></main>`);
  const game = await host.game();
  await game.press("Menu", "Share", "Export");
  await game.check("PNG");
  await expect(game.dialog.getByRole("img", { name: "The picture" })).toBeVisible();
  await game.expectAccessible(["dark"]);
  expect(sudoku(["scan", await download(game), "--format", "line"]).trim()).toBe(PUZZLE.replaceAll("0", "."));

  await game.press("Close");
  const caged = `${host.site.url}#${CAGED}`;
  await game.element.evaluate((element, text) => element.load(text), caged);
  await game.press("Menu", "Share", "Export");
  await game.check("SVG");
  sudoku(["render", "--output", scratch("drawn.svg")], caged);
  expect(readFileSync(await download(game), "utf8")).toBe(readFileSync(scratch("drawn.svg"), "utf8"));
});

test("a teacher prints a worksheet, and its link makes it again on a phone and in the command", async ({ game, page, browser }) => {
  await game.open();
  await game.press("Menu", "Print", "Make a worksheet");
  await game.check("4×4");
  await game.check("6×6");
  await game.dialog.getByLabel("Last level").selectOption("Hard");
  await game.idle();
  await game.fill("Number of puzzles", "6");
  await game.expectAccessible(["light"]);
  await game.press("Make the puzzles");
  await game.dialog.getByLabel("Title").pressSequentially("Class 4B <b>", { delay: 5 });
  await game.check("Add answer pages");
  await game.expectAccessible(["dark"]);
  await game.press("Print");
  const { pages } = await printout(page, "A4");
  expect(pages).toHaveLength(3);
  expect(pages[0]).toMatch(/^Class 4B <b>\s+Name\s+Date\s+1\. Easy 4×4.*3\. Medium 6×6/s);
  expect(pages[2]).toContain("6. Hard 9×9 · Answer");
  const link = await game.dialog.getByLabel("Link", { exact: true }).inputValue();

  const phone = new Game(await browser.newPage({ ...PHONE, serviceWorkers: "block" }));
  await notePrinting(phone.page);
  await phone.page.goto(link);
  await expect(phone.dialog.getByLabel("Title")).toHaveValue("Class 4B <b>");
  await phone.press("Print");
  expect((await printout(phone.page, "Letter")).pages).toEqual(pages);
  await phone.page.close();

  sudoku(["render", link, "--output", scratch("sheet.pdf"), "--paper", "letter"]);
  expect(readPdf(scratch("sheet.pdf")).pages.map(figures)).toEqual(pages.map(figures));
  expect(run("pdfinfo", scratch("sheet.pdf"))).toContain("(letter)");
});

test("an embed prints worksheets, and only them, with codes that scan", async ({ host, page }) => {
  test.slow();
  host.site.headers["content-security-policy"] = STRICT;
  host.site.pages["/blog/blog.css"] =
    "html { height: 100%; overflow: hidden; background: #000 } body { display: grid !important } * { padding: 9mm }";
  await host.visit('<link rel="stylesheet" href="blog.css">My diary<sudoku-game share-url="/play/"></sudoku-game>');
  const game = await host.game();
  await game.press("Menu", "Print", "Make a worksheet");
  await game.fill("Number of puzzles", "7");
  await game.press("Make the puzzles");
  await game.check("Add answer pages");
  await game.check("QR codes for hints");
  for (const [perPage, format] of [[1, "Letter"], [2, "Letter"], [4, "Letter"], [6, "Letter"], [6, "A4"]]) {
    await game.check(`${perPage}`);
    await game.press("Print");
    const { pages, codes } = await printout(page, format);
    expect(pages).toHaveLength(Math.ceil(7 / perPage) + 2);
    expect(pages.join()).not.toContain("My diary");
    expect(pages.at(-1)).toContain("7. Easy 9×9 · Answer");
    const links = codes(1);
    expect(new Set(links).size).toBe(perPage);
    const [site, puzzle] = links[0].split("#p=");
    expect(site).toBe(`${host.site.origin}/play/`);
    expect(solve(digits(puzzle))).not.toBeNull();
  }
});

test("a shared link to the page has a title, a description and a picture", async ({ game, page, site }) => {
  site.root = rebuild("hosted", { siteUrl: site.url });
  await game.open();
  const shown = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect([await shown("title"), await shown("description")]).toEqual(["Sudoku", expect.stringContaining("hints that teach")]);
  expect(await shown("image")).toBe(`${site.url}preview.png`);
  const measure = async (src) => createImageBitmap(await (await fetch(src)).blob()).then(({ width, height }) => [width, height]);
  expect(await page.evaluate(measure, await shown("image"))).toEqual([1200, 630]);
});

test("the manual's commands run", () => {
  const cwd = scratch("terminal");
  mkdirSync(cwd);
  cpSync("examples", `${cwd}/examples`, { recursive: true });
  const env = { ...process.env, PATH: `${COMMAND_FOLDER}:${process.env.PATH}` };
  // `scripts/check-release` installs it.
  const lines = ["command", "printing", "languages"].flatMap(examplesOf).join("").split("\n").filter((line) => line.startsWith("sudoku "));
  for (const line of lines) execFileSync("bash", ["-o", "pipefail", "-c", line], { cwd, env, stdio: "pipe" });
  expect(readdirSync(cwd).sort()).toEqual(["answer.png", "examples", "puzzle.svg", "sheet.pdf", "today.json"]);
});
