// Follows the element's script in the embed page's code. A browser refuses a module from another site unless its host
// allows that, and then each game becomes a frame instead. This is not a module, so it is never refused.

if (!customElements.get("sudoku-game")) {
  const folder = new URL(".", /** @type {HTMLScriptElement} */ (document.currentScript).src);
  for (const game of document.querySelectorAll("sudoku-game")) {
    const query = new URLSearchParams([...game.attributes].map(({ name, value }) => [name, value]));
    const lang = game.closest("[lang]")?.getAttribute("lang");
    if (lang) query.set("lang", lang);
    const frame = { src: `${folder}?${query}`, title: "{{sudoku}}", width: "100%", height: "660", allow: "clipboard-write; web-share" };
    game.replaceWith(Object.assign(document.createElement("iframe"), frame));
  }
}
