// A game's rules and its paytable, as the API gives them.

import { card, html } from "../common/dom.js";
import { dollars, finePercent, readableFraction, valueOfFraction } from "../common/words.js";

export function fractionCell(fraction) {
  return html("td", { title: fraction },
    finePercent(valueOfFraction(fraction)), html("small", {}, readableFraction(fraction)));
}

function tableRow(row, betName) {
  return html("tr", {},
    html("th", { scope: "row" },
      betName(row), row.unit > 1 && html("small", {}, `unit ${dollars(row.unit)}`)),
    html("td", {}, row.pays),
    fractionCell(row.probability),
    fractionCell(row.house_edge));
}

export function scrollingGrid(id, label, heads, body) {
  return html("div", { id, class: "odds scrolls", tabindex: 0, role: "group", "aria-label": label },
    html("table", { class: "grid" },
      html("thead", {}, html("tr", {}, heads.map((head) => html("th", { scope: "col" }, head)))),
      body));
}

/** The API marks the names of options with backticks. */
export function instructions(game, info) {
  const parts = game.reword(info.instructions).split("`");
  return parts.map((part, index) => (index % 2 ? html("code", {}, part) : part));
}

/** A game's own table explains itself, so there the rules start folded away. */
export function rulesCard(game, info, open = game.isPlain) {
  return html("details", { id: "rules", class: "card", open },
    html("summary", {}, "Rules"), html("p", { dir: "auto" }, instructions(game, info)));
}

export function paytableCard({ betName }, { paytable }) {
  if (paytable.length === 0) return null;
  const rows = html("tbody", {}, paytable.map((row) => tableRow(row, betName)));
  return card("Paytable",
    scrollingGrid("paytable", "Paytable", ["Bet", "Pays", "Wins", "Edge"], rows));
}
