// How each bet of the last spin or roll fared, winners first.

import { button } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { profit } from "../common/words.js";

/** @import { Settlement, Spot } from "../types.js" */

const AT_FIRST = 12;

function tag(bet, betName) {
  return html("li", { class: "tag", "data-outcome": bet.outcome },
    `${betName(bet)} ${bet.net ? profit(bet.net) : "pushes"}`);
}

/** @param {(spot: Spot) => string} betName */
export function settledList(betName) {
  const element = html("ul", { class: "settled", "aria-label": "Bets settled", tabindex: -1 });
  let shown = null;

  /** @param {Settlement[] | null} [settlements] */
  function show(settlements) {
    if (settlements === shown) return;
    shown = settlements;
    const ranked = (settlements ?? []).toSorted((a, b) => b.net - a.net);
    const tags = ranked.map((bet) => tag(bet, betName));
    const showAll = () => (put(element, tags), element.focus());
    const more = tags.length - AT_FIRST;
    put(element, tags.slice(0, AT_FIRST),
      more > 0 && html("li", {}, button({ class: "tag" }, showAll, `and ${more} more…`)));
  }

  return { element, show };
}
