// Simple roulette: one press bets and spins.

import { lookUpGame } from "../common/api.js";
import { enable } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { betName, dollars } from "../common/words.js";
import { chip } from "../pieces/chips.js";
import { betBox, pressByKeys, recentList } from "../pieces/stage.js";
import { wheel } from "../pieces/wheel.js";

export { wheelChance as chance } from "../pieces/wheel.js";

export const id = "simple-roulette";
export const blurb = "Even, odd or zero. One press, one spin.";
export const plan = { isFixed: true };
export const choices = () => ({ fields: [], body: () => ({}) });

/** It borrows the look of roulette's wheel. */
export async function describe() {
  const [own, { layout }] = await Promise.all([lookUpGame(id), lookUpGame("roulette")]);
  return { ...own, layout };
}

export function emblem() {
  const marks = [["black", "E"], ["green", "0"], ["red", "O"]];
  return html("div", { class: "tokens" },
    marks.map(([color, mark]) => html("span", { class: color }, mark)));
}

export function table({ paytable, layout, play, signal }) {
  const theWheel = wheel(layout.wheel);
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
