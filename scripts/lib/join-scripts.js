// Folds the scripts that only one other imports into it, since one file is smaller and quicker than several. Runs in
// the site's folder.

import { readdirSync, rmSync } from "node:fs";
import { buildSync } from "esbuild";

const FOLDED = {
  "shell.js": ["editions.js", "language.js", "page-theme.js", "sudoku-page.js", "surroundings.js", "worker-client.js"],
  "finishing.js": ["browser-print.js", "feel.js", "movement.js", "presses.js", "sound.js"],
  "services.js": ["scanning.js"],
  "scan/client.js": ["scan/corners.js", "scan/keys.js", "scan/picture.js"],
  "scan/sudoku-engine.js": ["scan/sudoku-reader.js"],
  "variants/edition.js": ["variants/sudoku-page.js"],
};

const folded = Object.values(FOLDED).flat();
const scripts = readdirSync(".", { recursive: true, encoding: "utf8" });
const others = scripts.filter((name) => name.endsWith(".js") && !folded.includes(name));
for (const script of Object.keys(FOLDED)) {
  buildSync({
    entryPoints: [script],
    outfile: script,
    allowOverwrite: true,
    bundle: true,
    format: "esm",
    external: others.map((name) => `./${name}`),
  });
}
for (const name of folded) rmSync(name);
