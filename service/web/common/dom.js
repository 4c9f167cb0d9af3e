// Making elements. Text only ever becomes text nodes, so nothing typed is read as HTML.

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

export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replaces an element's children. Lists are flattened, and `false` and `null` left out. */
export function put(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((c) => c !== false && c != null));
}

/** Sets CSS custom properties, since the content security policy forbids `style` attributes. */
export function setVars(element, vars) {
  for (const [name, value] of Object.entries(vars)) element.style.setProperty(`--${name}`, value);
}

export function card(title, ...children) {
  return html("section", { class: "card" }, html("h2", {}, title), children);
}

/** One labelled value of a `dl`. */
export function figure(label, value, attributes = {}) {
  return html("div", {}, html("dt", {}, label), html("dd", attributes, value));
}
