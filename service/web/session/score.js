// How the player stands: during a session, and once it has ended.

import { figure, html, put } from "../common/dom.js";
import { dollars, grouped, outcomeOf, profit } from "../common/words.js";
import { noteShown, player } from "../wallet/player.js";

const ENDINGS = {
  quit: "You have left the table",
  out_of_money: "You are out of money",
  expired: "This session has expired",
};

export const netOf = (moves) => moves.reduce((net, { stake, payout }) => net + payout - stake, 0);
const tallyOf = (game) => game.tally ?? ["Wins", "Losses"];

export function scoreboard(game) {
  const [won, lost] = tallyOf(game);
  const element = html("dl", { class: "scoreboard" });

  function show(session) {
    const { balance, wins, losses, pushes } = session;
    noteShown(session);
    put(element,
      balance !== null && figure("Balance", dollars(balance), { id: "balance" }),
      figure(won, grouped(wins), { id: "wins" }),
      figure(lost, grouped(losses), { id: "losses" }),
      pushes > 0 && figure("Pushes", grouped(pushes), { id: "pushes" }));
  }

  return { element, show };
}

/** A wallet also changes for other causes, so its two ends would say nothing of this game. */
function moneyFigures(session, moves) {
  const net = netOf(moves);
  return [
    !player && figure("Came with", dollars(session.balance - net)),
    !player && figure("Left with", dollars(session.balance)),
    figure("Net", profit(net), { "data-outcome": outcomeOf(net) }),
  ];
}

export function summary(game, waysOn) {
  const [won, lost] = tallyOf(game);
  const title = html("h2", { id: "summary-title" });
  const figures = html("dl", { class: "figures" });
  const element = html("section",
    { id: "summary", hidden: true, tabindex: -1, "aria-labelledby": "summary-title" },
    title, figures, html("div", { class: "ways-on" }, waysOn));

  function show(session, moves, heading = ENDINGS[session.end_reason]) {
    const wasHidden = element.hidden;
    element.hidden = session.status !== "ended";
    if (element.hidden) return;
    title.textContent = heading ?? "This session has ended";
    put(figures,
      session.balance !== null && moneyFigures(session, moves),
      figure(won, grouped(session.wins)),
      figure(lost, grouped(session.losses)));
    // Not on a button, which the Enter that ended the session might go on to press.
    if (wasHidden) element.focus();
  }

  return { element, show };
}
