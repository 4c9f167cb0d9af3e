// The host's results, by pupil and by word. They stay shut until asked for, as words are in them.

import { progressOf } from "../classroom/rounds.js";
import { html, put } from "../common/dom.js";
import { groupBy } from "../common/lists.js";
import { counted, grouped, profit } from "../common/words.js";
import { lookUpResults, lookUpStandings } from "./api.js";
import { downloadButton, separatorChoice } from "./downloads.js";
import { refreshing } from "./refreshing.js";
import { nameOf } from "./seats.js";

const MOST_ROUNDS = 10_000;
// After each page that it takes, so that a long table is fetched less often.
const REST_MS = 1500;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const those = (rounds, outcome) => rounds.filter((round) => round.outcome === outcome);
const wrongGuesses = (rounds) => sum(rounds.map(({ wrong }) => wrong.length));
const listed = (texts) => texts.map((text, at) => [at > 0 && ", ", html("bdi", {}, text)]);
const missed = (texts) => html("span", { class: "missed" }, listed(texts));
const hint = (...text) => html("p", { class: "hint" }, text);
const inWords = (count) => counted(count, "word", "words");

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

/** The rows of the standings in order of name, each with its `own` rounds from all its seats. */
function peopleOf(standings, rounds) {
  const bySeat = groupBy(rounds, ({ seat }) => seat);
  return standings
    .map((row) => ({ ...row, own: row.seats.flatMap((seat) => bySeat.get(seat) ?? []) }))
    .sort((a, b) => nameOf(a).localeCompare(nameOf(b)));
}

function byPlayer(table, people, hasChips) {
  function rounds(person) {
    const [count, stopped] = table.length ? progressOf(person, table) : [];
    return [count || grouped(person.played), stopped].filter(Boolean).join(" · ");
  }

  function figures({ own, net, wins, losses }) {
    if (!hasChips) return [wins, losses];
    const nets = own.length ? own.map((round) => round.net) : [0];
    return [Math.max(...nets), Math.min(...nets), net].map(profit);
  }

  const heads = hasChips ? ["Best", "Worst", "Net"] : ["Won", "Lost"];
  return grid("by-seat", "By player", ["Name", "Rounds", ...heads],
    people.map((person) => [nameOf(person), rounds(person), ...figures(person)]));
}

const hasMet = ({ own }, word) => own.some((round) => round.word === word);

/** `setWords` are those that every pupil is to meet, or null if there are none such. */
function byPupil({ length }, people, setWords) {
  const hasEnd = Boolean(length || setWords);
  const notReached = (pupil) => setWords
    ? listed(setWords.filter((word) => !hasMet(pupil, word)))
    : length > pupil.played && inWords(length - pupil.played);
  const heads = ["Name", "Found", "Wrong guesses", "Missed", ...(hasEnd ? ["Not reached"] : [])];
  return grid("by-seat", "By pupil", heads,
    people.map((pupil) => [
      nameOf(pupil), `${pupil.wins} of ${length ?? pupil.played}`,
      wrongGuesses(pupil.own), missed(those(pupil.own, "lose").map(({ word }) => word)),
      ...(hasEnd ? [notReached(pupil)] : []),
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
    rows.map(({ word, tries, found, wrong }) => tries.length === 0
      ? [word, "", "", "", "everyone"]
      : [
        word, `${found} of ${tries.length}`, grouped(wrong),
        missed(those(tries, "lose").map(nameOf)), ...(setWords ? [listed(absent(word))] : []),
      ]));
}

/** Each pupil plays alone. With one seed or script and no end, the fastest shows the words. */
function wordsApart(table, { rounds, words }, people) {
  const isOneOrder = table.mode !== "fair" && !table.length;
  const setWords = words ?? (isOneOrder ? rounds.map(({ word }) => word) : null);
  const distinct = setWords && [...new Set(setWords)];
  return [byPupil(table, people, distinct), byWord(rounds, people, distinct)];
}

/** All play one word. It is found by one pupil or by nobody, and each guess is its guesser's. */
function wordsTogether({ length }, { rounds, words }, people) {
  const shares = rounds.flatMap(({ wrong_by }) => wrong_by);
  const wrongOf = ({ seats }) => wrongGuesses(shares.filter(({ seat }) => seats.includes(seat)));
  const isFound = ({ outcome }) => Number(outcome === "win");
  const hardestFirst =
    rounds.toSorted((a, b) => isFound(a) - isFound(b) || b.wrong.length - a.wrong.length);
  const unplayed = words?.filter((word) => !hasMet({ own: rounds }, word));
  return [
    grid("by-seat", "By pupil", ["Name", "Found", "Wrong guesses"],
      people.map((pupil) => [nameOf(pupil), pupil.wins, wrongOf(pupil)])),
    grid("by-word", "By word, hardest first", ["Word", "Found by", "Wrong guesses"],
      hardestFirst.map((round) => [
        round.word, isFound(round) ? listed([nameOf(round)]) : missed(["nobody"]),
        listed(round.wrong_by.map(({ name, wrong }) => `${name}: ${wrong.join(" ")}`)),
      ])),
    length > rounds.length &&
      hint("Not reached: ", unplayed ? listed(unplayed) : inWords(length - rounds.length), "."),
  ];
}

/** Oldest first. */
async function latestRounds(host) {
  const pages = [];
  do pages.push(await lookUpResults(host, { cursor: pages.at(-1)?.next }));
  while (pages.at(-1).next !== null && sum(pages.map(({ items }) => items.length)) < MOST_ROUNDS);
  return {
    rounds: pages.flatMap(({ items }) => items).reverse(),
    words: pages[0].words,
    pages: pages.length,
    isPartial: pages.at(-1).next !== null,
  };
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

  function gridsOf(results, people) {
    if (!results.rounds.some(({ word }) => word)) return byPlayer(table, people, hasChips);
    return (table.play === "apart" ? wordsApart : wordsTogether)(table, results, people);
  }

  async function load() {
    const [results, standings] = await Promise.all([latestRounds(host), lookUpStandings(host.id)]);
    const { rounds, pages, isPartial } = results;
    const shown = [
      isPartial && `the last ${counted(rounds.length, "round", "rounds")}`,
      standings.next !== null && `the best ${standings.items.length} players`,
    ].filter(Boolean);
    put(grids,
      shown.length > 0 && hint(`These are ${shown.join(" and ")}. The CSV has them all.`),
      rounds.length === 0
        ? hint("No round has been finished yet.")
        : gridsOf(results, peopleOf(standings.items, rounds)));
    return pages * REST_MS;
  }

  function show(latest) {
    table = latest;
    loader.markStale();
  }

  return { element, show };
}
