// The form that describes an experiment: a table, and up to four betting plans to try at it.

import { findGame, listedGames } from "../catalog/games.js";
import { lookUpSystems, randomHex } from "../common/api.js";
import { attempt, report } from "../common/banners.js";
import {
  button, field, form, select, submitButton, textBox, wholeNumber,
} from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { addressOf, experimentIn, MOST_PLANS } from "../simulation/address.js";
import { planEditor } from "../simulation/plan-editor.js";
import { results } from "../simulation/results.js";

const NO_RULES = { fields: [], options: () => ({}) };
const AT_FIRST = { bankroll: 500, rounds: 100, runs: 1000 };

/** What plans need to know of a game under some options. */
async function tableOf(game, options) {
  const [info, systems] = await Promise.all([game.describe(options), lookUpSystems(game.id)]);
  const rowOf = (bet) => info.paytable.find((row) => (game.plan.isRowOf ?? sameType)(row, bet));
  const spots = game.plan.spots?.(info) ?? info.paytable.map(({ type }) => ({ type }));
  const [first] = info.paytable;
  const tenOrSo = Math.ceil(10 / first.unit) * first.unit;
  const firstBet = { type: first.type, amount: game.plan.isFixed ? first.unit : tenOrSo };
  return { ...game.plan, betName: game.betName, game, options, systems, spots, rowOf, firstBet };
}

const sameType = (row, bet) => row.type === bet.type;

function sharedIn(query, games) {
  try {
    return experimentIn(query, games.map(({ id }) => id));
  } catch (error) {
    report(error);
    return null;
  }
}

export async function simulation(query) {
  const listed = (await listedGames()).filter((each) => each.plans);
  const games = await Promise.all(listed.map(({ id }) => findGame(id)));
  const shared = sharedIn(query, games);
  // A game whose stake is fixed has little to compare, so it is not the first to be offered.
  const offered = games.find(({ plan }) => !plan.isFixed) ?? games[0];
  const first = { ...AT_FIRST, game: offered.id, ...shared };
  const gameChoice = select(
    Object.fromEntries(games.map(({ id, name }) => [id, name])), first.game,
    { onchange: () => attempt(chooseGame) },
  );
  const ruleChoices = html("div", { class: "rules", onchange: () => attempt(loadTable) });
  const [bankroll, rounds, runs] = ["bankroll", "rounds", "runs"].map((n) => wholeNumber(first[n]));
  const seed = textBox({ value: first.seed, placeholder: "Random" });
  const editors = html("div", { class: "plans" });
  const another = button({}, addPlan, "Compare with another plan");
  const found = results();
  let game, rules, table, loading;
  let plans = [];

  function chooseGame({ options, plans: given = [] } = {}) {
    game = games.find(({ id }) => id === gameChoice.value);
    rules = game.rules?.(options ?? {}) ?? NO_RULES;
    plans = structuredClone(given);
    put(ruleChoices, rules.fields);
    put(editors);
    return loadTable();
  }

  function loadTable() {
    const load = tableOf(game, rules.options()).then((loaded) => {
      if (load !== loading) return;
      table = loaded;
      if (plans.length === 0) plans.push({ strategy: { bets: [table.firstBet] } });
      showPlans();
    });
    return (loading = load);
  }

  function showPlans(toFocus) {
    put(editors, plans.map((plan, index) =>
      planEditor(table, plan, {
        title: `Plan ${index + 1}`,
        onBankroll: (chips) => (bankroll.value = chips),
        onRemove: plans.length > 1 && (() => (plans.splice(index, 1), showPlans(0))),
      })));
    another.hidden = plans.length >= MOST_PLANS;
    editors.children[toFocus]?.querySelector("select").focus();
  }

  async function addPlan() {
    await loading;
    plans.push(structuredClone(plans.at(-1)));
    showPlans(plans.length - 1);
  }

  async function run() {
    await loading;
    const experiment = structuredClone({
      game: game.id,
      options: table.options,
      bankroll: bankroll.valueAsNumber,
      rounds: rounds.valueAsNumber,
      runs: runs.valueAsNumber,
      seed: seed.value || randomHex(4),
      plans,
    });
    const address = addressOf(experiment);
    if (address !== location.hash) history.pushState(null, "", address);
    found.run(experiment, table).catch(report);
  }

  await chooseGame(first);
  if (shared) found.run({ ...first, seed: first.seed ?? randomHex(4) }, table).catch(report);
  return html("div", { class: "simulation" },
    html("header", {},
      html("h1", {}, "Simulate a system"),
      html("p", { class: "lead" }, "A progression changes how you lose, but not the house edge.")),
    form({}, run,
      html("section", { class: "setting card", "aria-label": "The table" },
        field("Game", gameChoice), ruleChoices,
        html("div", { class: "fields" },
          field("Bankroll ($)", bankroll), field("Rounds", rounds), field("Runs", runs),
          field("Seed", seed))),
      editors,
      html("div", { class: "ways-on" }, submitButton("Run"), another)),
    found.element);
}
