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

export function progressionName(progression) {
  const kind = kindOf(progression);
  return (NAMED[kind] ?? OWN[kind] ?? kind).split(":")[0];
}

export function progressionFields(first, isFixed, onChange) {
  const kind = select({ ...NAMED, ...OWN }, kindOf(first), { disabled: isFixed, onchange: change });
  const steps = textBox({
    value: (first?.[kind.value] ?? FIRST_STEPS).join(" "),
    required: true,
    pattern: "\\D*\\d.*",
    title: "Whole numbers, such as 1 3 2 6",
    oninput: change,
  });
  const stepsField = field("Multipliers, in order", steps);

  function show() {
    stepsField.hidden = steps.disabled = !(kind.value in OWN);
  }

  function change() {
    show();
    const multipliers = (steps.value.match(/\d+(\.\d+)?/g) ?? []).map(Number);
    onChange(kind.value in OWN ? { [kind.value]: multipliers } : kind.value);
  }

  show();
  return [field("Progression", kind), stepsField];
}
