// Form fields for the properties of a JSON Schema: a game's options, or the body of a move.
//
// An input is { element, value() }. A field that is left empty has no value, so that the API's own
// default holds.

import { Refusal } from "../common/banners.js";
import { checkbox, field, option, textBox, tick } from "../common/controls.js";
import { html } from "../common/dom.js";
import { labelOf } from "../common/words.js";
import { textOf } from "./state.js";

// A model can hold itself, so anything deeper is typed as JSON.
const DEEPEST = 3;

/** A schema with its reference followed, and with any choice of null taken out. */
export function resolved(schema, root) {
  const { $ref, anyOf, ...own } = schema;
  if ($ref) return { ...resolved(root.$defs[$ref.split("/").at(-1)], root), ...own };
  const forms = anyOf?.filter(({ type }) => type !== "null");
  if (forms?.length === 1) return { ...resolved(forms[0], root), ...own };
  return "const" in schema ? { ...own, enum: [schema.const] } : own;
}

const isNumber = ({ type }) => type === "integer" || type === "number";

export const choiceLabel = (choice) => labelOf(textOf(choice));

function choiceControl({ enum: choices, default: usual }, start, required) {
  const control = html("select", {},
    !required && usual == null && option("", "Not set"),
    choices.map((choice, at) => option(at, choiceLabel(choice))));
  const chosen = choices.indexOf(start ?? usual);
  if (chosen >= 0) control.value = chosen;
  return [control, () => choices[control.value]];
}

function numberControl(schema, attributes) {
  const step = schema.type === "integer" ? 1 : "any";
  const { minimum: min, maximum: max } = schema;
  const control = html("input", { type: "number", step, min, max, ...attributes });
  return [control, () => (control.value === "" ? undefined : control.valueAsNumber)];
}

function jsonOr(text, otherwise) {
  try {
    return JSON.parse(text);
  } catch {
    return otherwise(text);
  }
}

/** How typed text becomes a value and a value text, with a hint where the form is not obvious. */
function notation(schema, root, label) {
  if (schema.type === "string" || schema.enum) return { read: String, write: String };
  if (isNumber(schema)) return { read: Number, write: String };
  const item = schema.items && resolved(schema.items, root);
  if (item && (item.type === "string" || isNumber(item))) {
    const readItem = (text) => (item.type === "string" ? text : jsonOr(text, String));
    const parts = (text) => text.split(",").map((part) => part.trim()).filter(Boolean);
    const among = item.enum ? ` Choose from ${item.enum.join(", ")}.` : "";
    const hint = `Put commas between them.${among}`;
    const read = (text) => {
      const asJson = jsonOr(text, String);
      return Array.isArray(asJson) ? asJson : parts(text).map(readItem);
    };
    return { read, write: (list) => list.join(", "), hint };
  }
  // A choice of types, such as an amount or "all", takes a bare word as well as JSON.
  const write = (value) => (typeof value === "string" ? value : JSON.stringify(value));
  if (!schema.type) return { read: (text) => jsonOr(text, String), write };
  const refuse = () => {
    throw new Refusal(`${label}: This is not JSON. The API docs show what it should look like.`);
  };
  return { read: (text) => jsonOr(text, refuse), write, hint: "Type it as JSON." };
}

function input(label, schema, root, { start, required, depth }) {
  const about = schema.description?.replace(/`"?(.*?)"?`/g, "“$1”");
  if (schema.type === "boolean" && schema.default === null) {
    // Such a switch has three positions, since leaving it out is neither yes nor no.
    schema = { ...schema, enum: [true, false] };
  } else if (schema.type === "boolean") {
    const box = checkbox(start ?? schema.default ?? false);
    return { element: tick(label, box, about), value: () => box.checked };
  }
  if (schema.properties && required && depth < DEEPEST) {
    const { fields, value } = inputs(schema, root, start ?? {}, depth + 1);
    const legend = html("legend", {}, label);
    return { element: html("fieldset", { class: "fields" }, legend, fields), value };
  }
  const { read, write, hint } = notation(schema, root, label);
  const text = (value) => (value == null ? null : write(value));
  const placeholder = text(schema.default);
  const attributes = { required, placeholder, value: text(start) !== placeholder && text(start) };
  const typed = (box) => [box, () => (box.value === "" ? undefined : read(box.value))];
  const [control, value] = schema.enum
    ? choiceControl(schema, start, required)
    : isNumber(schema)
      ? numberControl(schema, attributes)
      : typed(textBox(attributes));
  return { element: field(label, control, [about, hint].filter(Boolean).join(" ") || null), value };
}

function inputs({ properties = {}, required = [] }, root, start, depth) {
  const made = Object.entries(properties).map(([name, schema]) => {
    const how = { start: start[name], required: required.includes(name), depth };
    return { name, ...input(labelOf(name), resolved(schema, root), root, how) };
  });
  return {
    fields: made.map(({ element }) => element),
    value: () => Object.fromEntries(made.map(({ name, value }) => [name, value()])),
  };
}

/** Gives the `fields`, which begin with the values in `start`, and their `value()`. */
export const schemaFields = (schema, start = {}) => inputs(schema, schema, start, 0);
