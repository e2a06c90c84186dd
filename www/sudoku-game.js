// The <sudoku-game> element: its attributes, methods and lifetime. The game itself is Rust.

import { instance, loadModule, loadStyles, pages } from "./loader.js";
import { Shell } from "./shell.js";

const LOAD_FAILED = "Sudoku could not be loaded. Check your connection and reload the page.";
const CRASHED = "Sudoku has stopped because of a fault. Reload the page to carry on from your last saved move.";

export class SudokuGame extends HTMLElement {
  static observedAttributes = ["puzzle", "level", "size", "daily", "seed", "storage-key"];

  #shadow = this.attachShadow({ mode: "open" });
  /** @type {Shell | undefined} */
  #shell;
  /** @type {Promise<void>} */
  #settled = Promise.resolve();
  /** @type {string | undefined} */
  #defaultKey;
  /**
   * What storage refused, kept while the element is off the page.
   * @type {Map<string, string[]>}
   */
  #unsaved = new Map();
  #announcedReady = false;

  get state() {
    return this.#shell?.game.state() ?? null;
  }

  /** @param {{ level?: string, size?: number }} [options] */
  async newGame({ level, size } = {}) {
    const shell = await this.#running();
    return shell.call((ticket) => shell.game.generate(ticket, String(level ?? ""), String(size ?? "")));
  }

  /** @param {string} text */
  async load(text) {
    const shell = await this.#running();
    return shell.call((ticket) => shell.game.load(ticket, String(text)));
  }

  connectedCallback() {
    this.#schedule();
  }

  disconnectedCallback() {
    this.#schedule();
  }

  attributeChangedCallback() {
    this.#schedule();
  }

  async #running() {
    await this.#settled;
    if (!this.#shell) throw new Error(this.isConnected ? LOAD_FAILED : "The game is not on a page.");
    return this.#shell;
  }

  /** Waits a moment, so that a move is not taken for a removal and several attributes change as one. */
  #schedule() {
    this.#settled = this.#settled
      .then(() => this.#update())
      .catch((error) => {
        console.error(error);
        this.#showFailure(LOAD_FAILED);
      });
  }

  async #update() {
    if (this.isConnected && !this.#shell) await this.#prepare();
    if (this.#shell && (!this.isConnected || this.#shell.storageKey !== this.#storageKey())) {
      this.#unsaved.set(this.#shell.storageKey, this.#shell.close());
      this.#shell = undefined;
    }
    if (!this.isConnected) return;
    this.#shell ??= this.#start();
    this.#shell.followAttributes();
  }

  async #prepare() {
    const loading = loadModule();
    // The box takes its size as soon as the styles are here, before the larger download ends.
    const styled = loadStyles().then((sheet) => {
      this.#shadow.adoptedStyleSheets = [sheet];
      this.#newRoot();
    });
    await Promise.allSettled([loading, styled]);
    await Promise.all([loading, styled]);
  }

  #newRoot() {
    const root = Object.assign(document.createElement("div"), { className: "root", lang: "en" });
    this.#shadow.replaceChildren(root);
    return root;
  }

  #start() {
    const key = this.#storageKey();
    const emit = this.#emit.bind(this);
    const shell = new Shell(this, this.#newRoot(), key, this.#unsaved.get(key) ?? [], emit, pages.get(this));
    const crashed = () => {
      shell.abandon(CRASHED);
      this.#shell = undefined;
      this.#showFailure(CRASHED);
    };
    instance.addEventListener("crash", crashed, { signal: shell.signal });
    return shell;
  }

  #storageKey() {
    const place = () => [.../** @type {Document} */ (this.getRootNode()).querySelectorAll("sudoku-game")].indexOf(this);
    this.#defaultKey ??= `${location.pathname.replace(/index\.html$/, "")}#${this.id || place()}`;
    return this.getAttribute("storage-key") || this.#defaultKey;
  }

  /**
   * @param {string} name
   * @param {string} [message]
   */
  #emit(name, message) {
    if (name === "ready" && this.#announcedReady) return;
    this.#announcedReady ||= name === "ready";
    const detail = message === undefined ? this.state : { message };
    this.dispatchEvent(new CustomEvent(`sudoku-${name}`, { detail, bubbles: true, composed: true }));
  }

  /** @param {string} message */
  #showFailure(message) {
    const text = Object.assign(document.createElement("p"), { className: "fatal", textContent: message });
    text.setAttribute("role", "alert");
    this.#newRoot().append(text);
    this.#emit("error", message);
  }
}

if (!customElements.get("sudoku-game")) customElements.define("sudoku-game", SudokuGame);
