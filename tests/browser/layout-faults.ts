/** Runs in the page, and lists what is wrong with the layout of the screen that is up. */
export function layoutFaults() {
  const SLACK = 1;
  const faults = [];
  const report = (node, fault) =>
    faults.push(`${fault}: ${node.className || node.localName} "${node.textContent.slice(0, 30)}"`);
  const isShown = (node) => node.checkVisibility({ visibilityProperty: true }) && !node.closest(".unseen");
  const all = (selector) => [...document.querySelectorAll(selector)].filter(isShown);
  const isScroller = (node) => getComputedStyle(node).overflowY === "auto";
  const scrollerOf = (node) => (node === null || isScroller(node) ? node : scrollerOf(node.parentElement));
  const holds = (outer, inner) =>
    inner.left >= outer.left - SLACK &&
    inner.right <= outer.right + SLACK &&
    inner.top >= outer.top - SLACK &&
    inner.bottom <= outer.bottom + SLACK;

  /** All that a box can show, with what scrolling brings into view. */
  const reach = (node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    if (node.matches(".tabs") && getComputedStyle(node).overflowX === "auto")
      return { left: left - node.scrollLeft, right: left - node.scrollLeft + node.scrollWidth, top, bottom };
    if (!isScroller(node)) return { left, right, top, bottom };
    return { left, right, top: top - node.scrollTop, bottom: top - node.scrollTop + node.scrollHeight };
  };

  /** A seed or a nickname may end in an ellipsis. */
  const isCutShort = (node) => getComputedStyle(node).textOverflow === "ellipsis";
  const lines = all(":is(#screens, #overlays) *")
    .filter((node) => !isCutShort(node) && !isCutShort(node.parentElement))
    .flatMap((node) =>
      [...node.childNodes]
        .filter((child) => child instanceof Text)
        .flatMap((text) => {
          const range = document.createRange();
          range.selectNode(text);
          return [...range.getClientRects()].map((box) => ({ node, box }));
        }),
    );
  const boxesOf = (selector) => all(selector).map((node) => ({ node, box: node.getBoundingClientRect() }));
  const targets = boxesOf("#screens :is(button, input, .step)");
  const panels = boxesOf("#screens .panel");

  const HOLDERS = "button, .field, .tabs, li, .panel, .notice, .scrolls, .screen, #overlays";
  for (const { node, box } of lines)
    if (!holds(reach(node.closest(HOLDERS)), box)) report(node, "clipped text");
  for (const { node, box } of [...targets, ...panels])
    if (!holds(reach(node.parentElement.closest(HOLDERS)), box)) report(node, "sticks out");
  for (const node of all(".screen, .scrolls"))
    if (node.scrollWidth > node.clientWidth + SLACK) report(node, "too wide");

  // Things in different scrollers, or on different layers, pass over each other by design.
  const layerOf = (node) => node.closest(".outcome, #overlays") ?? scrollerOf(node.parentElement);
  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  for (const group of [lines, targets, panels])
    for (const [index, one] of group.entries())
      for (const other of group.slice(index + 1))
        if (overlap(one.box, other.box) && layerOf(one.node) === layerOf(other.node))
          report(one.node, `overlaps "${other.node.textContent.slice(0, 20)}"`);

  for (const { node, box } of targets)
    if (Math.min(box.width, box.height) < 43.9) report(node, "small target");
  const fontSize = (node) => Number.parseFloat(getComputedStyle(node).fontSize);
  for (const node of all('input[type="text"]')) if (fontSize(node) < 16) report(node, "small field text");
  for (const { node } of lines) {
    const scale = (fontSize(node) * devicePixelRatio) / 8;
    if (Math.abs(scale - Math.round(scale)) > 0.01) report(node, "blurred text");
  }

  const focused = document.activeElement;
  if (targets.length > 0 && !focused.closest("#screens")) faults.push("nothing has the focus");
  else if (focused.matches("button, input, .field")) {
    const view = scrollerOf(focused.parentElement).getBoundingClientRect();
    const box = focused.getBoundingClientRect();
    if (!holds(view, box) && box.height < view.height) report(focused, "focus out of view");
  }
  return [...new Set(faults)];
}
