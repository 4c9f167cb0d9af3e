// The moves that a game lists as its choices: buttons for a few, and menus for many.
//
// A choice is { action, body }, as the API has it. Here it may also have `asked`, which is the part
// of its body that is left to decide once its squares or cards have been clicked.

import { field, form, moveButton, option, submitButton } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { groupBy } from "../common/lists.js";
import { labelOf } from "../common/words.js";
import { inWords } from "./state.js";

const MOST_BUTTONS = 12;

const partsOf = ({ body, asked = body }) => Object.entries(asked).filter(([, part]) => part !== null);

function labelFor(choice, summary) {
  const parts = partsOf(choice);
  // A word speaks for itself, and a number needs its name.
  const words = parts.map(([name, part]) =>
    typeof part === "string" && parts.length === 1 ? part : `${name} ${inWords(part)}`);
  return words.length > 0 ? labelOf(words.join(", ")) : summary;
}

/** A menu for each field. It offers only what goes with the menus before it. */
function menus(choices, summary, play) {
  const names = [...new Set(choices.flatMap(partsOf).map(([name]) => name))];
  const boxes = names.map(() => html("select", { onchange: narrow }));
  let chosen;

  function narrow() {
    let fitting = choices;
    names.forEach((name, at) => {
      const groups = groupBy(fitting, ({ body }) => JSON.stringify(body[name] ?? null));
      const before = boxes[at].value;
      put(boxes[at], [...groups.keys()].map((key) => option(key, inWords(JSON.parse(key)))));
      if (groups.has(before)) boxes[at].value = before;
      fitting = groups.get(boxes[at].value);
    });
    [chosen] = fitting;
  }

  narrow();
  return form({ class: "move", "aria-label": summary }, () => play(chosen),
    html("div", { class: "fields" }, names.map((name, at) => field(labelOf(name), boxes[at]))),
    html("div", { class: "ways-on" }, submitButton(summary)));
}

/** The control for the choices of one move. */
export function choiceControl(choices, summary, play) {
  if (choices.length > MOST_BUTTONS) return menus(choices, summary, play);
  const buttons = choices.map((choice) =>
    moveButton({ class: "button primary" }, () => play(choice), labelFor(choice, summary)));
  if (choices.length === 1 && partsOf(choices[0]).length === 0) return buttons[0];
  return html("div", { class: "move", role: "group", "aria-label": summary },
    html("h2", {}, summary), html("div", { class: "ways-on" }, buttons));
}
