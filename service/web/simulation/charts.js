// A plan's charts: its balance over time, and a histogram of where its runs ended.

import { html, svg } from "../common/dom.js";
import { counted, dollars, grouped, percent } from "../common/words.js";

const SIZE = 1000;

const key = (text, attributes) => html("span", { class: "tag", ...attributes }, text);
const rangeOf = ({ low, high }) => [...new Set([low, high])].map(dollars).join(" to ");

function chart(title, keys, plot, upwards, across) {
  const axis = (name, ticks) =>
    html("div", { class: name, "aria-hidden": "true" }, ticks.map((t) => html("span", {}, t)));
  return html("figure", { class: "chart" },
    html("figcaption", {}, html("h3", {}, title), keys),
    axis("y-axis", upwards.toReversed()), plot, axis("x-axis", across));
}

/** `top` is the balance at the top of the chart, which plans share so that they compare by eye. */
export function bandsChart(bands, bankroll, top) {
  const end = bands.at(-1);
  const y = (balance) => (SIZE * (1 - balance / top)).toFixed(1);
  const x = (round) => ((SIZE * round) / end.round).toFixed(1);
  const along = (name) => bands.map((band) => `${x(band.round)},${y(band[name])}`);
  const band = (low, high) =>
    svg("polygon", { points: [...along(low), ...along(high).reverse()].join(" ") });
  const label =
    `After ${counted(end.round, "round", "rounds")} the median run has ${dollars(end.p50)}, ` +
    `and nine in ten have ${rangeOf({ low: end.p5, high: end.p95 })}.`;
  const plot = svg("svg",
    {
      class: "bands",
      viewBox: `0 0 ${SIZE} ${SIZE}`,
      preserveAspectRatio: "none",
      role: "img",
      "aria-label": label,
    },
    band("p5", "p95"), band("p25", "p75"),
    svg("line", { x2: SIZE, y1: y(bankroll), y2: y(bankroll) }),
    svg("polyline", { points: along("p50") }));
  const keys = [["median", "Median"], ["inner", "Half of runs"], ["outer", "9 in 10"]];
  return chart("Balance over time", keys.map(([kind, text]) => key(text, { "data-key": kind })),
    plot, [0, top / 2, top].map(dollars), ["Start", `Round ${grouped(end.round)}`]);
}

/** A bar that holds the bankroll may hold ruined runs too, so it is not called even. */
function sideOf({ low, high }, bankroll) {
  if (high < bankroll) return { outcome: "lose", name: "Behind" };
  if (low > bankroll) return { outcome: "win", name: "Ahead" };
  if (low === high) return { outcome: "push", name: "Even" };
  return { outcome: "mixed", name: `Mixed: ${rangeOf({ low, high })}` };
}

function exactShare({ low, high }, distribution) {
  const inside = distribution.filter(({ balance }) => low <= balance && balance <= high);
  return inside.reduce((sum, { probability }) => sum + probability, 0);
}

/** With an exact `distribution`, a mark on each bar shows the height that it tends to. */
export function histogram({ histogram: counts, runs }, bankroll, distribution) {
  const bars = counts.map((bar) => ({
    ...bar,
    ...sideOf(bar, bankroll),
    share: bar.runs / runs,
    exact: distribution && exactShare(bar, distribution),
  }));
  const tallest = Math.max(...bars.flatMap(({ share, exact }) => [share, exact ?? 0]));

  function draw(bar) {
    const exactly = distribution ? ` (exactly ${percent(bar.exact)})` : "";
    const title = `${rangeOf(bar)}: ${counted(bar.runs, "run", "runs")}${exactly}`;
    return html("li", { title, "aria-label": title, "data-outcome": bar.outcome },
      bar.runs > 0 && html("span", { vars: { share: bar.share / tallest } }),
      bar.exact > 0 && html("i", { vars: { share: bar.exact / tallest } }));
  }

  const sides = new Map(bars.filter((bar) => bar.runs).map((bar) => [bar.outcome, bar.name]));
  const keys = [...sides].map(([outcome, name]) => key(name, { "data-outcome": outcome }));
  return chart("Final balances", [keys, distribution && key("Exact", { "data-key": "exact" })],
    html("ol", { class: "histogram" }, bars.map(draw)),
    [percent(0, 0), percent(tallest, 0)], [bars[0].low, bars.at(-1).high].map(dollars));
}
