// The cards on the felt: the dealer's above, and the player's hands below.

import { animate, bringIntoView, chip, dollars, html, profit, put } from "../../kit.js";
import { playingCard } from "./cards.js";
import { DEALER, placesOf } from "./dealing.js";

const CARD_MS = 260;
const FROM_THE_SHOE = {
  translate: ["140px -120px", "0 0"],
  rotate: ["20deg", "0deg"],
  opacity: [0, 1],
};
const TURNED_OVER = { rotate: ["y 90deg", "y 0deg"] };

const fan = (cards) =>
  html("div", { class: "fan", vars: { count: Math.max(cards.length, 2) } }, cards.map(playingCard));

function totalOf({ cards, total, soft }, canBeBlackjack) {
  const text =
    total === 21 && cards.length === 2 && canBeBlackjack ? "Blackjack"
    : total > 21 ? `Bust ${total}`
    : soft && total < 21 ? `Soft ${total}`
    : total;
  return html("span", { class: `hand-total${total > 21 ? " bust" : ""}` }, text);
}

function handOf(hand, index, { hands, playing }) {
  const { cards, amount, outcome, net } = hand;
  const name = `${hands.length > 1 ? `Hand ${index + 1}` : "Your hand"}, ${dollars(amount)}`;
  const isPlaying = index === playing;
  return html("div",
    { class: "hand", role: "group", "aria-label": name, "aria-current": isPlaying && "true" },
    fan(cards),
    html("p", {},
      chip(amount), totalOf(hand, hands.length === 1),
      outcome && html("span", { class: "fate", "data-outcome": outcome },
        net ? profit(net) : "Push")));
}

/** `motto` is printed on the felt between the dealer and the player. */
export function hands(motto) {
  const dealers = html("div", { class: "hand dealers", role: "group", "aria-label": "The dealer" });
  const yours = html("div", { class: "hands" });
  const element = html("div", { class: "stage" }, dealers, motto, yours);
  let played = null;

  /** `table` is a move's result. */
  function show(table) {
    const { dealer, playing } = table;
    played = playing;
    put(dealers,
      fan(dealer.cards.length === 1 ? [...dealer.cards, null] : dealer.cards),
      html("p", {}, "Dealer", dealer.cards.length > 0 && totalOf(dealer, true)));
    put(yours, table.hands.map((hand, index) => handOf(hand, index, table)));
    if (table.hands.length === 0) put(yours, html("div", { class: "hand" }, fan([]), html("p")));
    yours.dataset.count = table.hands.length;
  }

  const cardAt = ([hand, index]) =>
    (hand === DEALER ? dealers : yours.children[hand]).querySelector(".fan").children[index];

  /** Deals a move's cards one by one. The totals stay hidden until the last has landed. */
  async function deal(move) {
    const steps = placesOf(move, played).map((place) => [place, FROM_THE_SHOE]);
    if (move.action !== "deals" && move.outcome) {
      const own = steps.filter(([[hand]]) => hand !== DEALER).length;
      steps.splice(own, 0, [[DEALER, 1], TURNED_OVER]);
    }
    show(move.result);
    element.classList.add("dealing");
    await Promise.all(steps.map(([place, keyframes], order) =>
      animate(cardAt(place), keyframes,
        { duration: CARD_MS, delay: order * CARD_MS, easing: "ease-out", fill: "backwards" })));
    element.classList.remove("dealing");
  }

  /** On a phone, the later hands of a split may be under the bar of moves. */
  const scrollToHand = () => played !== null && bringIntoView(yours.children[played]);

  return { element, show, deal, scrollToHand };
}
