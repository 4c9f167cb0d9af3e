// One bet of a plan: where it goes, how much it is for, and when it is wanted.

import { button, field, option, select, textBox } from "../common/controls.js";
import { html } from "../common/dom.js";
import { groupBy } from "../common/lists.js";
import { counted, dollars } from "../common/words.js";

const TIMES = { "": "Whenever allowed", on: "Only with a point on", off: "Only on a come-out" };
const WHOLE = "Type a whole amount, such as 10.";
const ANY_FORM = `${WHOLE} A ladder is 10 20 40, and odds may be 2x or max.`;

function amountText({ amount, amounts, times }) {
  if (times) return times === "max" ? times : `${times}x`;
  return amounts?.join(" ") ?? amount ?? "";
}

/** { amount }, or where plans can react { amounts } or { times }. Null if it is none of them. */
function amountIn(typed, canReact) {
  const text = typed.toLowerCase().replace(/\$|,(?=\d{3}\b)/g, "").trim();
  if (/^\d+$/.test(text)) return { amount: Number(text) };
  if (!canReact) return null;
  if (text === "max") return { times: text };
  if (/^\d+ ?[x×]$/.test(text)) return { times: parseInt(text) };
  return /^\d+(,? +\d+)+$/.test(text) ? { amounts: text.split(/,? +/).map(Number) } : null;
}

/** What a bet has that the row has no field for. It can be changed in the plan's JSON. */
function fineprint({ when, repeat, working }) {
  const { min_hits, max_hits, fewer_than } = when ?? {};
  const hits = (count) => counted(count, "hit", "hits");
  return [
    min_hits > 0 && `from ${hits(min_hits)}`,
    max_hits != null && `up to ${hits(max_hits)}`,
    fewer_than && `while fewer than ${fewer_than} are up`,
    repeat && "the ladder repeats",
    working != null && `${working ? "working" : "off"} on come-outs`,
  ];
}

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
export function betRow(table, first, onChange, onRemove) {
  const { betName } = table;
  let bet = first;
  const isListed = table.spots.some((spot) => betName(spot) === betName(bet));
  const spots = isListed ? table.spots : [...table.spots, bet];
  const where = spotChoice(spots, bet, betName);
  const amount = textBox({ required: true, value: amountText(bet), disabled: table.isFixed });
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
  }

  where.addEventListener("change", () => {
    const { type, number, numbers, dice } = spots.find((spot) => betName(spot) === where.value);
    change({ type, number, numbers, dice, working: undefined });
  });
  amount.addEventListener("input", () => {
    const read = amountIn(amount.value, table.canReact);
    amount.setCustomValidity(read ? "" : table.canReact ? ANY_FORM : WHOLE);
    const repeat = read?.amounts && bet.repeat;
    if (read) change({ amount: undefined, amounts: undefined, times: undefined, repeat, ...read });
  });
  when.addEventListener("change", () => {
    const point = when.value === "listed" ? points : when.value || undefined;
    change({ when: { ...bet.when, point } });
  });

  describe();
  return html("li", { class: "bet-row" },
    field("Bet", where), field("Amount ($)", amount),
    onRemove && button({ class: "button small", "aria-label": "Remove this bet" }, onRemove, "×"),
    table.canReact && html("div", { class: "field when" }, when),
    note);
}
