// One game's language: which it is, its words, and what `Intl` knows of it. `browser/language.rs` is the other side.

import { download, once } from "./loader.js";

/**
 * @typedef {object} Words What `sudoku-languages` writes.
 * @property {(string | null)[]} patterns By the messages' numbers.
 * @property {Record<string, number>} numbers Of what scripts say, by its English.
 */

/** @type {Record<string, URL>} By their codes. The build spells each out, since a bundler finds a file no other way. */
const FILES = {};
const DAY_MS = 86_400_000;
/** The board has these figures in every language, and the archive this calendar. */
const AS_ON_THE_BOARD = "-u-nu-latn-ca-gregory";

/** @type {Record<string, () => Promise<Words>>} */
const loaders = {};

/** @param {string} code */
function load(code) {
  return (loaders[code] ??= once(async () => new Response(await download(FILES[code])).json()))();
}

/**
 * @param {Element | undefined} element
 * @returns {string | undefined} The nearest `lang`, through shadow trees.
 */
function langAround(element) {
  return element && (element.closest("[lang]")?.getAttribute("lang") ?? langAround(/** @type {ShadowRoot} */ (element.getRootNode()).host));
}

export class Language {
  code = "en";
  /** @type {string | undefined} What the player chose in Settings. */
  chosen;
  #locale = this.code;
  #asked = 0;
  /** @type {Words | undefined} */
  #words;
  /** @type {Record<string, any>} Each is slow to make. */
  #formats = {};

  /**
   * Changes to the first language that there is of the player's, the site's and the browser's. It stays as it is, and
   * rejects, if the words do not come.
   * @param {Element} element
   * @param {boolean} ownsPage Then the page's `lang` is only what this sets.
   * @returns {Promise<boolean>} Whether it has changed.
   */
  async follow(element, ownsPage) {
    const tags = [this.chosen, ownsPage ? element.getAttribute("lang") : langAround(element), ...navigator.languages, "en"];
    const parts = tags.map((tag) => tag?.toLowerCase().match(/^([a-z]{2,3})(?:[-_]([a-z]{2}))?\b/) ?? []);
    const wanted = parts.filter(([, code]) => code === "en" || FILES[code]);
    const [[, code]] = wanted;
    const region = wanted.find((tag) => tag[1] === code && tag[2])?.[2];
    const turn = ++this.#asked;
    const words = FILES[code] && (await load(code));
    const locale = (region ? `${code}-${region}` : code) + AS_ON_THE_BOARD;
    if (turn !== this.#asked || locale === this.#locale) return false;
    [this.code, this.#locale, this.#words, this.#formats] = [code, locale, words, {}];
    return true;
  }

  /** @param {string} english A message that the build has filled in. */
  say(english) {
    return this.pattern(this.#words?.numbers[english]) ?? english;
  }

  /** @param {string | number} [number] */
  pattern(number) {
    return this.#words?.patterns[Number(number)];
  }

  /** @param {number} number */
  plural(number) {
    return (this.#formats.plural ??= new Intl.PluralRules(this.code)).select(number);
  }

  /** @param {string} letter */
  capital(letter) {
    return letter.toUpperCase();
  }

  /** @param {number} number */
  number(number) {
    return (this.#formats.number ??= new Intl.NumberFormat(this.#locale)).format(number);
  }

  /**
   * @param {number} day Counted from 1970. It has no time zone, so it is written as its midnight in UTC.
   * @param {string} options Those of `Intl.DateTimeFormat`, as a query.
   */
  date(day, options) {
    this.#formats[options] ??= new Intl.DateTimeFormat(this.#locale, Object.fromEntries(new URLSearchParams(`${options}timeZone=UTC`)));
    return this.#formats[options].format(day * DAY_MS);
  }

  /** From 1 for Monday, which it is where the browser cannot tell. */
  firstWeekday() {
    const locale = /** @type {any} */ (new Intl.Locale(this.#locale));
    return (locale.getWeekInfo?.() ?? locale.weekInfo)?.firstDay ?? 1;
  }
}
