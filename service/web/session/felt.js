// The green part of the page: the latest message, and the game's own table under it.

import { html } from "../common/dom.js";
import { bringIntoView } from "../common/motion.js";
import { outcomeOf } from "../common/words.js";
import { netOf } from "./score.js";

/** What to say of a session's last move. Where there are chips, its colour follows the money. */
export function announcement(game, session, moves) {
  const move = moves.at(-1);
  const welcome = game.reword(session.message);
  const text = move ? (game.announce?.(move, session) ?? session.message) : welcome;
  if (move?.action === "quit" && session.balance !== null) {
    const net = netOf(moves);
    return { text, outcome: net ? outcomeOf(net) : "" };
  }
  return { text, outcome: (move && (game.outcomeOf?.(move, session) ?? move.outcome)) ?? "" };
}

/** `above` goes between the message and the table. */
export function felt(game, info, turns, seat) {
  const { options, state, signal, above, playAgain = null, length = null } = seat;
  const table = game.table({
    ...info, options, state, signal, playAgain, length,
    isShared: turns.isShared,
    betName: game.betName,
    play: (action, body) => turns.play(action, body),
    press: (task) => turns.press(task),
  });
  const message = html("p", { id: "message", role: "status" });
  const element = html("section", { class: "felt", "aria-label": info.name },
    message, above, table.element);

  function say({ text, outcome = "" }) {
    if (message.textContent !== text) message.textContent = text;
    message.dataset.outcome = outcome;
  }

  function show(session, moves) {
    table.show(session, moves);
    element.classList.toggle("ended", session.status === "ended");
  }

  /** Nothing else on the page changes until this is over, so nothing gives the result away. */
  async function reveal(move, { scroll = true } = {}) {
    if (!move.result || !table.reveal) return;
    if (game.has_chips && !game.sides) say({ text: game.wording.revealing });
    if (scroll) bringIntoView(element.querySelector(".stage") ?? message);
    await table.reveal(move);
  }

  const setBusy = (isBusy) => element.classList.toggle("busy", isBusy);
  const { element: board, aside, showOthers } = table;
  const canReveal = Boolean(table.reveal);
  return { element, board, aside, say, show, showOthers, canReveal, reveal, setBusy };
}
