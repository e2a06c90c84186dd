// One running game: the Rust handle, and what it asks of the browser. `browser/shell.rs` is the other side.

import { loadFull, loadFullWorker, preferFull } from "./editions.js";
import { inTime, once } from "./loader.js";
import { markPageTheme, watchPageTheme } from "./page-theme.js";
import { clipped, watchImports, watchSurroundings } from "./surroundings.js";
// Not loaded later, because a browser never repeats an import that has failed, and Try again could not work.
import { WorkerClient } from "./worker-client.js";

// A release folds these files into this one.
export { instance, loadEdition, storedLanguage } from "./editions.js";
export { Language } from "./language.js";
export { clipped, FILE_LIMIT } from "./surroundings.js";
export { WorkerClient };

/** @typedef {typeof import("./services.js")} Services */

/** How long after the first board the worker is fetched, if nothing has needed it sooner. */
const IDLE_MS = 600;
const SAME_TIME_MS = 8;
const NOT_LOADED = "{{service-not-loaded}}";

const loadServices = once(() => inTime(import("./services.js")));

/**
 * The page that opens a shared link. It is named by its folder, because some hosts redirect `index.html` badly.
 * @param {HTMLElement} element
 */
function siteOf(element) {
  // A bundler renames this file, or gives its path on a disk, and leaves the stand-alone page behind.
  const beside = import.meta.url.match(/^(?!file:)(.*\/)shell\.js$/)?.[1];
  const link = Object.assign(document.createElement("a"), { href: element.getAttribute("share-url") || beside || "" });
  return link.href.split("#")[0];
}

export class Shell {
  #lifetime = new AbortController();
  signal = this.#lifetime.signal;
  /** @type {Uint8Array | undefined} The job that the full edition is to carry on with, once that is here. */
  handedOver;
  /** @type {Map<number, { resolve: (mustRepeat?: boolean) => void, reject: (error: Error) => void }>} */
  #calls = new Map();
  #lastTicket = 0;
  /** @type {number | undefined} */
  #timer;
  #due = Infinity;
  /** @type {WorkerClient<Uint8Array> | undefined} */
  #worker;
  /** @type {unknown[] | undefined} */
  #attributes;
  /** @type {string | null} */
  #theme = null;
  #startedWith;
  #edition;
  #element;
  #root;
  #page;
  #emit;
  #restart;

