// Makes the stand-alone page installable and playable offline, and offers updates. `sw.js` is the other side.

import { styleSheet } from "./loader.js";

const { serviceWorker } = navigator;

/** @param {() => import("./language.js").Language} language */
export async function workOffline(language) {
  document.head.append(Object.assign(document.createElement("link"), { rel: "apple-touch-icon", href: "icon-192.png" }));
  // Fetched now, because in Chrome a request made while one worker hands over to the next stalls the handover.
  const styles = await styleSheet(new URL("styles/update.css", import.meta.url));
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, styles];
  // Only a debug build's worker sends a message, when it has cleared a release out of the way.
  serviceWorker.onmessage = () => location.reload();
  const registration = await serviceWorker.register("sw.js", { updateViaCache: "none" });
  const watch = (/** @type {ServiceWorker | null} */ next) => {
    // With no worker in charge, this page has just come from the network and is as new as can be.
    const check = () => next?.state === "installed" && isCached(registration) && offer(registration, language());
    next?.addEventListener("statechange", check);
    check();
  };
  watch(registration.waiting);
  watch(registration.installing);
  registration.addEventListener("updatefound", () => watch(registration.installing));
  // An installed game can stay open for weeks.
  const lookForUpdate = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", lookForUpdate);
  lookForUpdate();
}

/**
 * Has the full edition, the scanner or a language stored too, by the worker in charge and by any that is to follow it.
 * @param {string} start Of the names of its files.
 */
export async function keep(start) {
  const { active, waiting, installing } = await serviceWorker.ready;
  for (const worker of [active, waiting, installing]) worker?.postMessage({ keep: start });
}

/** @param {ServiceWorkerRegistration} registration */
function isCached({ active }) {
  return active && active === serviceWorker.controller;
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {import("./language.js").Language} language
 */
function offer(registration, language) {
  if (document.querySelector(".update")) return;
  const bar = Object.assign(document.createElement("aside"), { className: "update", dir: language.say("{{language-direction}}") });
  const message = document.createElement("p");
  message.setAttribute("role", "status");
  const button = (/** @type {string} */ textContent, /** @type {() => void} */ onclick) =>
    Object.assign(document.createElement("button"), { textContent, onclick });
  const later = () => bar.remove();
  const accept = () => {
    message.textContent = language.say("{{update-under-way}}");
    update(registration);
  };
  bar.append(message, button(language.say("{{update-now}}"), accept), button(language.say("{{update-later}}"), later));
  document.body.append(bar);
  // A live region speaks only what is added to it.
  setTimeout(() => (message.textContent = language.say("{{update-ready}}")));
}

/** @param {ServiceWorkerRegistration} registration */
function update({ waiting }) {
  // Another tab may have accepted already.
  if (!waiting) return location.reload();
  serviceWorker.addEventListener("controllerchange", () => location.reload());
  waiting.postMessage("take over");
}
