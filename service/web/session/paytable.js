// The paytable, as the API gives it.

import { card, html } from "../common/dom.js";
import { betName, dollars, percent, readableFraction, valueOfFraction } from "../common/words.js";

function fractionCell(fraction) {
  return html("td", { title: fraction },
    percent(valueOfFraction(fraction)), html("small", {}, readableFraction(fraction)));
}

function tableRow(row) {
  return html("tr", {},
    html("th", { scope: "row" },
      betName(row), row.unit > 1 && html("small", {}, `unit ${dollars(row.unit)}`)),
    html("td", {}, row.pays),
    fractionCell(row.probability),
    fractionCell(row.house_edge));
}

export function paytableCard(paytable) {
  if (paytable.length === 0) return null;
  const heads = ["Bet", "Pays", "Wins", "Edge"].map((head) => html("th", { scope: "col" }, head));
  return card("Paytable",
    html("div",
      { id: "paytable", class: "scrolls", tabindex: 0, role: "group", "aria-label": "Paytable" },
      html("table", { class: "grid" },
        html("thead", {}, html("tr", {}, heads)),
        html("tbody", {}, paytable.map(tableRow)))));
}
