// Any JSON that a game shows its player, laid out to be read.

import { figure, html } from "../common/dom.js";
import { labelOf } from "../common/words.js";

const NOTHING = "—";

const isPlain = (value) => value === null || typeof value !== "object";

export function textOf(value) {
  if (typeof value === "boolean") return value ? "Yes" : "No";
  return value === null || value === "" ? NOTHING : String(value);
}

/** On one line, for a button or a menu. */
export function inWords(value) {
  return isPlain(value) ? textOf(value) : Object.values(value).map(inWords).join(" ") || NOTHING;
}

export function readable(value) {
  if (isPlain(value)) return html("bdi", {}, textOf(value));
  if (Object.keys(value).length === 0) return NOTHING;
  if (Array.isArray(value)) {
    return html("ol", { class: value.every(isPlain) ? "items" : "rows" },
      value.map((item) => html("li", {}, readable(item))));
  }
  return html("dl", { class: "facts" },
    Object.entries(value).map(([name, part]) => figure(labelOf(name), readable(part))));
}
