// A shared table's past, in the form of moves, which is how a game's table takes it.

import { lookUpEvents } from "./api.js";

export const REMEMBERED = 300;

export async function recentEvents({ id, version }) {
  try {
    const events = await lookUpEvents(id, Math.max(version - REMEMBERED, 0));
    return events.filter(({ number }) => number <= version);
  } catch (error) {
    if (error.code !== "events_expired") throw error;
    return [];
  }
}

export const resultOf = (seat, event) => event.results?.find((each) => each.seat === seat);

/** Each spin or roll, with how the bets of `seat` fared if its `moves` have any. */
function draws(game, events, seat, moves) {
  const settlements = moves.map((move) => move.result?.settlements).filter((each) => each?.length);
  const newestFirst = events.filter(({ kind }) => kind === "drawn").reverse();
  return newestFirst
    .map((event) => ({
      result: {
        ...game.chance.resultIn(event.state),
        settlements: resultOf(seat, event) && settlements.pop(),
      },
    }))
    .reverse();
}

export function asMoves(game, events, seat, moves) {
  return game.together.asMoves?.(events) ?? (game.chance ? draws(game, events, seat, moves) : []);
}
