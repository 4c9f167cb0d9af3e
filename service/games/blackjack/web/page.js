// Blackjack: the cards, a button and a key for each move, and the hint.

import {
  button, checkbox, dollars, enable, field, html, moveButton, onTyping, select, stakeBox, tick,
  totalOf,
} from "../../kit.js";
import { playingCard } from "./cards.js";
import { drawing } from "./dealing.js";
import { hands } from "./hands.js";
import { referee } from "./referee.js";

const CHOICES = {
  hits: { label: "Hit", key: "H" },
  stands: { label: "Stand", key: "S" },
  doubles: { label: "Double", key: "D" },
  splits: { label: "Split", key: "P" },
};
const EMPTY_FELT = { hands: [], dealer: { cards: [] }, playing: null };
const PAYS = { "3:2": "3:2", "6:5": "6:5" };
const SOFT_17 = "A soft 17 counts an ace as 11. Hitting it helps the house a little.";

const dealersRule = (options) =>
  `Dealer ${options.dealer_hits_soft_17 ? "hits" : "stands on"} soft 17`;

export const styles = "page.css";
export const blurb = "Beat the dealer to 21, with the best move there when you ask for it.";
export const bankroll = 500;
export const tags = (options) => [`Pays ${options.blackjack_pays}`, dealersRule(options)];
export const chance = { ...drawing, referee };
export const wording = { revealing: "The dealer deals…", outcomes: "cards" };
// The rest of the welcome is on the felt, or on the buttons.
export const reword = (text) => text.replace(/^(Welcome.*? over\.).*/, "$1");
export const betName = () => "Following the hint";
export const emblem = () =>
  html("div", { class: "blackjack-emblem" }, ["AS", "KH"].map(playingCard));

export function quitWarning({ state }) {
  const staked = totalOf(state.hands);
  return state.playing !== null && `If you quit now, you lose the ${dollars(staked)} on the table.`;
}

export function rules(options = {}) {
  const pays = select(PAYS, options.blackjack_pays);
  const hits = checkbox(options.dealer_hits_soft_17);
  return {
    fields: [field("Blackjack pays", pays), tick("The dealer hits a soft 17", hits, SOFT_17)],
    options: () => ({ blackjack_pays: pays.value, dealer_hits_soft_17: hits.checked }),
  };
}

const adviceFor = ({ state }) => `The best move is to ${CHOICES[state.hint].label.toLowerCase()}.`;

function keyed(make, { label, key, look = "" }, onPress) {
  return make({ class: `button ${look}`, "aria-keyshortcuts": key }, onPress,
    label, html("kbd", { "aria-hidden": "true" }, key));
}

export function table(seat) {
  const { options, play, signal } = seat;
  const felt = hands(html("p", { class: "motto" },
    html("strong", {}, `Blackjack pays ${options.blackjack_pays.replace(":", " to ")}`),
    dealersRule(options)));
  const choices = Object.entries(CHOICES).map(([action, choice]) =>
    [action, keyed(moveButton, choice, () => play(action))]);
  const hint = keyed(button, { label: "Hint", key: "T" }, advise);
  const advice = html("p", { id: "advice", class: "hint", role: "status" });
  const deal = keyed(moveButton, { label: "Deal", key: "N", look: "primary" },
    () => stake.amount() && play("deals", { amount: stake.amount() }));
  const stake = stakeBox(seat, { first: 10, onEnter: () => deal.click(), beside: deal });
  const choosing = html("div", { class: "choices" },
    choices.map(([, control]) => control), hint, advice);
  const bar = html("div", { class: "controls", role: "group", "aria-label": "Moves", tabindex: -1 },
    choosing, stake.element);
  const element = html("div", { class: "blackjack" }, felt.element, bar);
  let session = null;

  function advise() {
    advice.textContent = adviceFor(session);
    for (const [action, control] of choices) {
      control.classList.toggle("advised", action === session.state.hint);
    }
  }

  function forgetAdvice() {
    advice.textContent = "";
    for (const [, control] of choices) control.classList.remove("advised");
  }

  function show(latest, moves) {
    if (session && latest.version !== session.version) {
      forgetAdvice();
      // The message is written after this, and its length moves the hands.
      queueMicrotask(felt.scrollToHand);
    }
    session = latest;
    // The felt shows only results, since those are what the fairness check compares.
    const last = moves.findLast(({ result }) => result)?.result ?? EMPTY_FELT;
    felt.show(session.status === "ended" ? { ...last, playing: null } : last);
    stake.show(session, moves.findLast(({ action }) => action === "deals")?.stake);
    for (const [action, control] of [...choices, ["deals", deal]]) {
      enable(control, session.actions.includes(action));
    }
    enable(hint, session.state.hint);
    if (session.state.playing === null) swap(choosing, stake.element);
    else swap(stake.element, choosing);
  }

  /** The focus goes to the bar and not to a button, so that one Enter too many plays nothing. */
  function swap(gone, shown) {
    if (gone.contains(document.activeElement)) bar.focus({ preventScroll: true });
    [gone.inert, shown.inert] = [true, false];
  }

  function reveal(move) {
    forgetAdvice();
    return felt.deal(move);
  }

  onTyping(signal, (sign) => {
    const controls = [...element.querySelectorAll("button")];
    controls.find((control) => control.ariaKeyShortcuts === sign.toUpperCase())?.click();
  });
  return { element, show, reveal };
}
