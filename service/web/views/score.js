// How the player stands: during a session, and once it has ended.

import { moveButton } from "../common/controls.js";
import { figure, html, put } from "../common/dom.js";
import { dollars, grouped, outcomeOf, profit } from "../common/words.js";
import { balancesOf } from "./balance-chart.js";

const ENDINGS = {
  quit: "You have left the table",
  out_of_money: "You are out of money",
  expired: "This session has expired",
};

export function scoreboard(hasChips) {
  const element = html("dl", { class: "scoreboard" });

  function show({ balance, wins, losses, pushes }) {
    put(element,
      hasChips && figure("Balance", dollars(balance), { id: "balance" }),
      figure("Wins", grouped(wins), { id: "wins" }),
      figure("Losses", grouped(losses), { id: "losses" }),
      pushes > 0 && figure("Pushes", grouped(pushes), { id: "pushes" }));
  }

  return { element, show };
}

function moneyFigures(session, moves) {
  const [opening] = balancesOf(session, moves);
  const net = session.balance - opening;
  return [
    figure("Came with", dollars(opening)),
    figure("Left with", dollars(session.balance)),
    figure("Net", profit(net), { "data-outcome": outcomeOf(net) }),
  ];
}

export function summary(game, playAgain) {
  const title = html("h2");
  const figures = html("dl", { class: "figures" });
  const again = moveButton({ class: "button primary" }, playAgain, "Play again");
  const element = html("section", { id: "summary", hidden: true },
    title, figures,
    html("div", { class: "ways-on" },
      again, html("a", { class: "button", href: `#${game.id}` }, "Change table")));

  function show(session, moves) {
    element.hidden = session.status !== "ended";
    if (element.hidden) return;
    title.textContent = ENDINGS[session.end_reason] ?? "This session has ended";
    put(figures,
      session.balance !== null && moneyFigures(session, moves),
      figure("Wins", grouped(session.wins)),
      figure("Losses", grouped(session.losses)));
    again.focus();
  }

  return { element, show };
}
