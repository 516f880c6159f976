/** Builds elements. Strings become text nodes, so nothing that is shown can be run. */

/** @typedef {Record<string, string | number>} Attributes */
/** @typedef {Node | string} Child */

/**
 * Creates an HTML element.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * Creates an SVG element.
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * What each element was last given. The page cannot say, since a translator may have rewritten it.
 * @type {WeakMap<Element, Element>}
 */
const lastGiven = new WeakMap();

/**
 * Sets an element's text if it has changed, so that a screen reader does not lose its place.
 * Nothing else may set that element's text.
 * @param {Element} element
 * @param {string} text
 * @returns {boolean} Whether it had changed.
 */
export function setText(element, text) {
  return setChildren(element, text);
}

/**
 * Sets an element's children if they have changed. Listeners are not compared, so must not vary.
 * @param {Element} element
 * @param {Child[]} children
 * @returns {boolean} Whether they had changed.
 */
export function setChildren(element, ...children) {
  const copies = children.map((child) => (child instanceof Node ? child.cloneNode(true) : child));
  const given = html("div", {}, ...copies);
  if (given.isEqualNode(lastGiven.get(element) ?? null)) return false;
  lastGiven.set(element, given);
  element.replaceChildren(...children);
  return true;
}

/**
 * A name that somebody chose. It is not translated, and never reorders the text around it.
 * @param {string} name
 * @param {Attributes} [attributes]
 */
export function chosenName(name, attributes = {}) {
  return html("bdi", { ...attributes, translate: "no" }, name);
}

/**
 * Gives an element its attributes and children.
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}
