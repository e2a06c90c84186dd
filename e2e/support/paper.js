// Reads printed pages and QR codes back from pixels, as a person and a phone would.

import { execFileSync } from "node:child_process";
import { expect, test } from "@playwright/test";

export const run = (program, ...parameters) => execFileSync(program, parameters, { encoding: "utf8", stdio: "pipe" });
export const scan = (image) => run("zbarimg", "-q", "--raw", "-Sdisable", "-Sqrcode.enable", image).trim().split("\n");

/** Stands in for the print dialog, which a headless browser lacks. */
export const notePrinting = (page) => page.addInitScript(() => (window.print = () => (window.printed = true)));

/** Each page's text, and a way to scan it. */
export function readPdf(path) {
  expect(run("pdfimages", "-list", path).trim().split("\n").slice(2), "all vector").toEqual([]);
  const codes = (number) => {
    run("pdftoppm", "-r", "200", "-gray", "-singlefile", "-f", `${number}`, path, path);
    return scan(`${path}.pgm`);
  };
  // Without `-raw`, the order of the text is guessed from its places on the page, which vary with the font.
  return { pages: run("pdftotext", "-raw", path, "-").split("\f").slice(0, -1), codes };
}

/** Waits for the game to ask for printing, and reads what it prints. */
export async function printout(page, format) {
  await page.waitForFunction(() => window.printed);
  const path = test.info().outputPath(`${format}.pdf`);
  await page.pdf({ path, format, printBackground: true });
  await page.evaluate(() => (window.printed = false));
  return readPdf(path);
}
