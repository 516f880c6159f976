// Lists what is wrong with the layout of the page, or of its open dialog.
(surname) => {
  const SLACK = 1.5;
  const LEAST_OF_A_NAME_EM = 3;
  // A line of Chinese or Japanese may end at any letter, so theirs make no word.
  const WORD = /[[\p{L}\p{M}]--[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}]]+/gv;
  const problems = new Set();
  const root = document.querySelector("dialog[open]") ?? document.querySelector("main");
  const width = document.documentElement.clientWidth;
  const style = getComputedStyle;
  const isDrawn = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) &&
    !element.closest(".visually-hidden");

  if (document.documentElement.scrollWidth > width) problems.add("overflow: the page");
  for (const box of root.querySelectorAll(".glass, .button, input, select")) {
    const { left, right } = box.getBoundingClientRect();
    if (isDrawn(box) && (left < -SLACK || right > width + SLACK)) {
      problems.add(`overflow: .${box.className}`);
    }
  }

  const lines = [];
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const [text, parent] = [node.data.trim().slice(0, 30), node.parentElement];
    if (!text || !isDrawn(parent) || parent.closest("select")) continue;
    const isName = parent.closest("[translate=no]") !== null;
    if (node.data.includes(surname) && !isName) problems.add(`translatable: ${text}`);
    const em = parseFloat(style(parent).fontSize);
    const range = new Range();

    for (const { 0: word, index } of isName ? [] : node.data.matchAll(WORD)) {
      range.setStart(node, index);
      range.setEnd(node, index + word.length);
      // A word that changes direction is in several pieces, even on one line.
      const tops = [...range.getClientRects()].map(({ top }) => top);
      if (Math.max(...tops) - Math.min(...tops) > em / 2) problems.add(`broken word: ${word}`);
    }

    range.selectNodeContents(node);
    for (const [number, rect] of [...range.getClientRects()].entries()) {
      // A line's box is taller than its letters, and neighbours' boxes may lap.
      const middle = (rect.top + rect.bottom) / 2;
      let [left, right, top, bottom] = [rect.left, rect.right, middle - 0.4 * em, middle + 0.4 * em];
      let scrolls = false;
      for (let box = parent; box !== root.parentElement && top < bottom; box = box.parentElement) {
        const { overflowX, overflowY, display } = style(box);
        const edge = box.getBoundingClientRect();
        const clips = overflowX !== "visible" && display !== "inline";
        if (!clips && !box.matches(".glass, .button, .tally, .chip, th, td, .projector")) continue;
        scrolls ||= overflowY === "auto";
        const wide = left < edge.left - SLACK || right > edge.right + SLACK;
        const tall = top < edge.top - SLACK || bottom > edge.bottom + SLACK;
        if (clips) {
          [left, right] = [Math.max(left, edge.left), Math.min(right, edge.right)];
          [top, bottom] = [Math.max(top, edge.top), Math.min(bottom, edge.bottom)];
        }
        // A name may be cut short, so long as enough is left to know it by.
        const isShortened = clips && isName && (number > 0 || right - left >= LEAST_OF_A_NAME_EM * em);
        if ((wide || (tall && !scrolls)) && !isShortened) {
          problems.add(`${clips ? "clipped" : "overflow"}: ${text}`);
        }
      }
      lines.push({ node, text, left, right, top, bottom });
    }
  }

  // These lie over other text by design, on a ground of their own.
  const layerOf = ({ node }) => node.parentElement.closest(".tray, .sheet thead");
  for (const [index, a] of lines.entries()) {
    for (const b of lines.slice(0, index)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.node !== b.node && across > SLACK && down > SLACK && layerOf(a) === layerOf(b)) {
        problems.add(`overlap: ${b.text} / ${a.text}`);
      }
    }
  }

  // Forced colours drop backgrounds and shadows, so only a border or an outline is sure to show.
  const isOutlined = (element) => style(element).outlineStyle !== "none";
  const hasBorder = (element) => parseFloat(style(element).borderTopWidth) > 0;
  if (![...root.querySelectorAll(".aimed")].every(isOutlined)) problems.add("invisible: the aim");
  if (matchMedia("(forced-colors: active)").matches) {
    if (![...root.querySelectorAll(".cell")].every(hasBorder)) problems.add("invisible: the grid");
    if (![...root.querySelectorAll(".in-play")].every(isOutlined)) {
      problems.add("invisible: the next board");
    }
  }
  return [...problems];
};
