// Simple roulette: one press bets and spins.

import {
  betBox, chip, dollars, enable, html, oneDrawReferee, pressByKeys, put, recentList, tokens, wheel,
} from "../../kit.js";

export const blurb = "Even, odd or zero. One press, one spin.";
export const plan = { isFixed: true };
export const emblem = () => tokens([["black", "E"], ["green", "0"], ["red", "O"]]);
export const choices = () => ({ fields: [], body: () => ({}) });

function netOf({ type, amount }, { number }) {
  const winner = number === 0 ? "zero" : ["even", "odd"][number % 2];
  if (type !== winner) return -amount;
  return type === "zero" ? 10 * amount : amount;
}

export const chance = {
  draw: (below) => below(37),
  shown: (result) => result.number,
  resultIn: ({ last_number }) => ({ number: last_number }),
  referee: oneDrawReferee(netOf, ({ bet }) => [{ type: bet, amount: 5 }]),
};

export const announce = ({ result, message }) => result && `You bet on ${result.bet}. ${message}`;

export function table({ paytable, betName, play, signal }) {
  const theWheel = wheel();
  const recent = recentList("Recent numbers");
  const boxes = paytable.map((row) =>
    betBox(row, betName(row), () => play("spins", { bet: row.type })));
  const stake = paytable[0].unit;
  const stakeChip = chip(stake);
  const element = html("div", { class: "simple-table" },
    html("div", { class: "stage" }, theWheel.element, recent),
    html("div", { class: "bet-boxes" }, boxes),
    html("p", { class: "hint" }, `Press a bet, or E, O or Z, to spin for ${dollars(stake)}.`));

  function show(session, moves) {
    theWheel.show(session.state.last_number);
    put(recent, theWheel.recent(moves));
    stakeChip.remove();
    for (const box of boxes) enable(box, session.actions.includes("spins"));
  }

  function reveal({ result }) {
    boxes.find((box) => box.dataset.bet === result.bet).append(stakeChip);
    return theWheel.spinTo(result.number);
  }

  pressByKeys(boxes, (bet) => bet[0].toUpperCase(), signal);
  return { element, show, reveal };
}
