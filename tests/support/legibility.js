// What a reader would miss on this page: text that is cut, and short words that are broken in two.
() => {
  const SLACK = 1.5;
  const faults = new Set();
  const range = document.createRange();
  const boxesOf = (node, from, to) => {
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()].filter((box) => box.width > 0.5);
  };

  // The boxes that cut this element's text, each with the sides on which it does. One that scrolls cuts nothing.
  function cutters(element) {
    const found = [];
    let [across, down] = [true, true];
    for (let each = element; each && (across || down); each = each.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(each);
      const cuts = (overflow) => overflow === "hidden" || overflow === "clip";
      const box = each === document.body ? new DOMRect(0, 0, innerWidth, innerHeight) : each.getBoundingClientRect();
      if (cuts(overflowX) || cuts(overflowY)) found.push({ box, across: across && cuts(overflowX), down: down && cuts(overflowY) });
      across &&= !["auto", "scroll"].includes(overflowX) || each.scrollWidth <= each.clientWidth;
      down &&= !["auto", "scroll"].includes(overflowY);
      if (position === "fixed" || each.matches("dialog")) break;
    }
    return found;
  }

  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.querySelector(".big-moment") ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const element = node.parentElement;
    const text = node.data.trim();
    if (!text || element.closest("svg, select, textarea, [data-excerpt]") || !element.checkVisibility({ visibilityProperty: true })) continue;
    const around = cutters(element);
    if (around.some(({ box }) => box.width <= 2 && box.height <= 2)) continue; // For screen readers only.
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    for (const line of boxesOf(node, 0, node.length)) {
      const spare = Math.max(0, line.height - size) / 2 + 0.1 * size + SLACK; // A line's box is taller than its letters.
      const isCut = ({ box, across, down }) =>
        (across && (line.left < box.left - SLACK || line.right > box.right + SLACK)) || (down && (line.top < box.top - spare || line.bottom > box.bottom + spare));
      if (around.some(isCut)) faults.add(`cut: “${text.slice(0, 60)}” in ${element.localName}.${element.className}`);
    }
    for (const word of node.data.matchAll(/(?<![\p{L}\d/])\p{L}{2,12}(?![\p{L}\d/])/gu)) {
      const lines = new Set(boxesOf(node, word.index, word.index + word[0].length).map((box) => Math.round(box.top / 4)));
      if (lines.size > 1) faults.add(`broken: “${word[0]}” in ${element.localName}.${element.className}`);
    }
  }
  return [...faults];
}
