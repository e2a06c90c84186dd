// One running game: the Rust handle, and what it asks of the browser. `browser/shell.rs` is the other side.

import { once } from "./loader.js";
import { Handle } from "./sudoku-page.js";
import { clipped, watchSurroundings } from "./surroundings.js";

/** @typedef {[puzzle: string, level: string, size: string, seed: string, daily: boolean]} Asked */

/** How long after the first board the engine is fetched, if nothing has needed it sooner. */
const IDLE_MS = 600;
const SAME_TIME_MS = 8;
const SERVICES_FAILED = "That could not be loaded. Check your connection and reload.";

const loadClient = once(() => import("./engine-client.js"));
const loadServices = once(() => import("./services.js"));

/**
 * The page that opens a shared link.
 * @param {HTMLElement} element
 */
function siteOf(element) {
  // A bundler renames this file and leaves the stand-alone page behind.
  const beside = import.meta.url.match(/^(.*\/)shell\.js$/)?.[1].concat("index.html");
  const link = Object.assign(document.createElement("a"), { href: element.getAttribute("share-url") || beside || "" });
  return link.href.split("#")[0];
}

export class Shell {
  #lifetime = new AbortController();
  signal = this.#lifetime.signal;
  /** @type {Map<number, { resolve: (value?: undefined) => void, reject: (error: Error) => void }>} */
  #calls = new Map();
  #lastTicket = 0;
  /** @type {number | undefined} */
  #timer;
  #due = Infinity;
  /** @type {import("./engine-client.js").EngineClient | undefined} */
  #engine;
  /** @type {Asked | undefined} */
  #asked;
  /** @type {string | null} */
  #theme = null;
  #shareUrl;
  #element;
  #page;
  #emit;

  /**
   * @param {HTMLElement} element
   * @param {HTMLElement} root
   * @param {string} storageKey
   * @param {string[]} unsaved
   * @param {(name: string, message?: string) => void} emit
   * @param {import("./loader.js").Page} [page]
   */
  constructor(element, root, storageKey, unsaved, emit, page) {
    this.#element = element;
    this.#page = page;
    this.#emit = emit;
    this.storageKey = storageKey;
    this.#shareUrl = element.getAttribute("share-url");
    const site = page ? location.href.split(/[?#]/)[0] : siteOf(element);
    const game = Handle.mount(root, this, storageKey, site, unsaved);
    if (!game) throw new Error("This browser has no canvas.");
    this.game = game;
    watchSurroundings(element, root, game, Boolean(page), this.signal);
    if (page) addEventListener("hashchange", () => this.#ask(page.link()), { signal: this.signal });
    if (page?.takesFocus) game.focus();
  }

  /**
   * Whether the attributes that are read only at the start are unchanged.
   * @param {string} storageKey
   */
  fits(storageKey) {
    return storageKey === this.storageKey && this.#shareUrl === this.#element.getAttribute("share-url");
  }

  followAttributes() {
    const changed = this.#attributes().some((value, index) => value !== this.#asked?.[index]);
    if (changed) this.#ask(this.#asked ? undefined : this.#page?.link());
    const theme = this.#element.getAttribute("theme");
    if (theme !== this.#theme && !/^(auto|light|dark)?$/.test(theme ?? "")) {
      const message = `“${theme?.slice(0, 40)}” is not a theme. Use auto, light or dark.`;
      this.game.notice(message);
      this.#emit("error", message);
    }
    this.#theme = theme;
  }

  /** @returns {Asked} */
  #attributes() {
    const text = (/** @type {string} */ name) => clipped(this.#element.getAttribute(name) ?? "");
    const daily = this.#element.hasAttribute("daily") && text("daily") !== "false";
    return [text("puzzle"), text("level"), text("size"), text("seed"), daily];
  }

  /** @param {string} [link] */
  #ask(link) {
    this.#asked = this.#attributes();
    this.game.ask(...this.#asked, link);
  }

  /** @param {string} text */
  load(text) {
    return this.call((ticket) => this.game.load(ticket, clipped(text)));
  }

  /**
   * @param {(ticket: number) => void} start
   * @returns {Promise<void>}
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
    this.abandon("The game was taken off the page.");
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
    this.stopEngine();
    for (const ticket of this.#calls.keys()) this.settle(ticket, reason);
  }

  async #startEngine() {
    const { EngineClient } = await loadClient();
    this.signal.throwIfAborted();
    return (this.#engine ??= new EngineClient(/** @type {ShadowRoot} */ (this.#element.shadowRoot)));
  }

  /**
   * @param {number} id
   * @param {Uint8Array} view A view of wasm memory, valid only during this call.
   */
  async send(id, view) {
    const job = view.slice();
    const reply = await this.#startEngine()
      .then((engine) => engine.run(job))
      .catch(() => new Uint8Array());
    if (!this.signal.aborted) this.game.reply(id, reply);
  }

  stopEngine() {
    this.#engine?.stop();
    this.#engine = undefined;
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
      const warmUp = () => Promise.all([this.#startEngine().then((engine) => engine.ready()), loadServices()]);
      // A failure here is met again, and reported, when a job needs the engine.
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

  clearLink() {
    this.#page?.clearLink();
  }

  #services() {
    return loadServices().catch(() => void (this.signal.aborted || this.game.notice(SERVICES_FAILED)));
  }

  async pickFile() {
    const bytes = await (await this.#services())?.pickFile();
    if (bytes && !this.signal.aborted) this.game.file(bytes, true);
  }

  /**
   * @param {"copy" | "share" | "download" | "print"} name
   * @param {string & Element} first
   * @param {string} second
   */
  async serve(name, first, second) {
    const outcome = await (await this.#services())?.[name](first, second);
    if (outcome && !this.signal.aborted) this.game.notice(outcome);
  }
}
