import { expect } from "../support/game.js";
import { PUZZLE } from "../support/puzzles.js";
import { test } from "../support/transcript.js";

/** Passes to `handle` each request for a file that index.html does not name. The first board needs none of them. */
async function interceptLaterFiles(page, handle) {
  const html = await (await page.request.get("index.html")).text();
  const named = ["index.html", ...[...html.matchAll(/ (?:href|src)="(?:\.\/)?([^"]+)"/g)].map(([, file]) => file)];
  await page.route(({ pathname }) => !named.some((file) => pathname.endsWith(`/${file}`)), handle);
}

test("bad requests", async ({ game, page, transcript }) => {
  await page.goto("index.html?level=silly");
  await expect(game.element.getByRole("alert")).toBeVisible();
  await transcript.screen("A bad level, and no game");
  await game.press("Menu");
  await transcript.screen("The menu with no game");

  for (const query of ["size=99", "size=4&level=extreme", "puzzle=123", "puzzle=100000000"]) {
    await page.goto(`index.html?${query}`);
    await expect(game.element.getByRole("alert")).toBeVisible();
    await transcript.lines(query, /^alert/);
  }
  await game.open(`?theme=pink#p=${PUZZLE}`);
  await transcript.lines("A bad theme", /pink/);
  await game.open("#p=123");
  await transcript.lines("A bad link", /^(alert|heading|button "Close")/);
});

test("damaged save", async ({ game, page, site, transcript }) => {
  await game.open();
  // A page with no game on it, which could save again.
  site.pages["/empty.html"] = "";
  await page.goto("/empty.html");
  await page.evaluate(() => {
    const key = Object.keys(localStorage).find((key) => key.includes("|game:"));
    localStorage.setItem(key, "v=1\ngame=torn");
  });
  await game.open();
  await transcript.lines("The notice", /set aside/);
});

test("slow connection", async ({ game, page, transcript }) => {
  await interceptLaterFiles(page, () => {});
  await game.open();
  await transcript.screen("Before the level is known");
  await page.keyboard.press("m");
  await transcript.passSeconds(1);
  await expect(game.element.getByRole("progressbar")).toBeVisible();
  await transcript.lines("Waiting", /^(heading|progressbar|button "Cancel")/);

  await page.goto("index.html?seed=words");
  await expect(game.button("Menu")).toBeVisible();
  await transcript.passSeconds(1);
  await game.press("Cancel");
  await transcript.lines("Cancelled, with no game", /^alert/);
});

test("lost connection", async ({ game, page, transcript }) => {
  await interceptLaterFiles(page, (route) => route.abort());
  await game.open();
  await game.press("Menu");
  await transcript.lines("After the first board", /^(alert|heading|button "Close")/);

  await page.route("**/*.wasm", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toBeVisible();
  await transcript.part("Before the first board", page.locator("body"));

  await page.route("**/*.js", (route) => route.abort());
  await page.reload();
  await expect(game.element.getByRole("paragraph")).toBeVisible();
  await transcript.part("With no script", page.locator("body"));
  const description = await page.locator("meta[name=description]").getAttribute("content");
  transcript.note("Title and description", await page.title(), description);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("update", async ({ game, page, site, transcript }) => {
    await game.open();
    await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
    const script = new URL(await page.evaluate(() => navigator.serviceWorker.controller.scriptURL));
    site.pages[script.pathname] = `${await (await page.request.get(script.href)).text()}\n// A later build.`;
    await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    const offer = page.getByRole("complementary");
    await expect(offer.getByRole("status")).not.toBeEmpty();
    await transcript.part("The offer", offer);
  });
});
