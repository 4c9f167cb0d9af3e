// Plays each round again by the rules, so that the fairness check need not take the server's word.

import { totalOf } from "../../kit.js";
import { RANKS } from "./cards.js";
import { DEALER, placesOf } from "./dealing.js";

const valueOf = ([rank]) => (rank === "A" ? 1 : Math.min(RANKS.indexOf(rank) + 2, 10));

function scoreOf(cards) {
  const hard = cards.reduce((sum, card) => sum + valueOf(card), 0);
  const soft = hard <= 11 && cards.some((card) => valueOf(card) === 1);
  return { total: soft ? hard + 10 : hard, soft };
}

const isBlackjack = (cards) => cards.length === 2 && scoreOf(cards).total === 21;
const hasBlackjack = (hands) => hands.length === 1 && isBlackjack(hands[0].cards);

/** The dealer's cards at the end of a round. Null if those that were `shown` are too few. */
function dealersCards(shown, hands, options) {
  const draws = !hasBlackjack(hands) && hands.some(({ cards }) => scoreOf(cards).total <= 21);
  for (let count = 2; count <= shown.length; count++) {
    const { total, soft } = scoreOf(shown.slice(0, count));
    const stands = total > 17 || (total === 17 && !(soft && options.dealer_hits_soft_17));
    if (stands || !draws) return shown.slice(0, count);
  }
  return null;
}

function netsOf(hands, dealers, options) {
  if (hasBlackjack(hands) && !isBlackjack(dealers)) {
    const [wins, to] = options.blackjack_pays.split(":");
    return [Math.floor((hands[0].amount * wins) / to)];
  }
  const toBeat = scoreOf(dealers).total;
  return hands.map(({ cards, amount }) => {
    const { total } = scoreOf(cards);
    return amount * (total > 21 ? -1 : toBeat > 21 ? 1 : Math.sign(total - toBeat));
  });
}

/** All that the felt shows of a round. */
function written({ hands, dealer, playing }) {
  const hand = ({ cards, total, amount, net }) =>
    `${cards.join(" ")} (${total}) for $${amount}${net == null ? "" : `, net ${net}`}`;
  const turn = playing === null ? "the round over" : `hand ${playing + 1} to play`;
  return `${hands.map(hand).join(" and ")} against ${dealer.cards.join(" ")} (${dealer.total}), ` +
    `with ${turn}`;
}

/** It keeps the hands itself, so that only cards that were checked as they were drawn count. */
export function referee({ options }) {
  let [hands, faceUp, playing] = [[], null, null];

  function takeStake({ action, request, result }) {
    if (action === "deals") {
      [hands, faceUp] = [[{ cards: [], amount: request.amount }], result.dealer.cards[0]];
      return request.amount;
    }
    const { cards, amount } = hands[playing];
    if (action === "doubles") hands[playing].amount += amount;
    else if (action === "splits") hands.splice(playing + 1, 0, { cards: [cards.pop()], amount });
    else return 0;
    return amount;
  }

  /** Split aces get one card each, and a hand that has reached 21 is passed over. */
  function nextHand(action, dealers) {
    if (action === "deals") return hasBlackjack(hands) || isBlackjack(dealers) ? null : 0;
    const splitAces = action === "splits" && valueOf(hands[playing].cards[0]) === 1;
    const from = playing + (splitAces ? 2 : ["stands", "doubles"].includes(action) ? 1 : 0);
    const next = hands.findIndex(({ cards }, at) => at >= from && scoreOf(cards).total < 21);
    return next < 0 ? null : next;
  }

  return (move) => {
    const { action, result } = move;
    if (!result) return 0;
    if ((action === "deals") !== (playing === null)) return "the rules allow no such move there.";
    const stake = takeStake(move);
    for (const [hand, index] of placesOf(move, playing)) {
      const card = result.hands[hand]?.cards[index];
      if (hand !== DEALER && card) hands[hand].cards.push(card);
    }
    const shown = [faceUp, ...result.dealer.cards.slice(1)];
    playing = nextHand(action, shown);
    const cards = playing === null ? dealersCards(shown, hands, options) : [faceUp];
    if (!cards) return `the dealer stopped at ${shown.join(" ")}, and had to take another card.`;
    const nets = playing === null ? netsOf(hands, cards, options) : [];
    const due = written({
      hands: hands.map((hand, at) => ({ ...hand, ...scoreOf(hand.cards), net: nets[at] })),
      dealer: { cards, ...scoreOf(cards) },
      playing,
    });
    if (written(result) !== due) return `it shows ${written(result)}, but the rules give ${due}.`;
    return (playing === null ? nets.reduce((sum, net) => sum + net, totalOf(hands)) : 0) - stake;
  };
}
