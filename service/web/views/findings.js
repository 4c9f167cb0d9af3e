// What a simulation found: its headline figures, and a histogram of final balances.

import { figure, html } from "../common/dom.js";
import {
  counted, dollars, grouped, outcomeOf, percent, profit, readableFraction, valueOfFraction,
} from "../common/words.js";

function bar({ low, high, runs }, tallest, bankroll) {
  const range = low === high ? dollars(low) : `${dollars(low)} to ${dollars(high)}`;
  const title = `${range}: ${counted(runs, "run", "runs")}`;
  const outcome = high < bankroll ? "lose" : low > bankroll ? "win" : "push";
  return html("li", { title, "aria-label": title, "data-outcome": outcome },
    runs > 0 && html("span", { vars: { share: runs / tallest } }));
}

function histogram(bars, bankroll) {
  const tallest = Math.max(...bars.map(({ runs }) => runs));
  const [low, high] = [bars[0].low, bars.at(-1).high];
  const axis = (name, ticks) =>
    html("div", { class: name, "aria-hidden": "true" }, ticks.map((t) => html("span", {}, t)));
  const key = (outcome, text) => html("span", { class: "tag", "data-outcome": outcome }, text);
  return html("figure", { class: "histogram" },
    html("figcaption", {},
      html("h2", {}, "Runs by final balance"),
      key("lose", "Behind"), key("push", `Around ${dollars(bankroll)}`), key("win", "Ahead")),
    axis("runs-axis", [grouped(tallest), "0"]),
    html("ol", { id: "histogram" }, bars.map((each) => bar(each, tallest, bankroll))),
    axis("balance-axis", [low, Math.round((low + high) / 2), high].map(dollars)));
}

export function findings(answer, row, bankroll) {
  const { observed_edge, ruin_rate, mean_net, ci95, percentiles } = answer;
  const noted = (value, note) => [value, " ", html("small", {}, note)];
  const observed = observed_edge === null ? "No bets" : percent(observed_edge);
  const exact = percent(valueOfFraction(row.house_edge));
  const interval = ci95.map((end) => profit(Math.round(end))).join(" to ");
  return [
    html("dl", { class: "figures" },
      figure("Observed edge", noted(observed, `on ${dollars(answer.staked)}`),
        { id: "observed-edge" }),
      figure("Exact edge", noted(exact, readableFraction(row.house_edge)), { id: "exact-edge" }),
      figure("Ruin rate", noted(percent(ruin_rate, 1), "ran out of chips"), { id: "ruin-rate" }),
      figure("Average run", noted(profit(Math.round(mean_net)), `95%: ${interval}`),
        { "data-outcome": outcomeOf(Math.round(mean_net)) })),
    histogram(answer.histogram, bankroll),
    html("p", { class: "hint" },
      `The median run ended with ${dollars(percentiles.p50)}, and nine in ten with ` +
        `${dollars(percentiles.p5)} to ${dollars(percentiles.p95)}. Seed: ${answer.seed}`),
  ];
}
