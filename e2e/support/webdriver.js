// Starts Firefox and WebKit as a system installs them, which Playwright cannot drive.

import { existsSync, readdirSync } from "node:fs";
import { WebDriver } from "selenium-webdriver";
import firefox from "selenium-webdriver/firefox.js";
import http from "selenium-webdriver/http/index.js";
import remote from "selenium-webdriver/remote/index.js";
import { onPath } from "./chromium.js";

// Selenium Manager downloads drivers and reports usage. Naming each driver keeps it from running; these make sure.
process.env.SE_OFFLINE = "true";
process.env.SE_AVOID_STATS = "true";

function installed(name, path) {
  if (!path) throw new Error(`${name} is missing. scripts/test-engines installs it.`);
  return path;
}

async function startFirefox() {
  const browser = installed("Firefox", onPath("firefox-esr", "firefox"));
  const options = new firefox.Options().setBinary(browser).addArguments("-headless");
  const service = new firefox.ServiceBuilder(installed("geckodriver", onPath("geckodriver"))).build();
  return firefox.Driver.createSession(options, service);
}

function findMiniBrowser() {
  const places = (folder) => ["4.1", "4.0"].map((version) => `/usr/lib/${folder}/webkit2gtk-${version}/MiniBrowser`);
  return readdirSync("/usr/lib").flatMap(places).find(existsSync);
}

/** WebKit has no headless mode, so it needs the display that `scripts/test-engines` provides. */
async function startWebKit() {
  const options = { binary: installed("MiniBrowser", findMiniBrowser()), args: ["--automation"] };
  const driver = installed("WebKitWebDriver", onPath("WebKitWebDriver"));
  const service = new remote.DriverService.Builder(driver).setHostname("127.0.0.1").build();
  const executor = new http.Executor(new http.HttpClient(await service.start()));
  return WebDriver.createSession(executor, { "webkitgtk:browserOptions": options }, () => service.kill());
}

/** Each function starts a browser and returns its `WebDriver`, whose `quit` also ends the driver's process. */
export const ENGINES = { Firefox: startFirefox, WebKit: startWebKit };
