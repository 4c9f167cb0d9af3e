// One session: the game's table, with what every game has around it.

import { lookUpMoves } from "../common/api.js";
import { button, moveButton } from "../common/controls.js";
import { html } from "../common/dom.js";
import { sessionFairness } from "../fair/card.js";
import { balanceChart, balancesOf } from "../session/balance-chart.js";
import { announcement, felt } from "../session/felt.js";
import { header } from "../session/header.js";
import { findSession, remember, sitDown } from "../session/opening.js";
import { paytableCard, rulesCard } from "../session/paytable.js";
import { summary } from "../session/score.js";
import { Turns } from "../session/turns.js";
import { holdSeat } from "../tables/my-seat.js";
import { player } from "../wallet/player.js";
import { missing } from "./missing.js";
import { sharedTable } from "./table.js";

export async function sitting(game, id, signal) {
  try {
    const session = await findSession(game.id, id);
    signal.throwIfAborted();
    if (session.table) return seatAtTable(session, signal);
    const [info, moves] = await Promise.all([game.describe(session.options), lookUpMoves(session)]);
    return seated(game, info, new Turns(info, session, moves), signal);
  } catch (error) {
    if (error.code !== "not_found") throw error;
    return missing("No such session", "It may have been erased, or its address cut.", { game });
  }
}

/** A seat's own address leads to its table, so one that was taken with curl can be played here. */
function seatAtTable(session, signal) {
  holdSeat({ id: session.table.id, game: session.game }, session);
  return sharedTable(session.table.id, { hostKey: null }, signal);
}

function seated(game, info, turns, signal) {
  const { options, state, balance } = turns.session;
  const bankroll = balance === null ? undefined : balancesOf(turns.session, turns.moves)[0];
  const playAgain = () => sitDown(game.id, { bankroll, options });
  const head = header(game, turns, info.name, game.tags?.(options) ?? []);
  const chart = balance === null ? null : balanceChart();
  const fairness = sessionFairness(game, info, turns);
  const ending = summary(game, [
    moveButton({ class: "button primary" }, playAgain, "Play again"),
    player
      ? html("a", { class: "button", href: "#" }, "All games")
      : html("a", { class: "button", href: `#${game.id}` }, "Change table"),
    fairness.check && button({}, fairness.check, "Was it fair?"),
  ]);
  const above = ending.element;
  const theFelt = felt(game, info, turns, { options, state, signal, playAgain, above });

  function show() {
    const { session, moves } = turns;
    fairness.show();
    theFelt.show(session, moves);
    theFelt.say(announcement(game, session, moves));
    head.show(session);
    chart?.show(balancesOf(session, moves));
    ending.show(session, moves);
    remember(session, bankroll);
  }

  turns.view = { show, reveal: theFelt.reveal, setBusy: theFelt.setBusy };
  show();
  return html("div", { class: "sitting" },
    head.element,
    theFelt.element,
    html("aside", {},
      theFelt.aside, rulesCard(game, info), chart?.element, paytableCard(game, info),
      fairness.element));
}
