// Making and finding elements. Text only ever goes in as text.

/** @typedef {Record<string, string | number>} Attributes */

/** @param {string} id */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(...children);
  return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) =>
  filled(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {{figure: string}} kind The exporter drew its figure, and escaped any text in it. */
export function figure(kind) {
  const template = document.createElement("template");
  template.innerHTML = `<svg viewBox="-20 -60 40 60" aria-hidden="true">${kind.figure}</svg>`;
  return template.content;
}

/** @param {number} count */
export function starRow(count) {
  const stars = [1, 2, 3].map((star) => html("i", { class: star <= count ? "lit" : "" }, "★"));
  const label = `${count} of 3 stars`;
  return html("span", { class: "stars", role: "img", "aria-label": label }, ...stars);
}

/**
 * Unlike `disabled`, this leaves the keyboard's focus where it is.
 * @param {HTMLElement} button
 * @param {boolean} isEnabled
 */
export function enable(button, isEnabled) {
  button.setAttribute("aria-disabled", `${!isEnabled}`);
}

export function prefersStillness() {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
