// The <sudoku-game> element: its attributes, methods and lifetime. The game itself is Rust.

/** @typedef {import("./shell.js").Shell} Shell */
/** @typedef {import("./index.js").SudokuGame} Declared */

const LOAD_FAILED = "{{element-not-loaded}}";
const NEEDS_WASM = "{{element-needs-wasm}}";
const CRASHED = "{{element-crashed}}";

/** Nothing is imported statically, so that the element is there to say so when a file does not arrive. */
const loadScripts = () => Promise.all([import("./loader.js"), import("./shell.js")]);
/** @type {Awaited<ReturnType<typeof loadScripts>> | undefined} Kept, so that no frame or event falls within a restart. */
let scripts;
/** How long they may take before the element says so. It still starts if they come later. */
const SCRIPTS_PATIENCE_MS = 16_000;

/** Node has no elements, and imports this file when it renders a page on a server. */
const Base = globalThis.HTMLElement ?? Object;

function runsWasm() {
  try {
    // The smallest module there is: the magic word and a version.
    return Boolean(new WebAssembly.Module(Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0)));
  } catch {
    return false;
  }
}

/**
 * @param {ParentNode} root
 * @returns {Element[]} In order, those in open shadow trees included.
 */
function gamesIn(root) {
  return [...root.querySelectorAll("*")].flatMap((element) =>
    element.localName === "sudoku-game" ? element : element.shadowRoot ? gamesIn(element.shadowRoot) : [],
  );
}

/**
 * A name that is the same at the next visit: the game's id, or else its place. Shadow trees can repeat an id.
 * @param {Element} game
 */
function nameOnPage(game) {
  const place = gamesIn(document).filter(({ id }) => !game.id || id === game.id).indexOf(game);
  return game.id && place < 1 ? game.id : `${game.id}:${place}`;
}

/** @implements {Declared} */
export class SudokuGame extends Base {
  static observedAttributes = ["puzzle", "level", "size", "variant", "daily", "date", "seed", "theme", "lang", "without", "storage-key", "share-url"];
  /** @type {Set<SudokuGame>} */
  static #playing = new Set();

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
  /** @type {import("./language.js").Language | undefined} */
  #language;
  #scheduled = false;
  #announcedReady = false;
  #puzzlesAwaited = 0;

  get state() {
    return this.#shell?.game.state() ?? null;
  }

