import { expect } from "../support/game.js";
import { test } from "../support/transcript.js";

test("share", async ({ game, page, transcript }) => {
  await page.addInitScript(() => (navigator.share = async (data) => (window.shared = data)));
  await page.context().grantPermissions(["clipboard-write"]);
  await transcript.open();
  await game.enter(1, 3, "4");
  await game.press("Menu", "Share");
  await transcript.screen("The puzzle");
  await game.press("Send");
  transcript.note("What is sent", await (await page.waitForFunction(() => window.shared?.text)).jsonValue());
  await game.check("My position");
  await transcript.change("My position");
  await game.press("Copy link");
  await transcript.change("Copied");
  await page.evaluate(() => (navigator.clipboard.writeText = () => Promise.reject(new Error("forbidden"))));
  await game.press("Copy link");
  await transcript.change("The clipboard is forbidden");
});

test("print", async ({ game, page, transcript }) => {
  const print = async (title) => {
    await game.press("Print");
    await page.waitForFunction(() => window.printed);
    await page.evaluate(() => (window.printed = false));
    await page.emulateMedia({ media: "print" });
    await transcript.part(title, page.locator("html"));
    await page.emulateMedia({ media: "screen" });
  };
  await page.addInitScript(() => (window.print = () => (window.printed = true)));
  await transcript.open();
  await game.enter(1, 3, "4");
  await game.press("Menu", "Print");
  await transcript.screen("This puzzle");
  await game.check("Add answer pages");
  await print("Its pages");
  await game.press("Make a worksheet");
  await transcript.screen("Choosing a worksheet's puzzles");
  await game.fill("Number of puzzles", "0");
  await game.press("Make the puzzles");
  await transcript.change("No puzzles");
  await game.fill("Number of puzzles", "2");
  await game.press("Make the puzzles");
  await game.fill("Title", "Friday");
  await transcript.screen("Setting it out");
  await print("Its pages");

  await game.press("Close", "Menu", "Solver", "50×50", "Play", "Auto notes", "Menu", "Share");
  await game.check("My position");
  await transcript.lines("Sharing a 50×50", /^status/);
});

test("embed page", async ({ page, transcript }) => {
  await page.context().grantPermissions(["clipboard-write"]);
  await page.goto("embed.html");
  transcript.note("Title", await page.title());
  await transcript.part("Heading", page.locator("header"));
  await transcript.part("Form", page.locator("form"));
  transcript.note("Below it", await page.getByRole("region").getAttribute("aria-label"));
  await page.getByLabel("Puzzles").first().selectOption("My own");
  await page.getByLabel("Embed as").selectOption("An iframe");
  await page.getByRole("button", { name: "Copy code" }).click();
  await expect(page.locator("form").getByRole("status")).not.toBeEmpty();
  await transcript.part("My own puzzle in an iframe, copied", page.locator("form"));
});
