// What an experiment found: its plans' figures side by side, and each plan's charts.
//
// A finding is { name, bets, edge, sampled?, exact?, refusal?, showField?, noExact? }, and fills in
// as answers come.

import { button } from "../common/controls.js";
import { html } from "../common/dom.js";
import {
  counted, dollars, grouped, outcomeOf, percent, readableFraction, valueOfFraction, withCents,
} from "../common/words.js";
import { bandsChart, histogram } from "./charts.js";

const small = (text) => html("small", {}, text);
const average = ({ mean_net }) =>
  html("b", { "data-outcome": outcomeOf(mean_net) }, withCents(mean_net, { signed: true }));
const ending = (name) => ({ endings }) => percent(endings[name]);
const perRun = (count) => (0 < count && count < 0.01 ? "under 0.01" : grouped(count));
const skips = ({ skipped }) => perRun(skipped.reduce((sum, { per_run }) => sum + per_run, 0));
const hasStop = (name) => ({ strategy }) => strategy[name];
const isEverShort = ({ sampled, exact }) => sampled.endings.short > 0 || exact?.endings.short > 0;

function interval({ ci95, runs }) {
  if (runs === 1) return small("one run has no interval");
  const [low, high] = ci95.map((end) => html("span", {}, withCents(end, { signed: true })));
  return small(["95%: ", low, " to ", high]);
}

// Each figure's name, how to show it from a sampled answer, and how from an exact one. A figure
// with a test at the end is shown only if some plan passes it.
/** @type {[string, Function, Function?, Function?][]} */
const FIGURES = [
  ["Average run", (found) => [average(found), " ", interval(found)], average],
  ["Ruined", ending("ruined"), ending("ruined")],
  ["Stopped when up", ending("stop_win"), ending("stop_win"), hasStop("stop_win")],
  ["Stopped when down", ending("stop_loss"), ending("stop_loss"), hasStop("stop_loss")],
  ["Stopped, unable to pay", ending("short"), ending("short"), isEverShort],
  ["Standard deviation", ({ sd_net }) => withCents(sd_net), ({ sd_net }) => withCents(sd_net)],
  ["Median balance", ({ percentiles }) => dollars(percentiles.p50)],
  ["Largest fall, on average", ({ mean_drawdown }) => withCents(mean_drawdown)],
  ["Rounds, on average", ({ mean_rounds }) => grouped(mean_rounds)],
  ["Bets skipped in a run", skips, skips, ({ sampled }) => sampled.skipped.length > 0],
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
  const isUsed = ([, , , applies = null]) => !applies || findings.some(applies);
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

function remarks({ notes, skipped }) {
  const skip = ({ count, message }) =>
    html("li", {}, html("b", {}, `${counted(count, "bet was", "bets were")} skipped. `), message);
  const items = [...notes.map((note) => html("li", {}, note)), ...skipped.map(skip)];
  return items.length > 0 && html("ul", { class: "skipped" }, items);
}

function charts({ name, bets, sampled, exact, refusal, showField, noExact }, bankroll, top) {
  return html("section", { class: "finding", "aria-label": name },
    html("h2", {}, name),
    !name.endsWith(`: ${bets}`) && html("p", { class: "hint" }, bets),
    refusal && html("p", { class: "refusal", "data-outcome": "lose" },
      refusal, " ", showField && button({ class: "link" }, showField, "Go to the field")),
    sampled && remarks(sampled),
    sampled && bandsChart(sampled.bands, bankroll, top),
    sampled && histogram(sampled, bankroll, exact?.distribution),
    noExact && html("p", { class: "hint" }, `No exact answer. ${noExact}`));
}

export function findingsOf(findings, bankroll) {
  const played = findings.filter(({ sampled }) => sampled);
  const highs = played.flatMap(({ sampled }) => sampled.bands.map(({ p95 }) => p95));
  const top = roundedUp(Math.max(bankroll, ...highs));
  return [
    findings.map((each) => each.refusal && charts(each)),
    played.length > 0 && comparison(played),
    played.map((each) => charts(each, bankroll, top)),
  ];
}
