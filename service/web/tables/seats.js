// The scoreboard: everyone who has sat at a table, best first.

import { progressOf } from "../classroom/rounds.js";
import { button } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { counted, dollars, grouped, outcomeOf, profit } from "../common/words.js";

export const nameOf = ({ name }) => name ?? "Someone";

/** `hosting` is { remove(row), readmit(row) }, for a host who may do those things here. */
function seatRow(hosting) {
  const rank = html("span", { class: "rank" });
  const name = html("bdi", { class: "name" });
  const note = html("small");
  const score = html("b", { class: "score" });
  const readmit = hosting && button({ class: "readmit" }, () => hosting.readmit(shown), "↩");
  const remove = hosting && button({ class: "remove" }, () => hosting.remove(shown), "×");
  const element = html("li", {},
    rank, html("span", { class: "who" }, name, " ", note), score, readmit, remove);
  let shown;

  function show(place, latest, { hasChips, wording, isMine, table }) {
    const { net, wins, losses, bets, active } = (shown = latest);
    const riding = bets.reduce((sum, bet) => sum + bet.amount, 0);
    rank.textContent = place;
    name.textContent = nameOf(latest);
    note.textContent = [
      isMine && "you",
      riding > 0 && `${dollars(riding)} bet`,
      !hasChips && losses > 0 && `${grouped(losses)} ${wording.lost}`,
      ...progressOf(latest, table),
    ].filter(Boolean).join(" · ");
    score.textContent = hasChips ? profit(net) : counted(wins, wording.win, wording.wins);
    score.dataset.outcome = hasChips ? outcomeOf(net) : "push";
    element.classList.toggle("mine", isMine);
    if (!hosting) return;
    remove.ariaLabel = remove.title = `Remove ${nameOf(latest)}`;
    readmit.ariaLabel = readmit.title = `Let ${nameOf(latest)} back in`;
    readmit.disabled = !active || latest.user !== null;
  }

  return { element, show };
}

/** Rows are kept from event to event, so that a press or the focus on one is not lost. */
export function seatList({ has_chips, sides, wording }, { mine, hosting }) {
  const rows = new Map();
  const title = html("h2", {}, "Scoreboard");
  const list = html("ol", { id: "seats", class: "scrolls" });
  const empty = html("p", { class: "hint", hidden: true }, "Nobody has sat down yet.");
  const element = html("section", { class: "seats card" }, title, list, empty);
  const keyOf = ({ seats }) => Math.min(...seats);

  /** `standings` are rows as the API has them, each with the `bets` that it has riding. */
  function show(standings, { table, hasMore }) {
    // Matches that are played for nothing are scored by who won them.
    const hasChips = sides ? standings.some(({ net }) => net !== 0) : has_chips;
    const ahead = (a, b) => (hasChips ? b.net - a.net : b.wins - a.wins || a.losses - b.losses);
    const ranked = standings.toSorted((a, b) => ahead(a, b) || keyOf(a) - keyOf(b));
    const keys = new Set(ranked.map(keyOf));
    for (const [key, row] of rows) {
      if (keys.has(key)) continue;
      row.element.remove();
      rows.delete(key);
    }
    ranked.forEach((person, at) => {
      if (!rows.has(keyOf(person))) rows.set(keyOf(person), seatRow(hosting));
      const row = rows.get(keyOf(person));
      const place = ranked.findIndex((other) => ahead(other, person) === 0) + 1;
      const isMine = person.seats.includes(mine);
      row.show(place, person, { hasChips, wording, isMine, table });
      const there = list.children.item(at);
      if (there !== row.element) list.insertBefore(row.element, there);
    });
    const people = counted(ranked.length, "player", "players");
    put(title, "Scoreboard ", html("small", {}, hasMore ? `the best ${people}` : people));
    empty.hidden = ranked.length > 0 || table.status === "closed";
  }

  return { element, show };
}
