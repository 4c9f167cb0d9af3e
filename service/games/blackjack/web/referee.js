// What each move takes and pays, worked out here so that the fairness check need not ask.

import { RANKS } from "./cards.js";
import { DEALER, placesOf } from "./dealing.js";

const BUST = 22;

const valueOf = ([rank]) => (rank === "A" ? 1 : Math.min(RANKS.indexOf(rank) + 2, 10));

function scoreOf(cards) {
  const hard = cards.reduce((sum, card) => sum + valueOf(card), 0);
  const isSoft = hard <= 11 && cards.some((card) => valueOf(card) === 1);
  return { points: Math.min(isSoft ? hard + 10 : hard, BUST), isSoft };
}

/** A card that the rules did not call for is left out, and a dealer who stopped short loses. */
function dealersPoints(cards, options) {
  for (let count = 2; count <= cards.length; count++) {
    const { points, isSoft } = scoreOf(cards.slice(0, count));
    if (points > 17 || (points === 17 && !(isSoft && options.dealer_hits_soft_17))) return points;
  }
  return BUST;
}

function payout(hands, dealers, options) {
  const isBlackjack = (cards) => cards.length === 2 && scoreOf(cards).points === 21;
  if (hands.length === 1 && isBlackjack(hands[0].cards) && !isBlackjack(dealers.slice(0, 2))) {
    const [wins, to] = options.blackjack_pays.split(":");
    return hands[0].amount + (hands[0].amount * wins) / to;
  }
  const toBeat = dealersPoints(dealers, options);
  return hands.reduce((sum, { cards, amount }) => {
    const { points } = scoreOf(cards);
    if (points === BUST) return sum;
    return sum + amount * (toBeat === BUST ? 2 : 1 + Math.sign(points - toBeat));
  }, 0);
}

/** It keeps the hands itself, so that only cards that were checked as they were drawn count. */
export function referee({ options }) {
  let [hands, dealers, playing] = [[], [], null];

  function takeStake({ action, request }) {
    if (action === "deals") {
      [hands, dealers] = [[{ cards: [], amount: request.amount }], []];
      return request.amount;
    }
    const { cards, amount } = hands[playing];
    if (action === "doubles") hands[playing].amount += amount;
    else if (action === "splits") hands.splice(playing + 1, 0, { cards: [cards.pop()], amount });
    else return 0;
    return amount;
  }

  return (move) => {
    const { result } = move;
    if (!result) return 0;
    const stake = takeStake(move);
    for (const [hand, index] of placesOf(move, playing)) {
      if (hand !== DEALER) hands[hand].cards.push(result.hands[hand].cards[index]);
    }
    dealers = [dealers[0] ?? result.dealer.cards[0], ...result.dealer.cards.slice(1)];
    playing = result.playing;
    return (playing === null ? payout(hands, dealers, options) : 0) - stake;
  };
}
