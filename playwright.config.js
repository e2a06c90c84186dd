import { defineConfig } from "@playwright/test";
import { launchOptions } from "./e2e/support/chromium.js";

export default defineConfig({
  testDir: "e2e",
  projects: [
    { name: "chromium", testIgnore: "engines.spec.js" },
    { name: "other-engines", testMatch: "engines.spec.js" },
  ],
  fullyParallel: true,
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "line",
  use: { viewport: { width: 1280, height: 800 }, serviceWorkers: "block", launchOptions },
});
