// Sending a move exactly once, and saying what became of it if its answer was slow to come.
//
// A move is in doubt from when it is sent until it is answered. It is kept meanwhile, so that it can
// be settled after a reload, or after a trip to another view.

import { lookUpMoves, lookUpSession, pathOf, query, randomHex } from "../common/api.js";
import { Refusal, showNote } from "../common/banners.js";
import { showExchange } from "../common/exchange.js";
import { answerOf, sendUntilAnswered } from "../common/http.js";
import { kept } from "../common/kept.js";
import { isAsSent } from "../common/requests.js";
import { noteAnswer } from "../fair/record.js";

const MOVE_IN_DOUBT =
  "Waiting for the server. Your move may have been played. The page keeps asking, " +
  "and will not play it twice.";
// No request is on its way for this long, and the API remembers a key for much longer.
const LONGEST_JOURNEY_MS = 3_600_000;

const doubts = kept("unanswered");

export const isInDoubt = ({ id }) => Boolean(doubts.get(id));

/** Another tab may have sent a later move meanwhile. */
const isLatest = ({ id }, { key }) => doubts.get(id)?.request.key === key;

export function forgetDoubt({ id }) {
  doubts.delete(id);
}

/**
 * Plays a move once, however often it has to be sent. `conditions` are for the query, and `witness`
 * keeps the player's record. The curl panel waits for `reveal(move)`.
 */
export async function postMove(session, action, json, { conditions, witness, reveal }) {
  const path = `${pathOf(session)}/${action}${query(conditions)}`;
  const request = { method: "POST", path, json, key: randomHex() };
  witness?.sending(request.key, action, json);
  doubts.set(session.id, { version: session.version, action, request, sentAt: Date.now() });
  const exchange = await sendUntilAnswered(request, MOVE_IN_DOUBT);
  const wasInDoubt = exchange.tries > 1;
  // The server looks at the token before the key, so this says nothing of an earlier try.
  if (wasInDoubt && exchange.status === 401) answerOf(exchange);
  if (witness) noteAnswer(session, request.key, exchange.status < 400 ? exchange.answer : null);
  if (isLatest(session, request)) forgetDoubt(session);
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

const played = (move) => `Your last move was played, once: ${move.message}`;

/**
 * A move that the history lacks may still be on its way to the server. Only the answer to its key
 * settles that, so it is sent again.
 */
async function fateOf(session, { version, action, request, sentAt }) {
  if (Date.now() - sentAt < LONGEST_JOURNEY_MS) {
    const exchange = await sendUntilAnswered({ ...request, isRepeat: true }, MOVE_IN_DOUBT);
    if (exchange.status < 400) {
      if (session.chance.mode === "fair") noteAnswer(session, request.key, exchange.answer);
      return played(exchange.answer);
    }
    if (exchange.status === 401) answerOf(exchange);
    return `Your last move was not played. ${exchange.answer.message}`;
  }
  const move = (await lookUpMoves(await lookUpSession(session))).find((each) =>
    each.number > version && each.action === action &&
    isAsSent(each.request, request.json, session.options.language));
  return move ? played(move) : "Your last move was not played.";
}

/** Finds out what became of a session's unanswered move, and gives that as a sentence. */
export async function settleDoubt(session) {
  const doubt = doubts.get(session.id);
  if (!doubt) return "";
  const fate = doubt.fate ?? (await fateOf(session, doubt));
  if (isLatest(session, doubt.request)) doubts.set(session.id, { ...doubt, fate });
  return fate;
}
