// Running an experiment's plans on one seed, and showing each answer as it comes.

import { simulate, solve } from "../common/api.js";
import { Refusal } from "../common/banners.js";
import { copyable } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { bringIntoView } from "../common/motion.js";
import { counted, dollars } from "../common/words.js";
import { addressOf } from "./address.js";
import { faultIn } from "./faults.js";
import { findingsOf } from "./findings.js";
import { inFull, planName } from "./naming.js";

const OUTDATED = "The form has changed since these results. Press Run to bring them up to date.";

/** The house edge of a plan, if all its bets have the same one whatever their amounts. */
function edgeOf({ bets }, rowOf) {
  const edges = new Set(bets.map(rowOf).map((row) => (row?.rounded ? undefined : row?.house_edge)));
  return edges.size === 1 ? [...edges][0] : undefined;
}

/** A refusal concerns one plan, so the others go on. */
async function answerOrRefusal(asking) {
  try {
    return [await asking];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [undefined, error];
  }
}

function description({ runs, rounds, bankroll, seed, plans }) {
  const size = `${counted(runs, "run", "runs")} of up to ${counted(rounds, "round", "rounds")}`;
  const luck = plans.length > 1 ? " Every plan met the same luck." : "";
  return `${size}, each from ${dollars(bankroll)}, on the seed ${seed}.${luck}`;
}

async function findingFor(plan, index, table) {
  const title = `Plan ${index + 1}`;
  return {
    title,
    name: `${title}: ${planName(plan, await table.systemOf(plan), table.betName)}`,
    bets: inFull(plan.strategy, table.betName),
    strategy: plan.strategy,
    edge: edgeOf(plan.strategy, table.rowOf),
  };
}

/** `onFault(index, path)` marks a plan's field, and gives a function that goes to it. */
export function results(onFault) {
  const status = html("p", { id: "simulation-status", role: "status" });
  const outdated = html("p", { class: "outdated", role: "status" });
  const found = html("div", { class: "found" });
  const link = html("div", { class: "hint" });
  const element = html("section", { class: "findings card", "aria-label": "Results", hidden: true },
    outdated, status, link, found);
  let latest = null;

  function markOutdated(isOutdated) {
    const text = isOutdated ? OUTDATED : "";
    if (outdated.textContent !== text) outdated.textContent = text;
  }

  // One request at a time: the server has few workers, and each one counts in its rate limit.
  async function run(experiment, table) {
    latest = experiment;
    const { game, options, bankroll, rounds, runs, seed, plans } = experiment;
    const { href } = new URL(addressOf(experiment), location.href);
    const planOf = ({ strategy }) => ({ game, options, bankroll, rounds, strategy });
    element.hidden = false;
    element.ariaBusy = "true";
    put(found);
    put(link, copyable("the link", html("a", { class: "one-line", href }, href)));
    const findings = await Promise.all(plans.map((plan, at) => findingFor(plan, at, table)));

    async function sample(finding, index) {
      const asking = simulate({ ...planOf(finding), runs, seed });
      const [sampled, refusal] = await answerOrRefusal(asking);
      if (!refusal || latest !== experiment) return { sampled };
      const { text, path } = faultIn(refusal, finding.title, finding.strategy, table.betName);
      return { refusal: text, showField: onFault(index, path) };
    }

    async function workOut(finding) {
      const [exact, refusal] = await answerOrRefusal(solve(planOf(finding)));
      return { exact, noExact: refusal && (refusal.problem?.message ?? refusal.message) };
    }

    async function fill(finding, doing, asking) {
      if (latest !== experiment) return;
      status.textContent = `${doing} ${finding.name}…`;
      Object.assign(finding, await asking(finding, findings.indexOf(finding)));
      if (latest === experiment) put(found, findingsOf(findings, bankroll));
    }

    for (const finding of findings) {
      await fill(finding, "Playing", sample);
      if (finding === findings[0]) bringIntoView(element, "start");
    }
    for (const finding of findings.filter(({ sampled }) => sampled)) {
      await fill(finding, "Working out", workOut);
    }
    if (latest !== experiment) return;
    element.ariaBusy = null;
    status.textContent = findings.some(({ sampled }) => sampled)
      ? description(experiment)
      : "Nothing was played.";
  }

  return { element, run, markOutdated };
}
