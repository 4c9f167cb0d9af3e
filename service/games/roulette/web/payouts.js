// What a bet wins or loses, worked out here so that the fairness check need not ask.

import { spotKey } from "../../kit.js";

const chipsByLayout = new WeakMap();

/** For each of a bet's chips, the numbers that it covers. */
function chipsOf(bet, layout) {
  if (!chipsByLayout.has(layout)) {
    chipsByLayout.set(layout, new Map(layout.spots.map((spot) => [spotKey(spot), spot.chips])));
  }
  return chipsByLayout.get(layout).get(spotKey(bet));
}

/** A chip on n numbers brings back 36/n times itself, rounded down: 7 on the top line's five. */
function chipsBack(covers, pocket, laPartage) {
  if (covers.includes(pocket)) return Math.floor(36 / covers.length);
  return laPartage && covers.length === 18 && Number(pocket) === 0 ? 0.5 : 0;
}

/** Not a number if another client left out the amount, or named the spot in some other way. */
export function netOf(bet, { number }, seat) {
  const { layout, options } = seat;
  const chips = chipsOf(bet, layout);
  if (!chips) return NaN;
  const back = chips.map((covers) => chipsBack(covers, number, options.la_partage));
  return (bet.amount / chips.length) * back.reduce((a, b) => a + b) - bet.amount;
}
