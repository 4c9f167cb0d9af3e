// For the host of a table that is played apart: all that the seats have drawn, as a bar chart
// beside the shape that chance tends to.

import { html, setVars } from "../common/dom.js";
import { counted, grouped } from "../common/words.js";
import { lookUpSeatsMoves } from "../tables/api.js";
import { downloadButton } from "../tables/downloads.js";
import { refreshing } from "../tables/refreshing.js";
import { expectedShares } from "./expected.js";

const MOST_BARS = 60;
// With more bars than this, their figures would overlap.
const FEW_BARS = 16;
// A bar needs this share of the chart's height to hold its figure.
const ROOMY = 0.09;
const MOST_MOVES = 50_000;
const FIRST_PAGE = 100;
const REST_MS = 500;

/** Counts the seats' draws by bar. Each `catchUp` fetches only the moves that are new. */
function counter(host, draws, barOfMove) {
  const counts = new Map();
  let newest = null;
  let isPartial = false;

  async function catchUp() {
    const fresh = [];
    const isKnown = ({ seat, number }) => seat === newest?.seat && number === newest.number;
    for (let cursor; cursor !== null; ) {
      const page = await lookUpSeatsMoves(host, cursor ? { cursor } : { limit: FIRST_PAGE });
      const known = page.items.findIndex(isKnown);
      fresh.push(...(known < 0 ? page.items : page.items.slice(0, known)));
      const isTooMany = known < 0 && page.next !== null && fresh.length >= MOST_MOVES;
      isPartial ||= isTooMany;
      cursor = known >= 0 || isTooMany ? null : page.next;
    }
    newest = fresh[0] ?? newest;
    for (const bar of fresh.filter(({ action }) => action === draws).map(barOfMove)) {
      counts.set(bar, (counts.get(bar) ?? 0) + 1);
    }
    return { counts, isPartial };
  }

  return { catchUp };
}

function barFor(label, share) {
  const [drawn, mark, figure] = [html("span"), html("i"), html("b")];
  const element = html("li", {},
    html("div", {}, drawn, mark, figure), html("bdi", { "aria-hidden": "true" }, label));

  function show(count, total, tallest) {
    // Before the first draw, the marks alone show the shape.
    const heights = { drawn: count / (total || 1) / tallest, expected: share / tallest };
    setVars(element, heights);
    element.classList.toggle("inside", heights.drawn <= heights.expected && heights.drawn > ROOMY);
    figure.textContent = count ? grouped(count) : "";
    element.title = `${label}: ${grouped(count)}, and ${grouped(share * total)} expected`;
    element.ariaLabel = element.title;
  }

  return { element, label, share, show };
}

/**
 * It is null unless the game has one move that draws, and each draw is a whole result, as a roll
 * is and a card is not. With too many outcomes to chart, it stays hidden.
 */
export function classChart({ chance }, info, host, { options }, signal) {
  const drawing = info.moves.filter(({ body }) => body.properties?.client_seed);
  if (!chance?.resultIn || drawing.length !== 1) return null;
  const draws = drawing[0].action;
  const one = draws.replace(/s$/, "");
  const barOf = (outcome) => String(chance.total?.(outcome) ?? [outcome].flat().join(" "));
  const newCounter = () => counter(host, draws, ({ result }) => barOf(chance.shown(result)));
  const sofar = html("p", { id: "class-count" });
  const plot = html("ol", { id: "class-bars" });
  const key = (kind, text) => html("span", { class: "tag", "data-key": kind }, text);
  const element = html("section", { id: "class-chart", class: "card", hidden: true },
    html("header", {},
      html("h2", {}, `The class’s ${chance.total ? "totals" : draws}`), sofar,
      key("drawn", "The class"), key("expected", "Expected"),
      downloadButton(host, "moves", `Download every ${one}`, draws)),
    plot);
  let counting = newCounter();
  let seats = [];
  let bars = null;
  const loader = refreshing(load, () => bars && !signal.aborted);

  async function load() {
    const { counts, isPartial } = await counting.catchUp();
    const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
    const countOf = ({ label }) => counts.get(label) ?? 0;
    const tallest = Math.max(...bars.flatMap((bar) => [bar.share, countOf(bar) / (total || 1)]));
    for (const bar of bars) bar.show(countOf(bar), total, tallest);
    sofar.textContent = `${isPartial ? "The latest " : ""}${counted(total, one, draws)}`;
    return REST_MS;
  }

  function show(table) {
    const numbers = table.seats.map(({ number }) => number);
    // The draws of a seat that was removed no longer count.
    if (seats.some((number) => !numbers.includes(number))) counting = newCounter();
    seats = numbers;
    loader.markStale();
  }

  expectedShares(chance, options, barOf).then((shares) => {
    if (!shares || shares.size > MOST_BARS) return;
    bars = [...shares].map(([label, share]) => barFor(label, share));
    plot.append(...bars.map((bar) => bar.element));
    plot.classList.toggle("crowded", bars.length > FEW_BARS);
    element.hidden = false;
    loader.resume();
  });
  return { element, show };
}
