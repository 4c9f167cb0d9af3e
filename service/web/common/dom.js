// Making elements. Text only ever becomes text nodes, so nothing typed is read as HTML.

/** @import { Attributes, Child, Vars } from "../types.js" */

function nodesOf(child) {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  return child === false || child == null ? [] : [child];
}

function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "vars") setVars(element, value);
    else if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  put(element, children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...Child} children
 * @returns {SVGElementTagNameMap[Tag]}
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/**
 * Replaces an element's children. Lists are flattened, and `false` and `null` left out.
 * @type {(element: Element, ...children: Child[]) => void}
 */
export function put(element, ...children) {
  element.replaceChildren(...nodesOf(children));
}

/**
 * Sets CSS custom properties, since the content security policy forbids `style` attributes.
 * @type {(element: HTMLElement | SVGElement, vars: Vars) => void}
 */
export function setVars(element, vars) {
  for (const [name, value] of Object.entries(vars)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

/** @type {(title: Child, ...children: Child[]) => HTMLElement} */
export function card(title, ...children) {
  return html("section", { class: "card" }, html("h2", {}, title), children);
}

/**
 * One labelled value of a `dl`.
 * @type {(label: Child, value: Child, attributes?: Attributes) => HTMLElement}
 */
export function figure(label, value, attributes = {}) {
  return html("div", {}, html("dt", {}, label), html("dd", attributes, value));
}
