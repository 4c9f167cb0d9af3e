// The game at a table, as one visitor has it: from a seat, or watching.

import { allRoundsPlayed } from "../classroom/rounds.js";
import { html } from "../common/dom.js";
import { outcomeOf } from "../common/words.js";
import { balanceChart, balancesOf } from "../session/balance-chart.js";
import { announcement, felt } from "../session/felt.js";
import { summary } from "../session/score.js";
import { asMoves, resultOf } from "./history.js";
import { isOneGo, sitAgainButton } from "./joining.js";
import { isNews } from "./news.js";
import { nameOf } from "./seats.js";

/** A session with no chips and no moves, for a game to draw the table from. */
function watching({ state }) {
  return { status: "ended", actions: [], balance: 0, state: { ...state, bets: [] } };
}

function othersBets({ seats }, mine) {
  const others = seats.filter(({ number }) => number !== mine);
  return others.flatMap((seat) => seat.bets.map((bet) => ({ ...bet, name: nameOf(seat) })));
}

export function playing(game, info, first, turns, signal) {
  const mine = turns.session?.table.seat;
  const chart = turns.session?.balance != null ? balanceChart() : null;
  const again = sitAgainButton(first);
  const ending = summary(game, [again, html("a", { class: "button", href: "#" }, "All games")]);
  const { options, length } = first;
  const state = first.state ?? turns.session.state;
  const chatter = turns.isShared && html("p", { id: "chatter" });
  const above = [chatter, ending.element];
  const theFelt = felt(game, info, turns, { options, state, length, signal, above });

  /** The last result stays until the next. Who has bet, come or gone is said under it. */
  function showTogether(table, events) {
    const latest = events.findLast((event) => isNews(game, event));
    chatter.textContent = latest && latest !== events.at(-1) ? events.at(-1).message : "";
    const isSeated = turns.session?.status === "active";
    const net = latest && resultOf(mine, latest)?.net;
    const past = asMoves(game, events, mine, turns.moves);
    theFelt.show(isSeated ? turns.session : watching(table), past);
    theFelt.showOthers?.(othersBets(table, mine));
    theFelt.say({ text: (latest ?? table).message, outcome: net == null ? "" : outcomeOf(net) });
    theFelt.element.classList.toggle("watching", !isSeated);
  }

  function show(table, events) {
    const { session, moves } = turns;
    if (turns.isShared) showTogether(table, events);
    else {
      theFelt.show(session, moves);
      theFelt.say(announcement(game, session, moves));
    }
    if (!session) return;
    const isClosed = table.status === "closed";
    again.hidden = isClosed || isOneGo(table);
    chart?.show(balancesOf(session, moves));
    const finished = allRoundsPlayed(table, session);
    ending.show(session, moves, finished ?? (isClosed ? "The table has closed" : undefined));
  }

  /** The page scrolls to the wheel or the dice only for those with something riding. */
  function reveal(events) {
    const draw = events.findLast(({ kind }) => kind === "drawn");
    if (!draw) return;
    const scroll = turns.session?.state.bets?.length > 0;
    return theFelt.reveal({ result: game.chance?.resultIn(draw.state) }, { scroll });
  }

  return { felt: theFelt, aside: [theFelt.aside, chart?.element], show, reveal };
}