  /**
   * @param {import("./editions.js").Edition} edition
   * @param {import("./language.js").Language} language
   * @param {HTMLElement} element
   * @param {HTMLElement} root
   * @param {string} storageKey
   * @param {string[]} unsaved
   * @param {(name: string, message?: string) => void} emit
   * @param {() => void} restart
   * @param {import("./loader.js").Page} [page]
   */
  constructor(edition, language, element, root, storageKey, unsaved, emit, restart, page) {
    this.#edition = edition;
    this.language = language;
    this.#element = element;
    this.#root = root;
    this.#page = page;
    this.#emit = emit;
    this.#restart = restart;
    this.storageKey = storageKey;
    this.#startedWith = this.#readOnce();
    const site = page ? location.href.split(/[?#]/)[0] : siteOf(element);
    watchPageTheme(element, root, this.signal);
    const game = edition.Handle.mount(root, this, storageKey, site, unsaved);
    if (!game) throw new Error("This browser has no canvas.");
    this.game = game;
    watchSurroundings(root, game, this.signal);
    watchImports(element, Boolean(page), (file) => this.#import(file, false), this.signal);
    if (page) addEventListener("hashchange", () => this.#open(page.link()), { signal: this.signal });
    if (edition.folder) page?.keep(edition.folder);
    page?.followLanguage(language);
  }

  /**
   * Whether the edition, and the attributes that are read only at the start, are still the right ones.
   * @param {string} storageKey
   */
  fits(storageKey) {
    return !this.handedOver && storageKey === this.storageKey && this.#startedWith === this.#readOnce();
  }

  #readOnce() {
    return `${this.attribute("share-url")}\n${this.attribute("without")}`;
  }

  /**
   * @param {boolean} callFollows Whether the host is waiting to load a puzzle of its own.
   * @param {Uint8Array} [handedOver] By the shell before this one.
   */
  followAttributes(callFollows, handedOver) {
    const isFirst = !this.#attributes;
    const changed = this.#readAttributes().some((value, index) => value !== this.#attributes?.[index]);
    if (changed) this.#open(isFirst ? this.#page?.link() : undefined, callFollows, handedOver);
    // Focusing lays the page out, so it waits until the board is there.
    if (isFirst && this.#page?.takesFocus) this.game.focus();
    if (!isFirst) this.useLanguage();
    const theme = this.#element.getAttribute("theme");
    if (theme === this.#theme) return;
    markPageTheme(this.#element, this.#root);
    if (theme) this.game.theme(clipped(theme));
    this.#theme = theme;
  }

  /** @param {string} [chosen] Without one, only the site's or the browser's language may have changed. */
  async useLanguage(chosen) {
    const { language } = this;
    if (chosen) language.chosen = chosen;
    const hasChanged = await language.follow(this.#element, Boolean(this.#page)).catch(() => this.#notify(NOT_LOADED));
    if (!hasChanged || this.signal.aborted) return;
    Object.assign(this.#root, { lang: language.code, dir: language.say("{{language-direction}}") });
    this.#page?.followLanguage(language);
    this.game.reword();
  }

  /**
   * Undefined if it is missing or empty.
   * @param {string} name
   */
  attribute(name) {
    return clipped(this.#element.getAttribute(name) ?? "") || undefined;
  }

  #isDaily() {
    return this.#element.hasAttribute("daily") && this.attribute("daily") !== "false";
  }

  /** Those that choose the puzzle. */
  #readAttributes() {
    return [...["puzzle", "level", "size", "variant", "date", "seed"].map((name) => this.attribute(name)), this.#isDaily()];
  }

  /**
   * @param {string} [link]
   * @param {Uint8Array} [handedOver]
   */
  #open(link, callFollows = false, handedOver) {
    this.#attributes = this.#readAttributes();
    this.game.open(this.#isDaily(), link, callFollows, handedOver);
  }

  /** @param {string} text */
  load(text) {
    return this.call((ticket) => this.game.load(ticket, clipped(text)));
  }

  /**
   * @param {(ticket: number) => void} start
   * @returns {Promise<boolean | undefined>} True if the call must be made again, in the full edition.
   */
  call(start) {
    return new Promise((resolve, reject) => {
      this.#calls.set(++this.#lastTicket, { resolve, reject });
      start(this.#lastTicket);
    });
  }

  /** Saves, frees everything, and returns what storage refused. */
  close() {
    this.game.visible(false);
    const unsaved = this.game.unsaved();
    this.abandon("{{element-removed}}");
    this.game.free();
    return unsaved;
  }

  /**
   * Stops without calling into Rust.
   * @param {string} reason
   */
  abandon(reason) {
    this.#lifetime.abort();
    clearTimeout(this.#timer);
    this.stopWorker();
    for (const ticket of this.#calls.keys()) this.settle(ticket, this.language.say(reason));
  }

  #startWorker() {
    return (this.#worker ??= new WorkerClient(this.#edition, /** @type {ShadowRoot} */ (this.#element.shadowRoot)));
  }

  /**
   * @param {number} job
   * @param {Uint8Array} view A view of wasm memory, valid only during this call.
   * @param {boolean} toScanner
   */
  async send(job, view, toScanner) {
    // An event's listener may have removed the element since the job was made.
    if (this.signal.aborted) return;
    const message = view.slice();
    const answer = toScanner
      ? loadServices().then((services) => services.scan(this.#root, message, this.signal, this.#page))
      : this.#startWorker().run(message);
    const reply = await answer.catch(() => undefined);
    if (this.signal.aborted) return;
    if (reply) this.game.reply(job, reply);
    else this.game.workerFailed(job);
  }

  /**
   * @param {number} job One that needs the full edition.
   * @param {Uint8Array} view
   */
  async handOver(job, view) {
    const message = view.slice();
    // A game on the board keeps the worker that it has until the other is here. A first board waits for neither.
    const isHere = await Promise.all([loadFull(), this.signal.aborted || (this.game.state() && loadFullWorker())]).catch(() => {});
    if (this.signal.aborted || !this.game.awaits(job)) return;
    if (!isHere) return this.game.workerFailed(job);
    preferFull();
    this.handedOver = message;
    this.#restart();
    for (const { resolve } of this.#calls.values()) resolve(true);
  }

  stopWorker() {
    this.#worker?.stop();
    this.#worker = undefined;
  }

  /** @param {number} [ms] */
  wakeIn(ms) {
    const due = performance.now() + (ms ?? Infinity);
    // Most inputs leave the clock's next tick where it was.
    if (Math.abs(due - this.#due) < SAME_TIME_MS) return;
    clearTimeout(this.#timer);
    this.#due = due;
    if (ms === undefined) return;
    this.#timer = setTimeout(() => {
      this.#due = Infinity;
      this.game.wake();
    }, ms);
  }

  /**
   * @param {string} name
   * @param {string} [message]
   */
  emit(name, message) {
    if (name === "ready") {
      // Until this has come, every press is a plain click, nothing moves, and the game prints as it looks.
      import("./finishing.js").then(({ finish }) => finish(this, this.#element, this.#root), console.error);
      const warmUp = () => Promise.all([this.#startWorker().ready(), loadServices()]);
      // A failure here is met again, and reported, when a job needs the worker.
      setTimeout(() => this.signal.aborted || warmUp().catch(() => {}), IDLE_MS);
      if (this.#page?.takesFocus) this.game.focus();
    }
    this.#emit(name, message);
  }

  /**
   * @param {number} ticket
   * @param {string} [error]
   */
  settle(ticket, error) {
    const call = this.#calls.get(ticket);
    this.#calls.delete(ticket);
    if (error === undefined) call?.resolve();
    else call?.reject(new Error(error));
  }

  /**
   * @param {string} kind
   * @param {Uint32Array} cells
   */
  cue(kind, cells) {
    this.#root.dispatchEvent(new CustomEvent("cue", { detail: { kind, cells } }));
  }

  /** This frame's index in its parent, and so on up to the page. Empty outside a frame. */
  frame() {
    let place = "";
    for (let inner = /** @type {Window} */ (window); inner !== inner.parent; inner = inner.parent) {
      place += `:${Array.from({ length: inner.parent.length }, (_, index) => inner.parent[index]).indexOf(inner)}`;
    }
    return place;
  }

  /** @param {number} count */
  screensOpen(count) {
    this.#page?.followScreens(count, () => this.signal.aborted || this.game.back());
  }

  clearLink() {
    this.#page?.clearLink();
  }

  /** @param {number} source */
  pickFile(source) {
    this.#serve(async (services) => {
      const file = await services.pickFile(this.#root, source);
      if (file) this.#import(file, true);
    });
  }

  /**
   * @param {Blob} file
   * @param {boolean} wasPicked
   */
  #import(file, wasPicked) {
    this.#serve(async (services) => {
      const read = await services.readFile(this.#root, file);
      if (!this.signal.aborted) this.game.file(...read, wasPicked);
    });
  }

  /**
   * @param {"copy" | "share" | "download"} name
   * @param {[string, string]} texts
   */
  serve(name, ...texts) {
    this.#serve((services) => services[name](...texts));
  }

  /** @param {Element} pages */
  print(pages) {
    this.#serve((services) => services.print(Object.assign(pages, { lang: this.#root.lang, dir: this.#root.dir })));
  }

  /** @param {(services: Services) => Promise<import("./services.js").Outcome | void>} use */
  async #serve(use) {
    const outcome = await loadServices().then(use, () => NOT_LOADED);
    if (outcome) this.#notify(outcome);
  }

  /** @param {string} english */
  #notify(english) {
    if (!this.signal.aborted) this.game.notify(this.language.say(english));
  }
}