  /** @param {{ level?: string, size?: number, variant?: string }} [options] */
  async newGame({ level, size, variant } = {}) {
    await this.#askForPuzzle((shell) =>
      shell.call((ticket) => shell.game.newGame(ticket, level?.toString(), size?.toString(), variant?.toString())),
    );
  }

  /** @param {string} text */
  async load(text) {
    await this.#askForPuzzle((shell) => shell.load(String(text)));
  }

  async print() {
    (await this.#running()).game.print();
  }

  connectedCallback() {
    // A move takes an open dialog out of the top layer.
    const dialog = this.#shadow.querySelector("dialog");
    if (dialog?.open) {
      dialog.close();
      dialog.showModal();
    }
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
    if (!this.#shell) throw new Error(this.#say(this.isConnected ? (runsWasm() ? LOAD_FAILED : NEEDS_WASM) : "{{element-not-on-page}}"));
    return this.#shell;
  }

  /** @param {string} english */
  #say(english) {
    return this.#language?.say(english) ?? english;
  }

  /** @param {(shell: Shell) => ReturnType<Shell["call"]>} ask */
  async #askForPuzzle(ask) {
    do this.#puzzlesAwaited++;
    while (await ask(await this.#running().finally(() => this.#puzzlesAwaited--)));
  }

  /** Waits a moment, so that a move is not taken for a removal and several attributes change as one. */
  #schedule() {
    if (this.#scheduled) return;
    this.#scheduled = true;
    this.#settled = this.#settled
      .then(() => this.#update())
      .catch((error) => {
        console.error(error);
        if (runsWasm()) this.#showFailure(LOAD_FAILED, () => this.#schedule());
        else this.#showFailure(NEEDS_WASM);
      });
  }

  async #update() {
    this.#scheduled = false;
    const handedOver = this.#shell?.handedOver;
    const keepsFocus = handedOver && this.#shadow.activeElement;
    if (this.#shell && !(this.isConnected && this.#shell.fits(this.#storageKey()))) {
      this.#unsaved.set(this.#shell.storageKey, this.#shell.close());
      this.#forgetShell();
    }
    if (this.isConnected && !this.#shell) await this.#start();
    this.#shell?.followAttributes(this.#puzzlesAwaited > 0, handedOver);
    if (keepsFocus) this.#shell?.game.focus();
  }

  /**
   * @param {Promise<import("./editions.js").Edition>} loading
   * @param {Promise<CSSStyleSheet>} styles
   */
  async #prepare(loading, styles) {
    // The box takes its size as soon as the styles are here, before the larger download ends.
    const styled = styles.then((sheet) => {
      this.#shadow.adoptedStyleSheets = [sheet];
      this.#newRoot();
    });
    await Promise.allSettled([loading, styled]);
    const [edition] = await Promise.all([loading, styled]);
    this.#shadow.adoptedStyleSheets = [await styles, ...edition.styles];
    return edition;
  }

  #newRoot() {
    const root = Object.assign(document.createElement("div"), { className: "root", lang: this.#language?.code ?? "en", dir: this.#say("{{language-direction}}") });
    this.#shadow.replaceChildren(root);
    return root;
  }

  #loadScripts() {
    const patience = setTimeout(() => this.#showFailure(LOAD_FAILED), SCRIPTS_PATIENCE_MS);
    return loadScripts().finally(() => clearTimeout(patience));
  }

  async #start() {
    const [loader, { Language, Shell, instance, loadEdition, storedLanguage }] = (scripts ??= await this.#loadScripts());
    const page = loader.pages.get(this);
    const language = (this.#language ??= Object.assign(new Language(), { chosen: storedLanguage(this.#storageKey()) }));
    // The first board waits for its words, but a game in English is better than none.
    const worded = language.follow(this, Boolean(page)).catch(console.error);
    const loading = loadEdition(this, this.#storageKey(), page?.link());
    const edition = await this.#prepare(loading, loader.loadStyles()).finally(() => worded);
    if (!this.isConnected) return;
    const key = this.#storageKey();
    const emit = this.#emit.bind(this);
    const restart = () => this.#schedule();
    const shell = new Shell(edition, language, this, this.#newRoot(), key, this.#unsaved.get(key) ?? [], emit, restart, page);
    const crashed = () => {
      shell.abandon(CRASHED);
      this.#forgetShell();
      this.#showFailure(CRASHED);
    };
    instance.addEventListener("crash", crashed, { signal: shell.signal });
    this.#shell = shell;
    SudokuGame.#playing.add(this);
  }

  #forgetShell() {
    this.#shell = undefined;
    SudokuGame.#playing.delete(this);
  }

  #storageKey() {
    this.#defaultKey ??= `${location.pathname.replace(/index\.html$/, "")}#${nameOnPage(this)}`;
    // A game inserted before another gets the same default key, so it adds a + to keep their saves apart.
    const taken = [...SudokuGame.#playing].map((game) => game !== this && game.#shell?.storageKey);
    while (!this.#shell && taken.includes(this.#defaultKey)) this.#defaultKey += "+";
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

  /**
   * @param {string} message
   * @param {() => void} [tryAgain]
   */
  #showFailure(message, tryAgain) {
    const text = Object.assign(document.createElement("p"), { textContent: this.#say(message) });
    text.setAttribute("role", "alert");
    const box = Object.assign(document.createElement("div"), { className: "fatal" });
    const button = Object.assign(document.createElement("button"), { textContent: this.#say("{{try-again}}"), onclick: tryAgain });
    box.append(text, ...(tryAgain ? [button] : []));
    this.#newRoot().append(box);
    this.#emit("error", this.#say(message));
  }
}

if (globalThis.customElements && !customElements.get("sudoku-game")) customElements.define("sudoku-game", SudokuGame);
