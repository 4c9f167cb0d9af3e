// Where the cards of a move land, for dealing them on screen and for drawing them again.

import { RANKS, SUITS } from "./cards.js";

export const DEALER = "dealer";

const DECK = [...RANKS].flatMap((rank) => Object.keys(SUITS).map((suit) => rank + suit));
const UNSEEN = "a card that stayed face down";

/**
 * In the order of drawing, each as [the index of a hand or DEALER, the index of the card].
 * `played` is the index of the hand that the move was for.
 */
export function placesOf({ action, result: { hands, dealer } }, played) {
  if (action === "deals") return [[0, 0], [DEALER, 0], [0, 1], [DEALER, 1]];
  const own =
    action === "stands" ? []
    : action === "splits" ? [[played, 1], [played + 1, 1]]
    : [[played, hands[played]?.cards.length - 1]];
  return [...own, ...dealer.cards.map((_, index) => [DEALER, index]).slice(2)];
}

/** It reads the cards off the table, since those are the ones that the round was decided by. */
export const drawing = {
  shown(result, move, history) {
    const before = history[move.number - 2]?.result;
    // The face-down card was drawn with the deal, and is shown by the move that ends the round.
    const ending = history.find(({ number, outcome }) => number >= move.number && outcome);
    const turnedOver = ending?.result?.dealer.cards.slice(1) ?? [UNSEEN];
    const dealers = [result.dealer.cards[0], ...turnedOver];
    return placesOf(move, before?.playing).map(([hand, index]) =>
      (hand === DEALER ? dealers : result.hands[hand]?.cards)?.[index]);
  },
  draw(below, options, shown) {
    const cards = shown.map(() => DECK[below(DECK.length)]);
    return cards.map((card, index) => (shown[index] === UNSEEN ? UNSEEN : card));
  },
};
