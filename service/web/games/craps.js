// Craps: each chip goes to the API as it is placed, and the answer says what may be bet next.

import { enable, field, moveButton, select } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { dollars } from "../common/words.js";
import { chipRack, fitted, settled } from "../pieces/chips.js";
import { dice, recentTotals } from "../pieces/dice.js";
import { bankrollChoice, recentList, settledList } from "../pieces/stage.js";
import { betList } from "./craps/bet-list.js";
import { cloth } from "./craps/cloth.js";

export const id = "craps";
export const blurb = "Pass line, odds, hardways and every other bet of a casino table.";
export const payOptions = ({ field_twelve }) => ({ field_twelve });
export const tags = ({ max_odds }) => [`${max_odds}× odds`];

export const plan = {
  betOf({ type, number, note }) {
    // Odds need a bet to back, and the edge of the two together is in no row of the paytable.
    if (type.endsWith("_odds")) return null;
    if (type === "hop") return { type, dice: note.includes("pair") ? [3, 3] : [2, 5] };
    return { type, number: number ?? undefined };
  },
};

export function emblem() {
  const pair = dice();
  pair.show([5, 6]);
  const puck = html("b", { class: "puck on" }, "ON");
  return html("div", { class: "craps-emblem" }, pair.element, puck);
}

export function choices({ options }) {
  const bankroll = bankrollChoice(500);
  const odds = select({ "3-4-5": "3-4-5×", 1: "1×", 2: "2×", 10: "10×", 100: "100×" });
  const twelve = select({ 2: "Double", 3: "Triple" });
  odds.value = options.max_odds;
  twelve.value = options.field_twelve;
  return {
    fields: [bankroll.field, field("Most odds", odds), field("12 in the field pays", twelve)],
    body: () => ({
      bankroll: bankroll.value(),
      options: { max_odds: Number(odds.value) || odds.value, field_twelve: Number(twelve.value) },
    }),
  };
}

export function table({ paytable, play }) {
  const pair = dice();
  const rack = chipRack();
  const recent = recentList("Recent totals");
  const results = settledList();
  const total = html("output", { id: "total-bet" });
  const roll = moveButton({ class: "button primary" }, () => play("rolls", {}), "Roll");
  const theCloth = cloth(paytable, place);
  const list = betList(play, roll);
  const element = html("div", { class: "craps-table" },
    html("div", { class: "stage" }, pair.element, html("div", { class: "past" }, recent, results)),
    theCloth.element, theCloth.hops, theCloth.caption,
    html("div", { class: "controls" },
      rack.element, html("p", { class: "total" }, "On the table ", total), roll));
  let balance = 0;

  function place(spot, allowed) {
    const affordable = fitted(rack.picked(), { ...allowed, max: Math.min(allowed.max, balance) });
    // If the wallet covers nothing, the API is the one to say so.
    return play("bets", { bets: [{ ...spot, amount: affordable || allowed.min }] });
  }

  function show(session, moves) {
    const { state, actions } = session;
    balance = session.balance;
    pair.show(state.last_dice);
    theCloth.show(state);
    list.show(session);
    put(recent, recentTotals(moves));
    put(results, settled(moves.findLast((move) => move.result)?.result.settlements));
    total.textContent = dollars(state.bets.reduce((sum, bet) => sum + bet.amount, 0));
    enable(roll, actions.includes("rolls"));
  }

  function reveal({ result }) {
    put(results);
    return pair.rollTo(result.dice);
  }

  return { element, aside: list.element, show, reveal };
}
