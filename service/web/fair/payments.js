// Whether each move took and paid what it should. A server that swapped a bet, and then hid the
// swap in its history, is caught only here. A game's referee knows the rules, and this does not.

import { profit } from "../common/words.js";
import { differs, unlessEdited } from "./differences.js";

/**
 * Gives the first wrong payment in `faults`. If the referee could not follow a move, `unjudged` is
 * that move's number. `seat` describes the game, and `moves` are the history's, oldest first.
 */
export async function checkPayments(game, seat, moves, record) {
  const judge = game.chance?.referee?.(seat);
  const answered = record.moves.filter(({ answer }) => answer);
  const sent = new Map(answered.map(({ number, request }) => [number, request]));
  for (const move of judge ? moves : []) {
    // A refund, as after a restore, returns all that was riding, which no rule does.
    if (move.refunded && move.net === 0 && move === moves.at(-1)) break;
    const due = await judge({ ...move, request: sent.get(move.number) ?? move.request });
    if (typeof due === "string") return { faults: [differs(move.number, due)] };
    if (!Number.isFinite(due)) return { faults: [], unjudged: move.number };
    if (move.payout - move.stake !== due) {
      const [paid, owed] = [move.payout - move.stake, due].map(profit);
      const why = `it came to ${paid}, but by the rules your bets come to ${owed}.`;
      return { faults: [differs(move.number, why + unlessEdited(game))] };
    }
  }
  return { faults: [], knowsPayouts: Boolean(judge) };
}

/** Once a session has ended, its moves' profits must add up to all that its balance has changed. */
export function wrongProfits(history) {
  const sum = (figure) => history.reduce((total, move) => total + figure(move), 0);
  const [told, due] = [sum(({ net }) => net), sum(({ stake, payout }) => payout - stake)];
  if (told === due) return [];
  const text = `The moves’ profits add up to ${profit(told)}, but they came to ${profit(due)}.`;
  return [{ at: history.length, text }];
}

/** A seat's moves, with each draw as the table made it, and the table's state `before` that. */
export function asTheTableDrew(game, history, events) {
  const draws = new Map();
  for (const [index, { kind, draws: nonce, state }] of events.entries()) {
    if (kind !== "drawn" || !game.chance) continue;
    draws.set(nonce, { result: game.chance.resultIn(state), before: events[index - 1]?.state });
  }
  return history.map((move) => ({ ...move, ...draws.get(move.nonce) }));
}
