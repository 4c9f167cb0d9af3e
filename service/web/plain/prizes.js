// What each bet of a betting game can win, with an outcome that wins it.

import { field, option } from "../common/controls.js";
import { card, html, put } from "../common/dom.js";
import { groupBy } from "../common/lists.js";
import { fractionCell, scrollingGrid } from "../session/paytable.js";

export const outcomeText = (outcome) => [outcome].flat().join(" · ");

export function prizesCard(prizes, betName) {
  const byBet = groupBy(prizes, ({ type }) => type);
  if (byBet.size === 0) return null;
  const bet = html("select", { onchange: show },
    [...byBet.keys()].map((type) => option(type, betName({ type }))));
  const rows = html("tbody");

  function show() {
    put(rows, byBet.get(bet.value).map(({ example, pays, probability }) =>
      html("tr", {},
        html("th", { scope: "row" }, html("bdi", {}, outcomeText(example))),
        html("td", {}, pays), fractionCell(probability))));
  }

  show();
  return card("What wins",
    field("Prizes of", bet),
    scrollingGrid("prizes", "Prizes", ["For example", "Pays", "Chance"], rows));
}
