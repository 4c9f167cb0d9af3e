// What has happened at a table that is played together: its latest rounds, and those missed.

import { showNote } from "../common/banners.js";
import { card, html, put } from "../common/dom.js";
import { kept } from "../common/kept.js";
import { counted, dollars, outcomeOf, profit } from "../common/words.js";
import { resultOf } from "./history.js";

const LISTED = 20;

const seen = kept("seen");

const movesAreBets = ({ has_chips, sides }) => has_chips && !sides;

/** A move that is only a bet must not push the last result off the screen. */
export function isNews(game, { kind }) {
  return ["drawn", "closed"].includes(kind) || (kind === "moved" && !movesAreBets(game));
}

export function roundLog(game, mine) {
  const title = movesAreBets(game) ? "Recent rounds" : "Recent moves";
  const list = html("ol", { id: "rounds", class: "scrolls", tabindex: 0, "aria-label": title });
  const element = card(title, list);
  element.classList.add("rounds");
  let shown = null;

  function row(event) {
    const net = movesAreBets(game) ? resultOf(mine, event)?.net : undefined;
    return html("li", {},
      html("span", {}, event.message),
      net !== undefined && html("b", { "data-outcome": outcomeOf(net) }, `You ${profit(net)}`));
  }

  function show(events) {
    const news = events.filter((event) => isNews(game, event)).slice(-LISTED).reverse();
    if (shown !== null && news[0] === shown) return;
    shown = news[0];
    put(list, news.map(row), news.length === 0 && html("li", { class: "hint" }, "None yet."));
  }

  return { element, show };
}

/** Says what a seat's bets did since this browser last showed it, unless they were `watched`. */
export function tellMissed({ session, moves }, watched) {
  if (!session || session.balance === null) return;
  const last = seen.get(session.id) ?? session.version;
  if (seen.get(session.id) !== session.version) seen.set(session.id, session.version);
  const settled = moves.filter(({ number, nonce, net }) => number > last && nonce !== null && net);
  if (watched || settled.length === 0) return;
  const net = settled.reduce((sum, move) => sum + move.net, 0);
  const verdict = net ? `${net > 0 ? "won" : "lost"} ${dollars(Math.abs(net))}` : "broke even";
  const over = settled.length > 1 ? ` over ${counted(settled.length, "round", "rounds")}` : "";
  showNote(`While you were away, your bets ${verdict}${over}.`);
}
