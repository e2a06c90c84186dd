// Shortens the names by which the page's module and its script call each other. wasm-bindgen ends most with a hash,
// which gzip cannot shrink. wasm-opt picks the new names, and esbuild gives them to the script. Runs in an edition's folder.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { transformSync } from "esbuild";
import { orderFunctions } from "./order-functions.js";

const WASM_OPT = fileURLToPath(new URL("../../node_modules/.bin/wasm-opt", import.meta.url));
const FEATURES = ["bulk-memory", "nontrapping-float-to-int", "reference-types", "multivalue", "simd"];
const MODULE = "sudoku-page_bg.wasm";
const AS_TEXT = "sudoku-page_bg.wat";
const SCRIPT = "sudoku-page.js";
const IMPORTS = "./sudoku-page_bg.js";

/** @param {string[]} parameters */
function wasmOpt(...parameters) {
  const options = [...FEATURES.map((name) => `--enable-${name}`), "--shrink-level=2"];
  return execFileSync(WASM_OPT, [...parameters, ...options], { encoding: "utf8" });
}

/** @returns {Record<string, string>} The new names, by the old. */
function shortenInModule() {
  const renamings = wasmOpt(MODULE, "--minify-imports-and-exports-and-modules", "--emit-text", "-o", AS_TEXT).trim();
  // A cached script of another build would have the same short names for other functions. This keeps it from linking.
  const imports = `names${createHash("sha256").update(renamings).digest("hex").slice(0, 8)}`;
  const text = orderFunctions(readFileSync(AS_TEXT, "utf8")).replaceAll('(import "a" ', `(import "${imports}" `);
  // Debuggers and profilers look for the memory by its usual name.
  writeFileSync(AS_TEXT, text.replace(/\(export "[^"]+" \(memory/, '(export "memory" (memory'));
  wasmOpt(AS_TEXT, "-o", MODULE);
  rmSync(AS_TEXT);
  const pairs = renamings.split("\n").map((line) => line.split(" => "));
  return { [IMPORTS]: imports, ...Object.fromEntries(pairs.filter(([name]) => name !== "memory")) };
}

const mangleCache = shortenInModule();
const mangleProps = new RegExp(`^(${Object.keys(mangleCache).join("|")})$`);
const source = readFileSync(SCRIPT, "utf8");
writeFileSync(SCRIPT, transformSync(source, { mangleCache, mangleProps, mangleQuoted: true }).code);
