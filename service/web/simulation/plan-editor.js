// One plan: a named system or one's own, as fields and as the JSON that the API takes.

import { button, field, select, wholeNumber } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { dollars } from "../common/words.js";
import { isStrategy, parsed } from "./address.js";
import { betRow } from "./bet-row.js";
import { changes } from "./naming.js";
import { progressionFields } from "./progression.js";
import { BASE_UNIT, MAX_UNIT } from "./table.js";

const NOT_A_STRATEGY = 'This is not JSON of the form {"bets": [{"type": "…"}]}.';

/** Edits `plan` in place. `onWait` is given any work that must finish before the plan is run. */
export function planEditor(table, plan, { title, onChange, onWait, onBankroll, onRemove }) {
  const names = Object.fromEntries(table.systems.map(({ id, name }) => [id, name]));
  const system = select({ "": "Your own plan", ...names }, plan.system, { onchange: chooseSystem });
  const unit = wholeNumber(plan.unit ?? BASE_UNIT, { max: MAX_UNIT, oninput: chooseUnit });
  const unitField = field("Unit ($)", unit);
  const about = html("p", { class: "hint about" });
  const fields = html("div", { class: "plan-fields" });
  const json = html("textarea", { rows: 8, spellcheck: "false", oninput: readJson });
  let named, asking;

  /** Looks up the plan's system at its unit, and takes its bets if `adopt` is set. */
  function findSystem({ adopt }) {
    const ask = table.systemOf(plan).then((found) => {
      if (ask !== asking) return;
      named = found;
      if (adopt && named) restore();
      showAbout();
      onChange();
    });
    onWait((asking = ask));
  }

  function chooseSystem() {
    plan.system = system.value || undefined;
    if (!unit.validity.valid) unit.value = plan.unit ?? BASE_UNIT;
    findSystem({ adopt: true });
  }

  function chooseUnit() {
    if (!unit.validity.valid) return;
    plan.unit = unit.valueAsNumber === BASE_UNIT ? undefined : unit.valueAsNumber;
    findSystem({ adopt: true });
  }

  function restore() {
    change(structuredClone(named.strategy), { redraw: true });
  }

  function showAbout() {
    const changed = named && changes(plan.strategy, named, table.betName);
    about.hidden = unitField.hidden = !named;
    // A new unit replaces the bets, and would undo the changes.
    unit.disabled = !named || Boolean(changed);
    if (!named) return;
    const link = (text, onPress) => button({ class: "link" }, onPress, text);
    const useBankroll = () => onBankroll(named.bankroll);
    put(about, changed
      ? [`This is ${named.name}, ${changed}. `,
        link("Undo the changes", () => (restore(), system.focus()))]
      : [named.description, " ",
        link(`Use its bankroll of ${dollars(named.bankroll)}`, useBankroll)]);
  }

  function change(strategy, { redraw = false, isTypedAsJson = false } = {}) {
    plan.strategy = strategy;
    if (!isTypedAsJson) json.value = JSON.stringify(strategy, null, 2);
    json.setCustomValidity("");
    if (redraw) showFields();
    showAbout();
    onChange();
  }

  function readJson() {
    const strategy = parsed(json.value);
    if (isStrategy(strategy)) change(strategy, { redraw: true, isTypedAsJson: true });
    else json.setCustomValidity(NOT_A_STRATEGY);
  }

  function changeBets(bets, toFocus) {
    change({ ...plan.strategy, bets }, { redraw: true });
    fields.querySelectorAll(".bet-row")[toFocus].querySelector("select").focus();
  }

  function row(bet, index, { length }) {
    const remove = () => changeBets(plan.strategy.bets.toSpliced(index, 1), Math.max(index - 1, 0));
    return betRow(table, bet, {
      path: `/strategy/bets/${index}`,
      onChange: (latest) =>
        change({ ...plan.strategy, bets: plan.strategy.bets.with(index, latest) }),
      onRemove: length > 1 && remove,
    });
  }

  function stop(name, label) {
    const oninput = () => change({ ...plan.strategy, [name]: input.valueAsNumber || undefined });
    const attributes = { required: false, placeholder: "Never", "data-path": `/strategy/${name}` };
    const input = wholeNumber(plan.strategy[name], { ...attributes, oninput });
    return field(label, input);
  }

  function showFields() {
    const { bets, progression } = plan.strategy;
    const addBet = () => changeBets([...plan.strategy.bets, table.firstBet], bets.length);
    put(fields,
      html("ul", {}, bets.map(row)),
      table.takesSeveral && table.spots.length > 1 &&
        button({ class: "button small" }, addBet, "Add a bet"),
      progressionFields(progression, table.isFixed,
        (latest) => change({ ...plan.strategy, progression: latest })),
      html("div", { class: "fields" },
        stop("stop_win", "Stop when up ($)"), stop("stop_loss", "Stop when down ($)")));
  }

  const asJson = html("details", {}, html("summary", {}, "Edit as JSON"), field("Strategy", json));
  json.addEventListener("invalid", () => (asJson.open = true));
  change(plan.strategy, { redraw: true });
  findSystem({ adopt: false });
  return html("section", { class: "plan card", "aria-label": title },
    html("header", {},
      html("h2", {}, title), onRemove && button({ class: "button small" }, onRemove, "Remove")),
    table.systems.length > 0 &&
      html("div", { class: "system" }, field("System", system), unitField),
    about, fields, asJson);
}
