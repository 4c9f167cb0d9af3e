// Over/under 7: name a stake, then one press bets and rolls. A shared table rolls for everyone.

import {
  betBox, chip, dice, diceChance, enable, html, moveButton, oneDrawReferee, pressByKeys, put,
  recentList, recentTotals, stackOthers, stakeBox,
} from "../../kit.js";

const TITLES = { under: "Under 7", seven: "Seven", over: "Over 7" };
// The instructions number the bets for a terminal. Here digits belong to the stake.
const KEYS = { 1: "U", 2: "O", 3: "S" };

export const blurb = "Two dice and one question: which side of seven?";
export const reword = (text) => text.replace(/\(([123])\)/g, (_, digit) => `(${KEYS[digit]})`);
export const together = { verb: "Roll", seedServes: "the next roll" };
export const quitWarning = null;

function netOf({ type, amount }, { dice: [first, second] }) {
  const winner = ["under", "seven", "over"][Math.sign(first + second - 7) + 1];
  if (type !== winner) return -amount;
  return type === "seven" ? 4 * amount : amount;
}

export const chance = {
  ...diceChance,
  referee: oneDrawReferee(netOf, ({ bet, amount }) => [{ type: bet, amount }]),
};

export function emblem() {
  const pair = dice();
  pair.show([3, 4]);
  return pair.element;
}

export function table({ options, paytable, isShared, play, signal }) {
  const pair = dice();
  const recent = recentList("Recent totals");

  const action = isShared ? "bets" : "rolls";
  const takeBack = moveButton({ hidden: !isShared }, () => play("takedowns"), "Take back");
  const stake = stakeBox({ options, paytable }, { beside: takeBack });
  const roll = (bet) => stake.amount() && play(action, { bet, amount: stake.amount() });
  const boxes = Object.entries(TITLES).map(([type, title]) =>
    betBox(paytable.find((row) => row.type === type), title, () => roll(type)));
  const element = html("div", { class: "simple-table" },
    html("div", { class: "stage" }, pair.element, recent),
    stake.element,
    html("div", { class: "bet-boxes" }, boxes),
    html("p", { class: "hint" },
      `Set your stake, then press a bet, or U, S or O${isShared ? "" : ", to roll"}.`));

  /** Stands chips on the boxes, of bets given as { type, amount }. */
  function showChips(bets) {
    for (const box of boxes) {
      const bet = bets.find(({ type }) => type === box.dataset.bet);
      box.querySelector(".chip")?.remove();
      if (bet) box.append(chip(bet.amount));
    }
  }

  function show(session, moves) {
    stake.show(session, moves.findLast(({ stake: staked }) => staked > 0)?.stake);
    pair.show(session.state.last_dice);
    put(recent, recentTotals(moves));
    showChips(session.state.bets ?? []);
    enable(takeBack, session.state.bets?.length);
    for (const box of boxes) enable(box, session.actions.includes(action));
  }

  function showOthers(bets) {
    for (const box of boxes) stackOthers(box, bets.filter(({ type }) => type === box.dataset.bet));
  }

  function reveal({ result, stake: amount }) {
    if (!isShared) showChips([{ type: result.bet, amount }]);
    return pair.rollTo(result.dice);
  }

  pressByKeys(boxes, (bet) => bet[0].toUpperCase(), signal);
  return { element, show, showOthers, reveal };
}
