// The bets for the next draw, with each earlier state of them kept for undoing.

import { groupBy } from "../common/lists.js";

/** @import { Spot } from "../types.js" */

// Bets sent by another client may list their numbers in any order.
/** @type {(spot: Spot) => string} */
export const spotKey = ({ type, number, numbers }) =>
  JSON.stringify([type, number, numbers?.toSorted()]);

// A settlement can be bet again, once its outcome is left off.
const asBet = ({ type, number, numbers, amount }) => ({ type, number, numbers, amount });

/** @type {(bets: { amount: number }[]) => number} */
export const totalOf = (bets) => bets.reduce((sum, bet) => sum + bet.amount, 0);

/** One bet for each spot. Another client may have named a spot twice. */
function merged(bets) {
  const spots = [...groupBy(bets, spotKey).values()];
  return spots.map((same) => asBet({ ...same[0], amount: totalOf(same) }));
}

export class Slip {
  bets = [];
  #earlier = [];

  get total() {
    return totalOf(this.bets);
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** The chips on each spot, by its key. */
  get amounts() {
    return new Map(merged(this.bets).map((bet) => [spotKey(bet), bet.amount]));
  }

  amountOn(spot) {
    return this.amounts.get(spotKey(spot)) ?? 0;
  }

  /** The chips that would bring each spot up to what `bets` had on it. */
  shortOf(bets) {
    const held = this.amounts;
    return merged(bets)
      .map((bet) => ({ ...bet, amount: bet.amount - (held.get(spotKey(bet)) ?? 0) }))
      .filter(({ amount }) => amount > 0);
  }

  add(bets) {
    this.replace(merged([...this.bets, ...bets]));
  }

  replace(bets) {
    this.#earlier.push(this.bets);
    this.bets = bets.map(asBet);
  }

  undo() {
    this.bets = this.#earlier.pop();
  }

  /** Starts afresh, from the bets that the API holds or from none. */
  reset(bets = []) {
    this.bets = bets.map(asBet);
    this.#earlier = [];
  }
}
