// The host's results, by pupil and by word. They stay shut until asked for, as words are in them.

import { report } from "../common/banners.js";
import { moveButton } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { groupBy } from "../common/lists.js";
import { counted, grouped, profit } from "../common/words.js";
import { lookUpCsv, lookUpResults } from "./api.js";
import { nameOf } from "./seats.js";

const MOST_ROUNDS = 10_000;
// After each page that it takes, so that a long table is fetched less often.
const REST_MS = 1500;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const those = (rounds, outcome) => rounds.filter((round) => round.outcome === outcome);
const wrongGuesses = (rounds) => sum(rounds.map(({ wrong }) => wrong.length));
const hasWords = (rounds) => rounds.some(({ word }) => word);
// A word that was played together, and that nobody found, belongs to no seat.
const hasSeat = ({ seat }) => seat !== null;
const listed = (texts) => texts.map((text, at) => [at > 0 && ", ", html("bdi", {}, text)]);

function grid(id, title, heads, rows) {
  const row = ([first, ...rest]) =>
    html("tr", {},
      html("th", { scope: "row" }, html("bdi", {}, first)),
      rest.map((cell) => html("td", {}, cell)));
  return html("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": title },
    html("table", { id, class: "grid" },
      html("caption", {}, title),
      html("thead", {}, html("tr", {}, heads.map((head) => html("th", { scope: "col" }, head)))),
      html("tbody", {}, rows.map(row))));
}

/** By seat and not by name, since a class may have two of a name. Idle seats are listed too. */
function bySeat(rounds, present, hasChips) {
  const seats = new Map(present.map((seat) => [seat.number, { name: nameOf(seat), own: [] }]));
  for (const [number, own] of groupBy(rounds.filter(hasSeat), ({ seat }) => seat)) {
    seats.set(number, { name: nameOf(own[0]), own });
  }
  const rows = [...seats.values()].sort((a, b) => a.name.localeCompare(b.name));
  if (hasChips) {
    return grid("by-seat", "By player", ["Name", "Rounds", "Best", "Worst", "Net"],
      rows.map(({ name, own }) => {
        const nets = own.length ? own.map(({ net }) => net) : [0];
        const figures = [Math.max(...nets), Math.min(...nets), sum(nets)].map(profit);
        return [name, own.filter(({ outcome }) => outcome).length, ...figures];
      }));
  }
  if (!hasWords(rounds)) {
    return grid("by-seat", "By player", ["Name", "Rounds", "Won", "Lost"],
      rows.map(({ name, own }) =>
        [name, own.length, those(own, "win").length, those(own, "lose").length]));
  }
  return grid("by-seat", "By pupil", ["Name", "Found", "Wrong guesses", "Missed"],
    rows.map(({ name, own }) => [
      name, `${those(own, "win").length} of ${own.length}`, wrongGuesses(own),
      listed(those(own, "lose").map(({ word }) => word)),
    ]));
}

function byWord(rounds) {
  const words = [...groupBy(rounds, ({ word }) => word).values()];
  const found = (tries) => those(tries, "win").length;
  const wrong = (tries) => wrongGuesses(tries) / tries.length;
  words.sort((a, b) => found(a) / a.length - found(b) / b.length || wrong(b) - wrong(a));
  const heads = ["Word", "Found by", "Wrong, on average", "Missed by"];
  return grid("by-word", "By word, hardest first", heads,
    words.map((tries) => [
      tries[0].word, `${found(tries)} of ${tries.length}`, grouped(wrong(tries)),
      listed(those(tries, "lose").filter(hasSeat).map(nameOf)),
    ]));
}

async function download(host) {
  const href = URL.createObjectURL(await lookUpCsv(host));
  html("a", { href, download: `table-${host.id}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function resultsCard(host, hasChips, signal) {
  const grids = html("div", { class: "result-grids" });
  const element = html("details", { id: "results", class: "card", ontoggle: refresh },
    html("summary", {}, html("h2", {}, "Results")),
    moveButton({ class: "button small" }, () => download(host), "Download CSV"), grids);
  let seats = [];
  let isStale = true;
  let isLoading = false;

  async function load() {
    const rounds = [];
    let [cursor, pages] = [undefined, 0];
    for (; cursor !== null && rounds.length < MOST_ROUNDS; pages++) {
      const page = await lookUpResults(host, { cursor });
      rounds.push(...page.items);
      cursor = page.next;
    }
    const note = cursor
      ? `These are the last ${counted(rounds.length, "round", "rounds")}. The CSV has them all.`
      : rounds.length === 0 && "No round has been finished yet.";
    // The rounds of a seat that was removed have lost their name, and should not count.
    const kept = rounds.filter((round) => round.name !== null || !hasSeat(round)).reverse();
    put(grids, note && html("p", { class: "hint" }, note),
      kept.length > 0 && [bySeat(kept, seats, hasChips), hasWords(kept) && byWord(kept)]);
    await new Promise((resolve) => setTimeout(resolve, pages * REST_MS));
  }

  async function refresh() {
    if (isLoading) return;
    isLoading = true;
    while (isStale && element.open && !signal.aborted) {
      isStale = false;
      await load().catch(report);
    }
    isLoading = false;
  }

  function show(table) {
    seats = table.seats;
    isStale = true;
    refresh();
  }

  return { element, show };
}
