// One session: the game's table, with what every game has around it. All moves pass through here.

import { lookUpGame, lookUpMoves, lookUpSession, postMove } from "../common/api.js";
import { moveButton } from "../common/controls.js";
import { html } from "../common/dom.js";
import { bringIntoView } from "../common/motion.js";
import { balanceChart, balancesOf } from "./balance-chart.js";
import { fairness } from "./fairness.js";
import { missing } from "./missing.js";
import { paytableCard } from "./paytable.js";
import { scoreboard, summary } from "./score.js";
import { findSession, remember, sitDown } from "./seats.js";

// The session has been played from somewhere else, such as another tab or a pasted curl.
const OUT_OF_DATE = ["version_mismatch", "session_ended"];

export async function sitting(game, id, signal) {
  try {
    const session = await findSession(game.id, id);
    const [info, moves] = await Promise.all([
      lookUpGame(game.id, game.payOptions?.(session.options)),
      lookUpMoves(session),
    ]);
    return seated(game, info, session, moves, signal);
  } catch (error) {
    if (error.code !== "not_found") throw error;
    return missing("No such session", error.message, { game });
  }
}

function seated(game, { name, paytable }, session, moves, signal) {
  const { options } = session;
  const hasChips = session.balance !== null;
  const table = game.table({ options, paytable, signal, play, playAgain });
  const score = scoreboard(hasChips);
  const chart = hasChips ? balanceChart() : null;
  const proof = fairness();
  const ending = summary(game, playAgain);
  const message = html("p", { id: "message", role: "status" });
  const quit = moveButton({}, () => play("quit", {}), "Quit");
  const felt = html("section", { class: "felt", "aria-label": name },
    message, ending.element, table.element);
  const tags = (game.tags?.(options) ?? []).filter(Boolean);

  function show() {
    table.show(session, moves);
    score.show(session);
    chart?.show(balancesOf(session, moves));
    proof.show(session.chance);
    message.textContent = session.message;
    message.dataset.outcome = moves.at(-1)?.outcome ?? "";
    quit.hidden = !session.actions.includes("quit");
    felt.classList.toggle("ended", session.status === "ended");
    ending.show(session, moves);
    remember(session);
  }

  /** Nothing else on the page changes until this is over, so nothing gives the result away. */
  async function reveal(move) {
    if (!move.result || !table.reveal) return;
    message.textContent = "No more bets…";
    message.dataset.outcome = "";
    bringIntoView(felt.querySelector(".stage"));
    await table.reveal(move);
  }

  async function catchUp() {
    const latest = await lookUpSession(session);
    moves = await lookUpMoves(latest);
    session = latest;
    show();
  }

  /** Does nothing while another move is under way, and rejects if the move is refused. */
  async function play(action, body) {
    if (felt.classList.contains("busy")) return;
    felt.classList.add("busy");
    try {
      const { session: after, ...move } = await postMove(session, action, body, reveal);
      session = after;
      moves.push(move);
      show();
    } catch (error) {
      if (OUT_OF_DATE.includes(error.code)) await catchUp();
      throw error;
    } finally {
      felt.classList.remove("busy");
    }
  }

  function playAgain() {
    const bankroll = hasChips ? balancesOf(session, moves)[0] : undefined;
    return sitDown(game.id, { bankroll, options });
  }

  show();
  return html("div", { class: "sitting" },
    html("header", {},
      html("div", { class: "title" },
        html("h1", {}, name), tags.map((tag) => html("span", { class: "tag" }, tag))),
      score.element, quit),
    felt,
    html("aside", {},
      table.aside, chart?.element, paytable.length > 0 && paytableCard(paytable), proof.element));
}
