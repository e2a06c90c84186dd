// Prints the worker's pages in place of the document, which may be someone else's, and then puts it back.

import { once, styleSheet } from "./loader.js";

/** Phones say that printing is over at once, before they have drawn the pages. No person is this quick. */
const TOO_SOON_MS = 500;

/** Important rules in a layer beat all the host's unlayered ones. */
const ONLY_THE_PAPER = [
  "@media screen { @layer { sudoku-paper { display: none !important } } }",
  "@media print { @page { size: portrait; margin: 12mm } @layer {",
  ":root, :root > sudoku-paper { all: initial !important; display: block !important }",
  ":root > :not(sudoku-paper), :root::before, :root::after { display: none !important }",
  // The body's background is otherwise passed up to the sheet of paper.
  ":root { background: #fff !important }",
  "} }",
];

const loadStyles = once(() => styleSheet(new URL("styles/paper.css", import.meta.url)));

/** @type {AbortController | undefined} */
let printing;

/**
 * @param {Element} pages
 * @returns {Promise<import("./services.js").Outcome | undefined>}
 */
export async function print(pages) {
  const styles = await loadStyles().catch(() => {});
  if (!styles) return "{{service-no-print-layout}}";
  printing?.abort();
  const job = (printing = new AbortController());
  const options = { signal: job.signal, capture: true };
  layOut(pages, styles, job.signal);

  const started = performance.now();
  addEventListener("afterprint", () => performance.now() - started > TOO_SOON_MS && job.abort(), options);
  for (const name of ["pointerdown", "keydown"]) addEventListener(name, () => job.abort(), options);
  let began = false;
  addEventListener("beforeprint", () => (began = true), options);
  window.print();

  // A sandbox ignores the call and says nothing.
  if (window === window.top) return;
  await new Promise((resolve) => setTimeout(resolve, TOO_SOON_MS));
  if (!began) return "{{service-print-ignored}}";
}

/**
 * @param {Element} pages
 * @param {CSSStyleSheet} styles
 * @param {AbortSignal} signal Takes everything away again.
 */
function layOut(pages, styles, signal) {
  const paper = document.createElement("sudoku-paper");
  const shadow = paper.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [styles];
  shadow.append(pages);
  const rules = new CSSStyleSheet();
  rules.replaceSync(ONLY_THE_PAPER.join("\n"));
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, rules];
  document.documentElement.append(paper);
  signal.addEventListener("abort", () => {
    paper.remove();
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== rules);
  });
}
