// The form that describes a betting plan to POST /v1/simulations.

import { lookUpGame, lookUpGames, simulate } from "../common/api.js";
import { field, form, option, select, submitButton, wholeNumber } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { attempt } from "../common/banners.js";
import { bringIntoView } from "../common/motion.js";
import { betName, counted } from "../common/words.js";
import { GAMES } from "../games/index.js";
import { fitted } from "../pieces/chips.js";
import { findings } from "./findings.js";

const PROGRESSIONS = {
  flat: "Flat: always the same",
  martingale: "Martingale: double on a loss",
  paroli: "Paroli: double on a win",
  dalembert: "D’Alembert: up one, down one",
  fibonacci: "Fibonacci: one on, two back",
};
const NO_RULES = { fields: [], options: () => ({}) };

export async function simulation() {
  const names = new Map((await lookUpGames()).map(({ id, name }) => [id, name]));
  const games = GAMES.filter((each) => each.plan);
  const gameChoice = html("select", { onchange: () => attempt(chooseGame) },
    games.map(({ id }) => option(id, names.get(id))));
  const ruleChoices = html("div", { class: "rules", onchange: () => attempt(loadBets) });
  const betChoice = html("select", { required: true, onchange: fitAmount });
  const progression = select(PROGRESSIONS);
  const amount = wholeNumber(10);
  const [bankroll, rounds, runs] = [500, 100, 1000].map((value) => wholeNumber(value));
  const status = html("p", { id: "simulation-status", class: "hint", role: "status" },
    "Choose a plan and run it, to see where the bankroll ends up.");
  const found = html("div");
  const results = html("section", { class: "findings card", "aria-label": "Results" },
    status, found);
  let game, rules, offers;
  let latestLoad = 0;

  function chooseGame() {
    game = games.find(({ id }) => id === gameChoice.value);
    rules = game.plan.rules?.() ?? NO_RULES;
    put(ruleChoices, rules.fields);
    amount.disabled = progression.disabled = Boolean(game.plan.isFixed);
    if (game.plan.isFixed) progression.value = "flat";
    put(betChoice);
    return loadBets();
  }

  /** The bet list is empty meanwhile, which keeps the form from being sent with a stale bet. */
  async function loadBets() {
    const load = ++latestLoad;
    const chosen = betChoice.value;
    put(betChoice);
    const { paytable } = await lookUpGame(game.id, rules.options());
    if (load !== latestLoad) return;
    offers = paytable
      .map((row) => ({ row, bet: game.plan.betOf(row, rules.options()) }))
      .filter(({ bet }) => bet);
    put(betChoice, offers.map(({ row }) =>
      html("option", { selected: betName(row) === chosen }, betName(row))));
    fitAmount();
  }

  function fitAmount() {
    const { unit } = offers[betChoice.selectedIndex].row;
    const wanted = game.plan.isFixed ? unit : Number(amount.value);
    amount.min = amount.step = unit;
    amount.value = fitted(wanted, { min: unit, max: Infinity, unit });
  }

  async function run() {
    const { row, bet } = offers[betChoice.selectedIndex];
    const plan = {
      game: game.id,
      options: rules.options(),
      bankroll: bankroll.valueAsNumber,
      rounds: rounds.valueAsNumber,
      runs: runs.valueAsNumber,
      strategy: {
        bets: [{ ...bet, amount: amount.valueAsNumber }],
        progression: progression.value,
      },
    };
    const [system] = PROGRESSIONS[progression.value].split(":");
    status.textContent = "Playing…";
    put(found);
    const answer = await simulate(plan).finally(() => (status.textContent = ""));
    status.textContent =
      `${names.get(plan.game)}, ${betName(bet)}, ${system}: ` +
      `${counted(answer.runs, "run", "runs")} of up to ${counted(plan.rounds, "round", "rounds")}.`;
    put(found, findings(answer, row, plan.bankroll));
    bringIntoView(results);
  }

  gameChoice.value = "roulette";
  await chooseGame();
  return html("div", { class: "simulation" },
    html("header", {},
      html("h1", {}, "Simulate a system"),
      html("p", { class: "lead" }, "A progression changes how you lose, but not the house edge.")),
    form({ class: "plan card" }, run,
      field("Game", gameChoice), ruleChoices, field("Bet", betChoice),
      field("Progression", progression),
      html("div", { class: "fields" },
        field("Amount ($)", amount), field("Bankroll ($)", bankroll),
        field("Rounds", rounds), field("Runs", runs)),
      submitButton("Run")),
    results);
}
