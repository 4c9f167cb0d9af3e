// The host's results, by pupil and by word. They stay shut until asked for, as words are in them.

import { findGame } from "../catalog/games.js";
import { html, put } from "../common/dom.js";
import { groupBy } from "../common/lists.js";
import { counted, grouped, profit } from "../common/words.js";
import { lookUpResults, lookUpTable } from "./api.js";
import { downloadButton, separatorChoice } from "./downloads.js";
import { refreshing } from "./refreshing.js";
import { nameOf } from "./seats.js";

const MOST_ROUNDS = 10_000;
// After each page that it takes, so that a long table is fetched less often.
const REST_MS = 1500;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const those = (rounds, outcome) => rounds.filter((round) => round.outcome === outcome);
const wrongGuesses = (rounds) => sum(rounds.map(({ wrong }) => wrong.length));
// A word that was played together, and that nobody found, belongs to no seat.
const hasSeat = ({ seat }) => seat !== null;
const listed = (texts) => texts.map((text, at) => [at > 0 && ", ", html("bdi", {}, text)]);
const missed = (texts) => html("span", { class: "missed" }, listed(texts));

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

/** Each { name, own }, by seat, since a class may have two of a name. Idle seats are listed too. */
function peopleOf(rounds, present) {
  const seats = new Map(present.map((seat) => [seat.number, { name: nameOf(seat), own: [] }]));
  for (const [number, own] of groupBy(rounds.filter(hasSeat), ({ seat }) => seat)) {
    seats.set(number, { name: nameOf(own[0]), own });
  }
  return [...seats.values()].sort((a, b) => a.name.localeCompare(b.name));
}

function byPlayer(people, hasChips) {
  if (!hasChips) {
    return grid("by-seat", "By player", ["Name", "Rounds", "Won", "Lost"],
      people.map(({ name, own }) =>
        [name, own.length, those(own, "win").length, those(own, "lose").length]));
  }
  return grid("by-seat", "By player", ["Name", "Rounds", "Best", "Worst", "Net"],
    people.map(({ name, own }) => {
      const nets = own.length ? own.map(({ net }) => net) : [0];
      const figures = [Math.max(...nets), Math.min(...nets), sum(nets)].map(profit);
      return [name, own.filter(({ outcome }) => outcome).length, ...figures];
    }));
}

const hasMet = ({ own }, word) => own.some((round) => round.word === word);

/** `setWords` are those that every pupil is to meet, or null if there are none such. */
function byPupil(people, setWords) {
  const heads = ["Name", "Found", "Wrong guesses", "Missed", setWords && "Not reached"];
  return grid("by-seat", "By pupil", heads.filter(Boolean),
    people.map((pupil) => [
      pupil.name, `${those(pupil.own, "win").length} of ${pupil.own.length}`,
      wrongGuesses(pupil.own), missed(those(pupil.own, "lose").map(({ word }) => word)),
      ...(setWords ? [listed(setWords.filter((word) => !hasMet(pupil, word)))] : []),
    ]));
}

function byWord(rounds, people, setWords) {
  const tried = groupBy(rounds, ({ word }) => word);
  const rows = (setWords ?? [...tried.keys()]).map((word) => {
    const tries = tried.get(word) ?? [];
    const found = those(tries, "win").length;
    // A word that nobody has reached comes last.
    const ease = tries.length ? found / tries.length : 2;
    return { word, tries, found, ease, wrong: wrongGuesses(tries) / (tries.length || 1) };
  });
  rows.sort((a, b) => a.ease - b.ease || b.wrong - a.wrong);
  const absent = (word) => people.filter((pupil) => !hasMet(pupil, word)).map(nameOf);
  const heads =
    ["Word", "Found by", "Wrong, on average", "Missed by", setWords && "Not reached by"];
  return grid("by-word", "By word, hardest first", heads.filter(Boolean),
    rows.map(({ word, tries, found, wrong }) => [
      word, `${found} of ${tries.length}`, grouped(wrong),
      missed(those(tries, "lose").filter(hasSeat).map(nameOf)),
      ...(setWords ? [listed(absent(word))] : []),
    ]));
}

/** The API never lists a table's words, so the game adds those that it knows of. */
async function wordGrids({ game, play, mode, options }, rounds, people) {
  const { known = [], count = 0 } = (await findGame(game)).setWords?.(options) ?? {};
  const areSameForAll = play === "apart" && (mode !== "fair" || known.length > 0);
  if (!areSameForAll) return [byPupil(people, null), byWord(rounds, people, null)];
  const words = [...new Set([...rounds.map(({ word }) => word), ...known])];
  const unseen = count - words.length;
  return [
    byPupil(people, words), byWord(rounds, people, words),
    unseen > 0 && html("p", { class: "hint" },
      `Nobody has reached the other ${counted(unseen, "word", "words")}.`),
  ];
}

async function latestRounds(host) {
  const rounds = [];
  let [cursor, pages] = [undefined, 0];
  for (; cursor !== null && rounds.length < MOST_ROUNDS; pages++) {
    const page = await lookUpResults(host, { cursor });
    rounds.push(...page.items);
    cursor = page.next;
  }
  return { rounds, pages, isPartial: cursor !== null };
}

export function resultsCard(host, hasChips, signal) {
  const grids = html("div", { class: "result-grids" });
  const loader = refreshing(load, () => element.open && !signal.aborted);
  const element = html("details", { id: "results", class: "card", ontoggle: loader.resume },
    html("summary", {}, html("h2", {}, "Results")),
    html("div", { class: "ways-on" },
      downloadButton(host, "results", "Download CSV"),
      downloadButton(host, "moves", "Download every move"),
      separatorChoice()),
    grids);
  let table = null;
  // Only the host is told which uploaded list a table plays.
  let options;

  async function load() {
    const { rounds, pages, isPartial } = await latestRounds(host);
    const note = isPartial
      ? `These are the last ${counted(rounds.length, "round", "rounds")}. The CSV has them all.`
      : rounds.length === 0 && "No round has been finished yet.";
    // The rounds of a seat that was removed have lost their name, and should not count.
    const kept = rounds.filter((round) => round.name !== null || !hasSeat(round)).reverse();
    const people = peopleOf(kept, table.seats);
    const hasWords = kept.some(({ word }) => word);
    if (hasWords) options ??= (await lookUpTable(host.id, host.key)).options;
    put(grids, note && html("p", { class: "hint" }, note),
      kept.length > 0 &&
        (hasWords ? await wordGrids({ ...table, options }, kept, people) : byPlayer(people, hasChips)));
    return pages * REST_MS;
  }

  function show(latest) {
    table = latest;
    loader.markStale();
  }

  return { element, show };
}
