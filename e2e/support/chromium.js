import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The first of these programs that is on PATH. */
export function onPath(...names) {
  const folders = process.env.PATH.split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

/** The system's browser if there is one, or else Playwright's own. */
export const launchOptions = { executablePath: onPath("chromium", "google-chrome"), args: ["--disable-quic"] };
