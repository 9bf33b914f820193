/** Building pages from data. Strings always become text nodes, never markup. */

/** @typedef {Node | string | number | false | null | undefined} Leaf */
/** @typedef {Leaf | Leaf[] | (Leaf | Leaf[])[]} Child */
/**
 * Attributes by name. `onclick` and its kin take a listener, and `style` takes an object.
 * `null`, `undefined` and `false` leave an attribute out, except that `aria-*` spells its booleans.
 * @typedef {Record<string, string | number | boolean | null | undefined
 *   | ((event: any) => unknown) | Record<string, string | number>>} Attributes
 */

const SVG_NAMESPACE = "http://www.w3.org/2000/svg";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(assign(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(assign(document.createElementNS(SVG_NAMESPACE, tag), attributes), ...children);
}

/**
 * Replace what a node holds. Lists are flattened; `false`, `null` and `undefined` are skipped.
 * @template {Element} Parent
 * @param {Parent} parent
 * @param {...Child} children
 */
export function fill(parent, ...children) {
  const leaves = children.flat(2).filter((child) => child !== false && child != null);
  parent.replaceChildren(...leaves.map((leaf) => (leaf instanceof Node ? leaf : String(leaf))));
  return parent;
}

/**
 * Redraw without losing the keyboard's place: focus returns to the element with the same `data-key`.
 * @param {() => void} draw
 */
export function keepingFocus(draw) {
  const key = document.activeElement?.getAttribute("data-key");
  draw();
  if (!key || document.activeElement?.getAttribute("data-key") === key) return;
  const twin = document.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (twin instanceof HTMLElement || twin instanceof SVGElement)
    twin.focus({ preventScroll: true });
}

/** @param {string} id */
export function byId(id) {
  const node = document.getElementById(id);
  if (!node) throw new Error(`The page has no element "${id}".`);
  return node;
}

/**
 * @template {HTMLElement | SVGElement} Target
 * @param {Target} node
 * @param {Attributes} attributes
 */
function assign(node, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value == null) continue;
    if (typeof value === "function") node.addEventListener(name.slice(2), value);
    else if (typeof value === "object") {
      for (const [key, setting] of Object.entries(value)) node.style.setProperty(key, `${setting}`);
    } else if (typeof value !== "boolean" || name.startsWith("aria-")) {
      node.setAttribute(name, String(value));
    } else if (value) node.setAttribute(name, "");
  }
  return node;
}
