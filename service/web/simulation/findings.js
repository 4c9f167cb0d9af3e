// What an experiment found: its plans' figures side by side, and each plan's charts.
//
// A finding is { name, edge, sampled?, exact?, refusal?, noExact? }, and fills in as answers come.

import { html } from "../common/dom.js";
import {
  dollars, grouped, outcomeOf, percent, readableFraction, valueOfFraction, withCents,
} from "../common/words.js";
import { bandsChart, histogram } from "./charts.js";

const small = (text) => html("small", {}, text);
const average = ({ mean_net }) =>
  html("b", { "data-outcome": outcomeOf(mean_net) }, withCents(mean_net, { signed: true }));
const ending = (name) => ({ endings }) => percent(endings[name]);

function interval({ ci95, runs }) {
  if (runs === 1) return small("one run has no interval");
  const [low, high] = ci95.map((end) => html("span", {}, withCents(end, { signed: true })));
  return small(["95%: ", low, " to ", high]);
}

// Each figure's name, how to show it from a sampled answer, and how from an exact one.
const FIGURES = [
  ["Average run", (found) => [average(found), " ", interval(found)], average],
  ["Ruined", ending("ruined"), ending("ruined")],
  ["Stopped when up", ending("stop_win"), ending("stop_win"), "stop_win"],
  ["Stopped when down", ending("stop_loss"), ending("stop_loss"), "stop_loss"],
  ["Standard deviation", ({ sd_net }) => withCents(sd_net), ({ sd_net }) => withCents(sd_net)],
  ["Median balance", ({ percentiles }) => dollars(percentiles.p50)],
  ["Largest fall, on average", ({ mean_drawdown }) => withCents(mean_drawdown)],
  ["Rounds, on average", ({ mean_rounds }) => grouped(mean_rounds)],
];

function row(name, cells) {
  return html("tr", {},
    html("th", { scope: "row" }, name), cells.map((cell) => html("td", {}, cell ?? "")));
}

function edges({ sampled: { observed_edge, staked }, edge }) {
  return [
    staked ? [percent(observed_edge), " ", small(`on ${dollars(staked)}`)] : "No bets",
    edge && [percent(valueOfFraction(edge)), " ", small(readableFraction(edge))],
  ];
}

function comparison(findings) {
  const isUsed = ([, , , stop]) => !stop || findings.some(({ strategy }) => strategy[stop]);
  const rows = FIGURES.filter(isUsed).map(([name, ofSampled, ofExact]) =>
    row(name, findings.flatMap(({ sampled, exact }) =>
      [ofSampled(sampled), exact && ofExact?.(exact)])));
  const heads = (texts, attributes) =>
    html("tr", {},
      html("td"), texts.map((text) => html("th", { scope: "col", ...attributes }, text)));
  return html("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": "Figures" },
    html("table", { id: "figures", class: "grid" },
      html("thead", {},
        heads(findings.map(({ name }) => name), { colspan: 2 }),
        heads(findings.flatMap(() => ["Sampled", "Exact"]))),
      html("tbody", {}, rows.toSpliced(2, 0, row("House edge", findings.flatMap(edges))))));
}

/** The least of 2, 4, 6, 8 and 10, times a power of ten, that is no less than `value`. */
function roundedUp(value) {
  const step = 2 * 10 ** Math.floor(Math.log10(value));
  return Math.ceil(value / step) * step;
}

function charts({ name, sampled, exact, refusal, noExact }, bankroll, top) {
  return html("section", { class: "finding", "aria-label": name },
    html("h2", {}, name),
    refusal && html("p", { "data-outcome": "lose" }, refusal),
    sampled && bandsChart(sampled.bands, bankroll, top),
    sampled && histogram(sampled, bankroll, exact?.distribution),
    noExact && html("p", { class: "hint" }, `No exact answer. ${noExact}`));
}

export function findingsOf(findings, bankroll) {
  const played = findings.filter(({ sampled }) => sampled);
  const highs = played.flatMap(({ sampled }) => sampled.bands.map(({ p95 }) => p95));
  const top = roundedUp(Math.max(bankroll, ...highs));
  return [
    played.length > 0 && comparison(played),
    findings.map((each) => (each.sampled || each.refusal) && charts(each, bankroll, top)),
  ];
}
