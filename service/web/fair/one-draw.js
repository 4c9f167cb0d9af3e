// The referee of a game in which each draw settles every bet, played alone or at a shared table.

import { spotKey, totalOf } from "../pieces/slip.js";

/** @import { Bet, GameData, Referee, RefereeSeat } from "../types.js" */

/**
 * `netOf(bet, result, seat)` gives what one bet wins or loses, and may be async.
 * `betsIn(request)` gives the bets that a request places.
 * @param {(bet: Bet, result: GameData, seat: RefereeSeat) => number | Promise<number>} netOf
 * @param {(request: GameData) => Bet[]} [betsIn]
 * @returns {(seat: RefereeSeat) => Referee}
 */
export const oneDrawReferee = (netOf, betsIn = ({ bets }) => bets) => (seat) => {
  let riding = [];

  function takeBack(named = riding) {
    const [wanted, held] = [named, riding].map((bets) => bets.map(spotKey));
    const before = totalOf(riding);
    riding = riding.filter((bet) => !wanted.includes(spotKey(bet)));
    // Another client may have named a spot in some other way.
    return wanted.every((key) => held.includes(key)) ? before - totalOf(riding) : NaN;
  }

  async function settle(result) {
    let back = 0;
    for (const bet of riding.splice(0)) back += bet.amount + (await netOf(bet, result, seat));
    return back;
  }

  return async ({ action, request, result }) => {
    if (!result && action !== "bets") return takeBack(request.bets ?? undefined);
    const placed = result && seat.isShared ? [] : betsIn(request);
    riding.push(...placed);
    return (result ? await settle(result) : 0) - totalOf(placed);
  };
};
