// How a plan's stakes follow its wins and losses: by a named rule, or by steps of one's own.

import { field, select, textBox } from "../common/controls.js";

const NAMED = {
  flat: "Flat: always the same",
  martingale: "Martingale: double on a loss",
  paroli: "Paroli: double on a win",
  dalembert: "D’Alembert: up one, down one",
  fibonacci: "Fibonacci: one on, two back",
  labouchere: "Labouchère: cross off a line",
  oscars_grind: "Oscar’s grind: up one on a win",
};
const OWN = { on_win: "Steps after wins: your own", on_loss: "Steps after losses: your own" };
const FIRST_STEPS = [1, 3, 2, 6];

function kindOf(progression) {
  if (typeof progression === "string") return progression;
  return Object.keys(OWN).find((kind) => Array.isArray(progression?.[kind])) ?? "flat";
}

/** Null for a flat progression, which goes without saying. */
export function progressionName(progression) {
  const kind = kindOf(progression);
  if (kind === "flat") return null;
  if (!Object.hasOwn(OWN, kind)) return String(NAMED[kind] ?? kind).split(":")[0];
  return `×${progression[kind].join("-")} after ${kind === "on_win" ? "wins" : "losses"}`;
}

export function progressionFields(first, isFixed, onChange) {
  const kind = select({ ...NAMED, ...OWN }, kindOf(first), { disabled: isFixed, onchange: change });
  const steps = textBox({
    value: (first?.[kind.value] ?? FIRST_STEPS).join(" "),
    required: true,
    pattern: " *[1-9]\\d*([ ,\\-]+[1-9]\\d*)*[ ,]*",
    title: "Whole numbers, such as 1 3 2 6",
    "data-path": "/strategy/progression",
    oninput: change,
  });
  const stepsField = field("Multipliers, in order", steps,
    "The stakes are multiplied by each of these in turn.");

  function show() {
    stepsField.hidden = steps.disabled = !(kind.value in OWN);
  }

  function change() {
    show();
    const multipliers = (steps.value.match(/\d+/g) ?? []).map(Number);
    onChange(kind.value in OWN ? { [kind.value]: multipliers } : kind.value);
  }

  show();
  return [field("Progression", kind), stepsField];
}
