// Running an experiment's plans on one seed, and showing each answer as it comes.

import { simulate, solve } from "../common/api.js";
import { Refusal } from "../common/banners.js";
import { copyable } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { bringIntoView } from "../common/motion.js";
import { counted, dollars } from "../common/words.js";
import { findingsOf } from "./findings.js";
import { planName } from "./plan-editor.js";

/** The house edge of a plan, if all its bets have the same one. */
function edgeOf({ bets }, rowOf) {
  const edges = new Set(bets.map((bet) => rowOf(bet)?.house_edge));
  return edges.size === 1 ? [...edges][0] : undefined;
}

/** A refusal concerns one plan, so the others go on. */
async function answerOrWhy(asking) {
  try {
    return [await asking];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [undefined, error.message];
  }
}

function description({ runs, rounds, bankroll, seed, plans }) {
  const size = `${counted(runs, "run", "runs")} of up to ${counted(rounds, "round", "rounds")}`;
  const luck = plans.length > 1 ? " Every plan met the same luck." : "";
  return `${size}, each from ${dollars(bankroll)}, on the seed ${seed}.${luck}`;
}

export function results() {
  const status = html("p", { id: "simulation-status", role: "status" });
  const found = html("div", { class: "found" });
  const link = html("div", { class: "hint" });
  const element = html("section", { class: "findings card", "aria-label": "Results", hidden: true },
    status, found, link);
  let latest = null;

  // One request at a time: the server has few workers, and each one counts in its rate limit.
  async function run(experiment, table) {
    latest = experiment;
    const { game, options, bankroll, rounds, runs, seed, plans } = experiment;
    const findings = plans.map((plan) => ({
      name: planName(plan, table),
      strategy: plan.strategy,
      edge: edgeOf(plan.strategy, table.rowOf),
    }));
    const planOf = ({ strategy }) => ({ game, options, bankroll, rounds, strategy });

    async function fill(finding, doing, asking, [answer, why]) {
      if (latest !== experiment) return;
      status.textContent = `${doing} ${finding.name}…`;
      [finding[answer], finding[why]] = await answerOrWhy(asking());
      if (latest === experiment) put(found, findingsOf(findings, bankroll));
    }

    element.hidden = false;
    element.ariaBusy = "true";
    put(found);
    put(link);
    for (const finding of findings) {
      const asking = () => simulate({ ...planOf(finding), runs, seed });
      await fill(finding, "Playing", asking, ["sampled", "refusal"]);
      if (finding === findings[0]) bringIntoView(element, "start");
    }
    for (const finding of findings.filter(({ sampled }) => sampled)) {
      await fill(finding, "Working out", () => solve(planOf(finding)), ["exact", "noExact"]);
    }
    if (latest !== experiment) return;
    element.ariaBusy = null;
    status.textContent = findings.some(({ sampled }) => sampled)
      ? description(experiment)
      : "Nothing was played.";
    const { href } = location;
    put(link, copyable("the link", html("a", { class: "one-line", href }, href)));
  }

  return { element, run };
}
