// One bet of a plan: where it goes, how much it is for, and when it is wanted.

import { button, checkbox, field, option, select, textBox, tick } from "../common/controls.js";
import { html } from "../common/dom.js";
import { groupBy } from "../common/lists.js";
import { dollars } from "../common/words.js";
import { readSize, reading, sizeText } from "./amounts.js";
import { fineprint } from "./naming.js";

const TIMES = { "": "Whenever allowed", on: "Only with a point on", off: "Only on a come-out" };
const NO_SIZE = { amount: undefined, amounts: undefined, times: undefined };

let rowsMade = 0;

function spotChoice(spots, chosen, betName) {
  const byType = groupBy(spots, ({ type }) => betName({ type }));
  const element = html("select", {},
    [...byType].map(([label, group]) => {
      const options = group.map((spot) => option(betName(spot), betName(spot)));
      return group.length > 1 ? html("optgroup", { label }, options) : options;
    }));
  element.value = betName(chosen);
  return element;
}

/** `table` is { spots, rowOf, betName, canReact, isFixed }. A lone bet has no `onRemove`. */
export function betRow(table, first, { path, onChange, onRemove }) {
  const { betName } = table;
  let bet = first;
  const isListed = table.spots.some((spot) => betName(spot) === betName(bet));
  const spots = isListed ? table.spots : [...table.spots, bet];
  const where = spotChoice(spots, bet, betName);
  const understood = html("small", { class: "reading", id: `reading-${++rowsMade}` });
  const amount = textBox({
    value: sizeText(bet),
    disabled: table.isFixed,
    "aria-describedby": understood.id,
    "data-path": `${path}/amount`,
  });
  // The box remembers its tick while the text passes through forms that are not ladders.
  const repeat = checkbox(bet.repeat === true);
  const repeatField = tick("Repeat the ladder", repeat);
  const points = Array.isArray(bet.when?.point) && bet.when.point;
  const times = points ? { ...TIMES, listed: `With the point on ${points.join(", ")}` } : TIMES;
  const when = select(times, points ? "listed" : (bet.when?.point ?? ""), { "aria-label": "When" });
  const note = html("small", { class: "hint" });

  function change(fields) {
    bet = JSON.parse(JSON.stringify({ ...bet, ...fields }));
    describe();
    onChange(bet);
  }

  function describe() {
    const { pays, unit } = table.rowOf(bet) ?? {};
    const notes = [pays && `pays ${pays}`, unit > 1 && `in steps of ${dollars(unit)}`];
    note.textContent = [...notes, ...fineprint(bet)].filter(Boolean).join(" · ");

    const { fault, caution } = readSize(amount.value, table.canReact);
    amount.setCustomValidity(fault ?? "");
    understood.textContent = fault ?? [reading(bet), caution].filter(Boolean).join(" ");
    understood.classList.toggle("fault", Boolean(fault));
    understood.hidden = !fault && amount.value === String(bet.amount);
    repeatField.hidden = !bet.amounts;
  }

  function resize() {
    const { size } = readSize(amount.value, table.canReact);
    if (!size) return describe();
    change({ ...NO_SIZE, ...size, repeat: (size.amounts && repeat.checked) || undefined });
  }

  where.addEventListener("change", () => {
    const { type, number, numbers, dice } = spots.find((spot) => betName(spot) === where.value);
    change({ type, number, numbers, dice, working: type === bet.type ? bet.working : undefined });
  });
  amount.addEventListener("input", resize);
  repeat.addEventListener("change", resize);
  when.addEventListener("change", () => {
    const point = when.value === "listed" ? points : when.value || undefined;
    change({ when: { ...bet.when, point } });
  });

  describe();
  where.dataset.path = path;
  return html("li", { class: "bet-row" },
    field("Bet", where), field("Amount ($)", amount),
    onRemove && button({ class: "button small", "aria-label": "Remove this bet" }, onRemove, "×"),
    understood, repeatField,
    table.canReact && html("div", { class: "field when" }, when),
    note);
}
