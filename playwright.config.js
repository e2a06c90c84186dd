import { defineConfig } from "@playwright/test";
import { launchOptions, onPath } from "./e2e/support/chromium.js";

export default defineConfig({
  testDir: "e2e",
  projects: [
    { name: "chromium", testIgnore: "*engines.spec.js" },
    { name: "other-engines", testMatch: "*engines.spec.js" },
  ],
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "line",
  // One snapshot serves every platform. A missing one fails its test: only `--update-snapshots` writes them.
  snapshotPathTemplate: "{testDir}/{testFileDir}/snapshots/{arg}{ext}",
  updateSnapshots: "none",
  use: {
    viewport: { width: 1280, height: 800 },
    locale: "en-GB",
    timezoneId: "UTC",
    serviceWorkers: "block",
    // The shell builds no browser window for each test, which saves about a third of the time.
    launchOptions: { ...launchOptions, executablePath: onPath("chromium-headless-shell") ?? launchOptions.executablePath },
  },
});
