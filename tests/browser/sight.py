"""Whether things on the table page can really be seen and pressed."""

SMALL_PHONE = {"width": 360, "height": 600}
ISLAND = (".target .glow", ".sprites .chip", ".sprites .piece")
# A lesson about the standing wish takes the place of the switch beside the question.
BUTTONS = ".prompt button:not(.switch)"
DECISION = (".prompt p", BUTTONS, ".hand .fan:not(.developments) .tile", ".throw")

# Some things let taps through, so boxes are compared as well as asking what a tap would hit.
OUT_OF_SIGHT = """(selectors) => {
  const covers = [...document.querySelectorAll(
    ".bar, .player, .aids button, .throw, #drawer button, .glance, .slip, .prompt, .dock, .deal"
  )];
  const host = document.querySelector("dialog[open]") ?? document;
  const name = (node) => node.closest("[data-key], [data-sprite]")?.outerHTML.slice(0, 150) ?? "";
  function fault(node) {
    const box = node.getBoundingClientRect();
    if (!box.width) return node.childNodes.length && "is not drawn";
    if (box.top < 0 || box.left < 0 || box.bottom > innerHeight + 1 || box.right > innerWidth + 1)
      return "is off the screen";
    // The corners of a hexagon's box are empty.
    const inset = box.width * (node.matches("path.glow") ? 0.15 : 0) + 1;
    const cover = covers.find((other) => {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      return host.contains(other) && !other.contains(node) && !node.contains(other) &&
        left < box.right - inset && right > box.left + inset &&
        top < box.bottom - inset && bottom > box.top + inset;
    });
    if (cover) return `lies under .${cover.className || cover.parentNode.className}`;
    const hit = document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2)
      .find((one) => !one.matches(".press-shield"));
    const own = node.closest(".target, .board, .sea, p") ?? node;
    return !own.contains(hit) && `is behind ${hit.outerHTML.slice(0, 80)}`;
  }
  const faults = selectors.flatMap((selector) =>
    [...document.querySelectorAll(selector)].flatMap((node) => {
      const found = fault(node);
      return found ? `${selector} ${found}: ${name(node)}` : [];
    }));
  const page = document.documentElement;
  if (page.scrollHeight > innerHeight + 1 || page.scrollWidth > innerWidth)
    faults.push("It scrolls");
  return faults;
}"""


def out_of_sight(page, *selectors):
    """What is wrong with each match that is covered, clipped or off the screen."""
    return page.evaluate(OUT_OF_SIGHT, selectors)


OVERFLOWING = """() => {
  const host = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  // A table's title has an ellipsis for several variants at once, in English too.
  const EXEMPT = "svg, .visually-hidden, .bar h1";
  const words = document.createTreeWalker(host, NodeFilter.SHOW_TEXT), range = new Range();
  const faults = document.documentElement.scrollWidth > screen.width ? ["It scrolls sideways"] : [];
  while (words.nextNode()) {
    const text = words.currentNode, parent = text.parentElement;
    if (!text.data.trim() || !parent.checkVisibility() || parent.closest(EXEMPT)) continue;
    range.selectNode(text);
    const { left, right } = range.getBoundingClientRect();
    for (let node = parent; node; node = node.parentElement) {
      const { overflowX, position } = getComputedStyle(node), box = node.getBoundingClientRect();
      // What scrolls on purpose, is there for screen readers, or is pinned on, may stick out.
      if ((overflowX === "auto" && !node.matches(".dialog-body")) || box.width < 2) break;
      const holds = overflowX !== "visible" || node.matches("button, .button, .card, html");
      if (holds && (left < box.left - 1 || right > box.right + 1)) {
        faults.push(`"${text.data}" overflows ${node.localName}.${node.className}`);
        break;
      }
      if (position === "absolute") break;
    }
  }
  return faults;
}"""


def overflowing(page):
    """The text that is cut off, or that sticks out of its button, its card or the screen."""
    return page.evaluate(OVERFLOWING)
