/**
 * Runs in the page. Says what of the game's screen is cut off, or spills out of its box or the window.
 * @param {Element} element
 */
export function misfits(element) {
  const within = element.shadowRoot.querySelector("dialog[open]") ?? element.shadowRoot.querySelector(".screen");
  const faults = new Set();
  const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const { data, parentElement: parent } = texts.currentNode;
    if (!data.trim() || !parent.checkVisibility() || parent.closest(".spoken, svg, .preview, option")) continue;
    // Beside a hint, a large board's pad scrolls.
    if (parent.closest(":not([data-pad=small]) > .screen [data-with-card] .pad")) continue;
    range.selectNode(texts.currentNode);
    const box = range.getBoundingClientRect();
    // A font's own box may be taller than its line.
    const slack = parseFloat(getComputedStyle(parent).fontSize) * 0.4;
    const say = (fault) => faults.add(`“${data}” ${fault}`);
    let scrolls = false;
    if (box.left < -1 || box.right > innerWidth + 1) say("leaves the window");
    for (let outer = parent; within.contains(outer); outer = outer.parentElement) {
      const { overflowX, overflowY, display } = getComputedStyle(outer);
      if (display === "inline" || display === "contents") continue;
      const { left, right, top, bottom } = outer.getBoundingClientRect();
      const holds = outer.matches("button, label, .panel, .notice, .header, .side") || overflowX !== "visible";
      scrolls ||= overflowY === "auto";
      if (holds && (box.left < left - 1 || box.right > right + 1)) say("is too wide");
      if (holds && !scrolls && (box.top < top - slack || box.bottom > bottom + slack)) say("is too tall");
    }
    if (!scrolls && box.bottom > innerHeight + slack) say("leaves the window");
    for (const { 0: word, index } of parent.closest("button, h2") ? data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}]+/gu) : []) {
      range.setStart(texts.currentNode, index);
      range.setEnd(texts.currentNode, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) say(`breaks “${word}”`);
    }
  }
  for (const body of within.querySelectorAll(".panel-body")) {
    if (body.clientHeight < Math.min(body.scrollHeight, 30)) faults.add(`“${body.parentElement.textContent}” has no room for its text`);
  }
  return [...faults];
}
