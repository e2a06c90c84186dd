// Just enough WebDriver for Firefox and WebKit as a system installs them, which Playwright cannot drive.

import { spawn } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { onPath } from "./chromium.js";

const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";

const miniBrowser = () =>
  readdirSync("/usr/lib")
    .flatMap((folder) => ["4.1", "4.0"].map((version) => `/usr/lib/${folder}/webkit2gtk-${version}/MiniBrowser`))
    .find(existsSync);

export const ENGINES = {
  Firefox: (port) => ({
    command: ["geckodriver", "--port", port, "--websocket-port", "0"],
    capabilities: { "moz:firefoxOptions": { binary: onPath("firefox-esr", "firefox"), args: ["-headless"] } },
  }),
  WebKit: (port) => ({
    command: ["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", "dbus-run-session", "WebKitWebDriver", `--port=${port}`],
    capabilities: { "webkitgtk:browserOptions": { binary: miniBrowser(), args: ["--automation"] } },
  }),
};

async function freePort() {
  const server = createServer();
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const { port } = server.address();
  await new Promise((resolve) => server.close(resolve));
  return String(port);
}

export async function launch(engine) {
  const port = await freePort();
  const { command, capabilities } = ENGINES[engine](port);
  const driver = spawn(command[0], command.slice(1), { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  const call = async (method, path, body) => {
    const headers = { "content-type": "application/json" };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${engine} ${path}: ${value.error}: ${value.message}`);
    return value;
  };
  let session;
  try {
    for (let tries = 0; tries < 150 && !(await call("GET", "/status").catch(() => false)); tries++) await sleep(200);
    session = `/session/${(await call("POST", "/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }
  const post = (path, body = {}) => call("POST", session + path, body);
  const run = (script, ...args) => post("/execute/sync", { script: `return (${script})(...arguments)`, args });
  return {
    run,
    goto: (url) => post("/url", { url }),
    reload: () => post("/refresh"),
    screenshot: async () => Buffer.from(await call("GET", `${session}/screenshot`), "base64"),
    resize: (width, height) => post("/window/rect", { width, height }),
    /** Clicks, with a real pointer, the element that `find` returns. */
    async click(find, ...args) {
      const origin = { [ELEMENT]: (await run(find, ...args))[ELEMENT] };
      const actions = [{ type: "pointerMove", origin, x: 0, y: 0 }, { type: "pointerDown", button: 0 }, { type: "pointerUp", button: 0 }];
      await post("/actions", { actions: [{ type: "pointer", id: "mouse", actions }] });
    },
    async type(text) {
      const actions = [...text].flatMap((value) => [{ type: "keyDown", value }, { type: "keyUp", value }]);
      await post("/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    close: () => call("DELETE", session).finally(stop),
  };
}
