// One plan: a named system or one's own, as fields and as the JSON that the API takes.

import { button, field, select, wholeNumber } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { dollars } from "../common/words.js";
import { isStrategy, parsed } from "./address.js";
import { betRow } from "./bet-row.js";
import { progressionFields, progressionName } from "./progression.js";

const NOT_A_STRATEGY = 'This is not JSON of the form {"bets": [{"type": "…"}]}.';

export function planName({ system: id, strategy }, { systems, betName }) {
  const system = systems.find((each) => each.id === id);
  if (system) {
    const isAsNamed = JSON.stringify(system.strategy) === JSON.stringify(strategy);
    return isAsNamed ? system.name : `${system.name}, changed`;
  }
  const [first, ...rest] = strategy.bets;
  const stake = first?.amount ? ` ${dollars(first.amount)}` : "";
  const more = rest.length ? ` and ${rest.length} more` : "";
  const bets = `${first ? betName(first) : "No bets"}${stake}${more}`;
  return `${bets}, ${progressionName(strategy.progression)}`;
}

/** Edits `plan` in place. `table` is what bet-row.js takes, with its `systems` and `firstBet`. */
export function planEditor(table, plan, { title, onBankroll, onRemove }) {
  const names = Object.fromEntries(table.systems.map(({ id, name }) => [id, name]));
  const system = select({ "": "Your own plan", ...names }, plan.system, { onchange: chooseSystem });
  const about = html("p", { class: "hint" });
  const fields = html("div", { class: "plan-fields" });
  const json = html("textarea", { rows: 8, spellcheck: "false", oninput: readJson });

  function chooseSystem() {
    const chosen = table.systems.find(({ id }) => id === system.value);
    plan.system = chosen?.id;
    if (chosen) change(structuredClone(chosen.strategy), { redraw: true });
    showAbout();
  }

  function showAbout() {
    const chosen = table.systems.find(({ id }) => id === plan.system);
    about.hidden = !chosen;
    put(about, chosen && [chosen.description, " ",
      button({ class: "link" }, () => onBankroll(chosen.bankroll),
        `Use its bankroll of ${dollars(chosen.bankroll)}`)]);
  }

  function change(strategy, { redraw = false } = {}) {
    plan.strategy = strategy;
    json.value = JSON.stringify(strategy, null, 2);
    json.setCustomValidity("");
    if (redraw) showFields();
  }

  function readJson() {
    const strategy = parsed(json.value);
    json.setCustomValidity(isStrategy(strategy) ? "" : NOT_A_STRATEGY);
    if (!isStrategy(strategy)) return;
    plan.strategy = strategy;
    showFields();
  }

  function changeBets(bets, toFocus) {
    change({ ...plan.strategy, bets }, { redraw: true });
    fields.querySelectorAll(".bet-row")[toFocus].querySelector("select").focus();
  }

  function row(bet, index, { length }) {
    const onChange = (latest) =>
      change({ ...plan.strategy, bets: plan.strategy.bets.with(index, latest) });
    const remove = () => changeBets(plan.strategy.bets.toSpliced(index, 1), Math.max(index - 1, 0));
    return betRow(table, bet, onChange, length > 1 ? remove : null);
  }

  function stop(name, label) {
    const oninput = () => change({ ...plan.strategy, [name]: input.valueAsNumber || undefined });
    const attributes = { required: false, placeholder: "Never", oninput };
    const input = wholeNumber(plan.strategy[name], attributes);
    return field(label, input);
  }

  function showFields() {
    const { bets, progression } = plan.strategy;
    const addBet = () => changeBets([...plan.strategy.bets, table.firstBet], bets.length);
    put(fields,
      html("ul", {}, bets.map(row)),
      table.takesSeveral && button({ class: "button small" }, addBet, "Add a bet"),
      progressionFields(progression, table.isFixed,
        (latest) => change({ ...plan.strategy, progression: latest })),
      html("div", { class: "fields" },
        stop("stop_win", "Stop when up ($)"), stop("stop_loss", "Stop when down ($)")));
  }

  const asJson = html("details", {}, html("summary", {}, "Edit as JSON"), field("Strategy", json));
  json.addEventListener("invalid", () => (asJson.open = true));
  change(plan.strategy, { redraw: true });
  showAbout();
  return html("section", { class: "plan card", "aria-label": title },
    html("header", {},
      html("h2", {}, title), onRemove && button({ class: "button small" }, onRemove, "Remove")),
    table.systems.length > 0 && field("System", system), about, fields, asJson);
}
