// The form that describes an experiment: a table, and up to four betting plans to try at it.

import { findGame, listedGames } from "../catalog/games.js";
import { randomHex } from "../common/api.js";
import { report } from "../common/banners.js";
import {
  button, field, form, select, submitButton, textBox, wholeNumber,
} from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { addressOf, experimentIn, MOST_PLANS } from "../simulation/address.js";
import { FORMS } from "../simulation/amounts.js";
import { fieldAt } from "../simulation/faults.js";
import { planEditor } from "../simulation/plan-editor.js";
import { results } from "../simulation/results.js";
import { rulesOf, tableOf } from "../simulation/table.js";

const AT_FIRST = { bankroll: 500, rounds: 100, runs: 1000 };
const SEED_HINT = "The same seed gives the same luck. Empty the box for new luck.";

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
    { onchange: () => waitFor(changeGame()) },
  );
  const ruleChoices = html("div", { class: "rules", onchange: () => waitFor(loadTable()) });
  const [bankroll, rounds, runs] = ["bankroll", "rounds", "runs"].map((name) =>
    wholeNumber(first[name], { "data-path": `/${name}` }));
  const seed = textBox({ value: first.seed, placeholder: "Random", "data-path": "/seed" });
  const kept = html("p", { class: "hint", role: "status", hidden: true });
  const settings = html("section", { class: "setting card", "aria-label": "The table" },
    field("Game", gameChoice), kept,
    html("div", { class: "fields" },
      field("Bankroll ($)", bankroll), field("Rounds", rounds), field("Runs", runs)),
    field("Seed", seed, SEED_HINT), ruleChoices);
  const forms = html("p", { class: "hint forms" }, FORMS);
  const editors = html("div", { class: "plans" });
  const another = button({}, addPlan, "Compare with another plan");
  const theForm = form({ oninput: noteChange, onchange: noteChange }, run,
    settings, html("div", { class: "planning" }, forms, editors),
    html("div", { class: "ways-on" }, submitButton("Run"), another));
  const found = results(markField);
  // `payOptions` are those that `table` was fetched for. `lastRun` is an experiment's JSON.
  let game, rules, table, payOptions, lastRun, waiting;
  let plans = [];
  // The options and the plans of each game that has been left, for when it is chosen again.
  const setAside = new Map();

  /** Run waits for this work, so that it never sends a form that is about to change. */
  function waitFor(work) {
    waiting = Promise.all([waiting, work.catch(report)]);
  }

  async function settled() {
    for (let awaited; awaited !== waiting; ) await (awaited = waiting);
  }

  function changeGame() {
    if (rules) setAside.set(game.id, { options: rules.options(), plans });
    kept.hidden = false;
    kept.textContent = `Choose ${game.name} again to go back to your plans for it.`;
    return chooseGame(setAside.get(gameChoice.value));
  }

  async function chooseGame({ options = undefined, plans: given = [] } = {}) {
    const chosen = games.find(({ id }) => id === gameChoice.value);
    put(ruleChoices);
    put(editors);
    [game, rules, payOptions] = [chosen, null, null];
    const loaded = await rulesOf(chosen, options ?? {});
    if (game !== chosen) return;
    [rules, plans] = [loaded, structuredClone(given)];
    put(ruleChoices, rules.fields);
    await loadTable();
  }

  /** Drawing the plans again would interrupt typing, so it is done only if the payouts change. */
  async function loadTable() {
    const options = rules.options();
    const wanted = JSON.stringify([game.id, game.payOptions.map((name) => options[name])]);
    if (wanted === payOptions) return;
    payOptions = wanted;
    const loaded = await tableOf(game, options);
    if (wanted !== payOptions) return;
    table = loaded;
    forms.hidden = !table.canReact;
    if (plans.length === 0) plans.push({ strategy: { bets: [table.firstBet] } });
    showPlans();
  }

  function showPlans(toFocus) {
    put(editors, plans.map((plan, index) =>
      planEditor(table, plan, {
        title: `Plan ${index + 1}`,
        onChange: noteChange,
        onWait: waitFor,
        onBankroll: (chips) => ((bankroll.value = chips), noteChange()),
        onRemove: plans.length > 1 && (() => (plans.splice(index, 1), showPlans(0))),
      })));
    another.hidden = plans.length >= MOST_PLANS;
    editors.children[toFocus]?.querySelector("select").focus();
    noteChange();
  }

  async function addPlan() {
    await settled();
    plans.push(structuredClone(plans.at(-1)));
    showPlans(plans.length - 1);
  }

  function described() {
    return JSON.stringify({
      game: game.id,
      options: rules?.options(),
      bankroll: bankroll.valueAsNumber,
      rounds: rounds.valueAsNumber,
      runs: runs.valueAsNumber,
      seed: seed.value,
      plans,
    });
  }

  function noteChange() {
    if (!lastRun) return;
    const isOutdated = theForm.matches(":invalid") || described() !== lastRun;
    found.markOutdated(isOutdated);
    if (isOutdated) unmarkFields();
  }

  function unmarkFields() {
    for (const marked of theForm.querySelectorAll("[aria-invalid]")) marked.ariaInvalid = null;
  }

  function markField(index, path) {
    const find = () => editors.children[index] && fieldAt(path, editors.children[index], settings);
    if (!find()) return null;
    find().ariaInvalid = "true";
    return () => find()?.focus();
  }

  function start() {
    // Once it is filled in, the next run has the same luck, and so shows only what an edit does.
    seed.value ||= randomHex(4);
    lastRun = described();
    unmarkFields();
    found.markOutdated(false);
    found.run(JSON.parse(lastRun), table).catch(report);
  }

  async function run() {
    await settled();
    start();
    const address = addressOf(JSON.parse(lastRun));
    if (address !== location.hash) history.pushState(null, "", address);
  }

  await chooseGame(first);
  await settled();
  if (shared) start();
  return html("div", { class: "simulation" },
    html("header", {},
      html("h1", {}, "Simulate a system"),
      html("p", { class: "lead" }, "A progression changes how you lose, but not the house edge.")),
    theForm, found.element);
}
