// What a spin's bets win or lose, worked out here so that the fairness check need not ask.

import { spotKey } from "../../kit.js";

/** A chip on n numbers brings back 36/n times itself, rounded down: 7 on the top line's five. */
function chipsBack(covers, pocket, laPartage) {
  if (covers.includes(pocket)) return Math.floor(36 / covers.length);
  return laPartage && covers.length === 18 && Number(pocket) === 0 ? 0.5 : 0;
}

/** Undefined if another client left out an amount, or named a spot in some other way. */
export function net({ bets }, { number }, { layout, options }) {
  const spots = new Map(layout.spots.map((spot) => [spotKey(spot), spot]));
  let total = 0;
  for (const bet of bets) {
    const chips = spots.get(spotKey(bet))?.chips;
    if (!chips || !bet.amount) return undefined;
    const back = chips.map((covers) => chipsBack(covers, number, options.la_partage));
    total += (bet.amount / chips.length) * back.reduce((a, b) => a + b) - bet.amount;
  }
  return total;
}
