// Over/under 7: name a stake, then one press bets and rolls.

import { button, enable, field, wholeNumber } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { dollars } from "../common/words.js";
import { chip, fitted } from "../pieces/chips.js";
import { dice, recentTotals } from "../pieces/dice.js";
import { bankrollChoice, betBox, recentList } from "../pieces/stage.js";

export { diceChance as chance } from "../pieces/dice.js";

const TITLES = { under: "Under 7", seven: "Seven", over: "Over 7" };
const STAKES = [1, 5, 25, 100];

export const id = "over-under";
export const blurb = "Two dice and one question: which side of seven?";
export const plan = {};

export function emblem() {
  const pair = dice();
  pair.show([3, 4]);
  return pair.element;
}

export function choices(before) {
  const bankroll = bankrollChoice(before.bankroll ?? 100);
  return { fields: [bankroll.field], body: () => ({ bankroll: bankroll.value() }) };
}

export function table({ options, paytable, play }) {
  const limits = { min: options.min_bet, max: options.max_bet, unit: paytable[0].unit };
  const pair = dice();
  const recent = recentList("Recent totals");
  const stake = wholeNumber(fitted(5, limits));
  const setStake = (amount) => (stake.value = fitted(amount, limits));
  let balance = 0;
  let stakeChip = null;

  const roll = (bet) => stake.reportValidity() && play("rolls", { bet, amount: +stake.value });
  const boxes = Object.entries(TITLES).map(([type, title]) =>
    betBox(paytable.find((row) => row.type === type), title, () => roll(type)));
  const element = html("div", { class: "simple-table" },
    html("div", { class: "stage" }, pair.element, recent),
    html("div", { class: "stakes" },
      field("Stake ($)", stake),
      STAKES.map((amount) =>
        button({ class: "chip-button", "aria-label": `Stake ${dollars(amount)}` },
          () => setStake(amount), chip(amount))),
      button({}, () => setStake(balance), "All in")),
    html("div", { class: "bet-boxes" }, boxes),
    html("p", { class: "hint" }, "Set your stake, then choose a bet to roll."));

  function show(session, moves) {
    balance = session.balance;
    pair.show(session.state.last_dice);
    put(recent, recentTotals(moves));
    stakeChip?.remove();
    for (const box of boxes) enable(box, session.actions.includes("rolls"));
  }

  function reveal(move) {
    stakeChip = chip(move.stake);
    boxes.find((box) => box.dataset.bet === move.result.bet).append(stakeChip);
    return pair.rollTo(move.result.dice);
  }

  return { element, show, reveal };
}
