// The bets for the next spin, with each earlier state of them kept for undoing.

import { betName } from "../../common/words.js";

// Bets sent by another client may list their numbers in any order.
export const keyOf = (bet) => betName({ ...bet, numbers: bet.numbers?.toSorted() });

// A settlement can be bet again, once its outcome is left off.
export const asBet = ({ type, number, numbers, amount }) => ({ type, number, numbers, amount });

export class Slip {
  bets = [];
  #earlier = [];

  get total() {
    return this.bets.reduce((sum, bet) => sum + bet.amount, 0);
  }

  get canUndo() {
    return this.#earlier.length > 0;
  }

  /** The chips on each spot, by its key. A spin that is repeated may name a spot twice. */
  get amounts() {
    const amounts = new Map();
    for (const bet of this.bets) {
      const key = keyOf(bet);
      amounts.set(key, (amounts.get(key) ?? 0) + bet.amount);
    }
    return amounts;
  }

  amountOn(spot) {
    return this.amounts.get(keyOf(spot)) ?? 0;
  }

  add({ amount, ...spot }) {
    const key = keyOf(spot);
    const others = this.bets.filter((bet) => keyOf(bet) !== key);
    this.replace([...others, { ...spot, amount: this.amountOn(spot) + amount }]);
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
