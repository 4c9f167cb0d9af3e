// Moves that were sent and never answered. They are kept, so that the page can say what became of
// one after a reload, or after a trip to another view.

import { kept } from "../common/kept.js";
import { isAsSent } from "../common/requests.js";

const doubts = kept("doubts");

export const isInDoubt = ({ id }) => Boolean(doubts.get(id));
export const doubt = ({ id, version }, action, json) => doubts.set(id, { version, action, json });
export const forgetDoubt = ({ id }) => doubts.delete(id);

/** What became of a session's unanswered move, going by its `moves`. Null if it has none. */
export function fateOfDoubt(session, moves) {
  if (!isInDoubt(session)) return null;
  const { version, action, json } = doubts.get(session.id);
  const move = moves.find((each) => each.number > version && each.action === action);
  if (!move) return "Your last move got no answer, and the server has not played it.";
  if (isAsSent(move.request, json, session.options.language)) {
    return `Your last move was played, once: ${move.message}`;
  }
  return `Your last move got no answer. Since then, the server has played this: ${move.message}`;
}
