// Sending a move, and saying what became of it if its answer was slow to come.

import { pathOf, query, randomHex } from "../common/api.js";
import { Refusal, showNote } from "../common/banners.js";
import { showExchange } from "../common/exchange.js";
import { answerOf, sendUntilAnswered } from "../common/http.js";

const MOVE_IN_DOUBT =
  "Waiting for the server. Your move may have been played. The page keeps asking, " +
  "and will not play it twice.";

/**
 * Plays a move once, however often it has to be sent. `onAnswer` gets the move at once, or null if
 * it was refused. `conditions` are for the query. The curl panel waits for `reveal(move)`.
 */
export async function postMove(session, action, json, { conditions, onAnswer, reveal }) {
  const path = `${pathOf(session)}/${action}${query(conditions)}`;
  const request = { method: "POST", path, json, key: randomHex() };
  const exchange = await sendUntilAnswered(request, MOVE_IN_DOUBT);
  onAnswer(exchange.status < 400 ? exchange.answer : null);
  const wasInDoubt = exchange.tries > 1;
  try {
    const move = answerOf(exchange);
    if (wasInDoubt) showNote("The server has answered: your move was played, once.");
    await reveal(move);
    return move;
  } catch (error) {
    if (!wasInDoubt || !(error instanceof Refusal)) throw error;
    const message = `The server has answered: your move was not played. ${error.message}`;
    throw new Refusal(message, error.code);
  } finally {
    showExchange(exchange);
  }
}
