import { expect } from "../support/game.js";
import { test } from "../support/transcript.js";

test("menu, settings and help", async ({ game, transcript }) => {
  await transcript.open();
  await game.press("Menu");
  await transcript.screen("Menu");
  await game.press("Settings");
  await transcript.screen("Settings");
  for (const choice of ["Off", "Wrong digits"]) {
    await game.check(choice);
    await transcript.change(`Show mistakes: ${choice}`);
  }
  await game.press("Back", "Help");
  await transcript.screen("Help");
});

test("new game", async ({ game, transcript }) => {
  await transcript.open();
  await game.press("New game");
  await transcript.screen("New game");
  await game.check("4");
  await transcript.screen("4×4");
  await game.check("Other");
  for (const side of ["7", "99", "64"]) {
    await game.fill("Cells to a side", side);
    await transcript.change(`A side of ${side}`);
  }
  await game.dialog.getByRole("button", { name: /^Medium/ }).click();
  await transcript.passSeconds(1);
  await expect(game.dialog.getByRole("progressbar", { name: /^Making/ })).toBeVisible();
  await transcript.lines("Slow work", /Making|Cancel/);
});
