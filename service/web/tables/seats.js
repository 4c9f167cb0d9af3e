// Who is at a table, best first.

import { button } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { counted, dollars, grouped, outcomeOf, profit } from "../common/words.js";

export const nameOf = ({ name }) => name ?? "Someone";

function seatRow(seat, onRemove) {
  const rank = html("span", { class: "rank" });
  const name = html("bdi", { class: "name" });
  const note = html("small");
  const score = html("b", { class: "score" });
  const remove = onRemove && button({ class: "remove" }, () => onRemove(seat), "×");
  const element = html("li", {},
    rank, html("span", { class: "who" }, name, " ", note), score, remove);

  function show(place, latest, { hasChips, wording, isMine, isOpen }) {
    const { net, wins, losses, bets, status } = latest;
    const riding = bets.reduce((sum, bet) => sum + bet.amount, 0);
    rank.textContent = place;
    name.textContent = nameOf(latest);
    note.textContent = [
      isMine && "you",
      riding > 0 && `${dollars(riding)} bet`,
      !hasChips && losses > 0 && `${grouped(losses)} ${wording.lost}`,
      isOpen && status !== "active" && "left",
    ].filter(Boolean).join(" · ");
    score.textContent = hasChips ? profit(net) : counted(wins, wording.win, wording.wins);
    score.dataset.outcome = hasChips ? outcomeOf(net) : "push";
    element.classList.toggle("mine", isMine);
    if (remove) remove.ariaLabel = remove.title = `Remove ${nameOf(latest)}`;
  }

  return { element, show };
}

/** Rows are kept from event to event, so that a press or the focus on one is not lost. */
export function seatList({ has_chips: hasChips, wording }, { mine, onRemove }) {
  const rows = new Map();
  const title = html("h2");
  const list = html("ol", { id: "seats", class: "scrolls" });
  const empty = html("p", { class: "hint" }, "Nobody has sat down yet.");
  const element = html("section", { class: "seats card" }, title, list, empty);
  const ahead = (a, b) => (hasChips ? b.net - a.net : b.wins - a.wins || a.losses - b.losses);

  function show({ seats, status }) {
    const ranked = seats.toSorted((a, b) => ahead(a, b) || a.number - b.number);
    for (const [number, row] of rows) {
      if (seats.some((seat) => seat.number === number)) continue;
      row.element.remove();
      rows.delete(number);
    }
    ranked.forEach((seat, at) => {
      if (!rows.has(seat.number)) rows.set(seat.number, seatRow(seat, onRemove));
      const row = rows.get(seat.number);
      const place = ranked.findIndex((other) => ahead(other, seat) === 0) + 1;
      const isOpen = status !== "closed";
      row.show(place, seat, { hasChips, wording, isOpen, isMine: seat.number === mine });
      const there = list.children.item(at);
      if (there !== row.element) list.insertBefore(row.element, there);
    });
    put(title, "Scoreboard ", html("small", {}, counted(seats.length, "seat", "seats")));
    empty.hidden = seats.length > 0 || status === "closed";
  }

  return { element, show };
}
