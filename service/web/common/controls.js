// Buttons and forms.

import { html } from "./dom.js";
import { attempt, showError } from "./banners.js";

/** @import { Attributes, Child, OnPress } from "../types.js" */

export const isEnabled = (control) => control.getAttribute("aria-disabled") !== "true";

/**
 * Those that can be used now.
 * @param {Element} parent
 */
export const controlsIn = (parent) =>
  /** @type {HTMLElement[]} */ ([...parent.querySelectorAll("button, input, select")])
    .filter((each) => isEnabled(each) && !each.closest("[hidden]"));

/**
 * Not `disabled`, which would drop the focus of whoever is playing by keyboard.
 * @type {(control: Element, enabled: boolean) => void}
 */
export function enable(control, enabled) {
  control.setAttribute("aria-disabled", String(!enabled));
}

/** @type {(attributes: Attributes, onPress: OnPress, ...children: Child[]) => HTMLButtonElement} */
export function button(attributes, onPress, ...children) {
  const onclick = (event) => isEnabled(event.currentTarget) && attempt(() => onPress(event));
  return html("button", { type: "button", class: "button", onclick, ...attributes }, children);
}

/**
 * A button for what nobody means to do twice, so a double click counts once.
 * @type {typeof button}
 */
export function moveButton(attributes, onPress, ...children) {
  const onclick = (event) =>
    event.detail < 2 && isEnabled(event.currentTarget) && attempt(() => onPress(event));
  return button({ ...attributes, onclick }, null, children);
}

/**
 * A form that is not sent again while `onSubmit` is still at work.
 * @param {Attributes} attributes
 * @param {(event: SubmitEvent & { submitter: HTMLButtonElement }) => unknown} onSubmit
 * @param {...Child} children
 */
export function form(attributes, onSubmit, ...children) {
  async function onsubmit(event) {
    event.preventDefault();
    if (element.ariaBusy === "true") return;
    element.ariaBusy = "true";
    await attempt(() => onSubmit(event));
    element.ariaBusy = null;
  }
  const element = html("form", { onsubmit, ...attributes }, children);
  return element;
}

/** @type {(label: Child, attributes?: Attributes) => HTMLButtonElement} */
export function submitButton(label, attributes = {}) {
  const onclick = (event) => event.detail > 1 && event.preventDefault();
  return html("button", { class: "button primary", onclick, ...attributes }, label);
}

/** @type {(label: Child, control: Element, hint?: Child) => HTMLLabelElement} */
export function field(label, control, hint) {
  return html("label", { class: "field" },
    html("span", {}, label), control, hint && html("small", {}, hint));
}

/** @type {(checked?: boolean) => HTMLInputElement} */
export const checkbox = (checked) => html("input", { type: "checkbox", checked });

/** @type {typeof field} */
export function tick(label, box, hint) {
  return html("label", { class: "tick" },
    box, html("span", {}, label, hint && html("small", {}, hint)));
}

/**
 * For a name, a word or a seed, which a phone should not correct.
 * @type {(attributes?: Attributes) => HTMLInputElement}
 */
export function textBox(attributes = {}) {
  return html("input", { dir: "auto", autocomplete: "off", spellcheck: "false", ...attributes });
}

/** @type {(value: number | null, attributes?: Attributes) => HTMLInputElement} */
export function wholeNumber(value, attributes = {}) {
  return html("input", { type: "number", min: 1, required: true, value, ...attributes });
}

/** @type {(value: string | number, label: Child) => HTMLOptionElement} */
export const option = (value, label) => html("option", { value }, label);

/**
 * @param {Record<string, string>} labelsByValue
 * @param {string | number | boolean} [chosen]
 * @param {Attributes} [attributes]
 */
export function select(labelsByValue, chosen, attributes = {}) {
  const options = Object.entries(labelsByValue).map(([value, label]) =>
    html("option", { value, selected: value === String(chosen) }, label));
  return html("select", attributes, options);
}

/** Plain-http pages have no clipboard API, so there the text is selected and copied the old way. */
export async function copy(source, trigger) {
  getSelection().selectAllChildren(source);
  const copied = await navigator.clipboard?.writeText(source.textContent).then(
    () => true,
    () => false,
  );
  if (!copied && !document.execCommand("copy")) {
    showError("The browser would not copy the text. It is selected, for you to copy.");
    return;
  }
  trigger.textContent = "Copied";
  setTimeout(() => (trigger.textContent = "Copy"), 1500);
}

/** Some text with a button that copies it. `what` tells a screen reader one button from another. */
export function copyable(what, source) {
  const trigger = button({ class: "button small", "aria-label": `Copy ${what}` },
    () => copy(source, trigger), "Copy");
  return html("div", { class: "copyable" }, source, trigger);
}

export function download(blob, name) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
