import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { test } from "@playwright/test";
import { DIST } from "./server.js";

/**
 * Runs a release's last step again on a copy of the built site, and returns the copy's folder.
 * @param {string} name
 * @param {{ append?: Record<string, string>, publicUrl?: string, siteUrl?: string }} changes Text for files, Trunk's
 * `--public-url`, and `SUDOKU_SITE_URL`.
 */
export function rebuild(name, { append = {}, publicUrl = "./", siteUrl = "" }) {
  const folder = test.info().outputPath(name);
  cpSync(DIST, folder, { recursive: true });
  for (const [file, text] of Object.entries(append)) appendFileSync(join(folder, file), text);
  const env = { ...process.env, TRUNK_STAGING_DIR: folder, TRUNK_PROFILE: "release", TRUNK_PUBLIC_URL: publicUrl, SUDOKU_SITE_URL: siteUrl };
  execFileSync("scripts/lib/finish-site", { env });
  return folder;
}
