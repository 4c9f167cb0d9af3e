// Roulette: chips gather on the layout, and go to the API together with the spin.

import { button, enable, field, moveButton, select, tick } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { Refusal } from "../common/errors.js";
import { betName, dollars } from "../common/words.js";
import { chipRack, fitted, settled } from "../pieces/chips.js";
import { bankrollChoice, recentList, settledList } from "../pieces/stage.js";
import { recentNumbers, wheel } from "../pieces/wheel.js";
import { cloth } from "./roulette/cloth.js";
import { layoutOf } from "./roulette/layout.js";
import { racetrackOf } from "./roulette/racetrack.js";
import { Slip } from "./roulette/slip.js";

const WHEELS = { european: "European, one zero", american: "American, two zeros" };

export const id = "roulette";
export const blurb = "The whole layout, from a single number to the call bets.";
export const emblem = () => wheel().element;
export const payOptions = ({ wheel, la_partage }) => ({ wheel, la_partage });
export const tags = (options) => [WHEELS[options.wheel], options.la_partage && "La partage"];

export const plan = {
  rules,
  /** Spots of one type have the same odds, so any of them stands for its paytable row. */
  betOf({ type }, options) {
    const spots = [...layoutOf(options.wheel).spots, ...racetrackOf(options.wheel).spots];
    return spots.findLast((spot) => spot.bet.type === type)?.bet;
  },
};

function rules() {
  const wheelName = select(WHEELS);
  const laPartage = html("input", { type: "checkbox" });
  return {
    fields: [field("Wheel", wheelName), tick("La partage", laPartage)],
    options: () => ({ wheel: wheelName.value, la_partage: laPartage.checked }),
  };
}

export function choices() {
  const bankroll = bankrollChoice(500);
  const { fields, options } = rules();
  return {
    fields: [bankroll.field, fields],
    body: () => ({ bankroll: bankroll.value(), options: options() }),
  };
}

export function table({ options, paytable, play }) {
  const rowOf = (bet) => paytable.find((row) => row.type === bet.type);
  const theWheel = wheel(options.wheel);
  const rack = chipRack();
  const slip = new Slip();
  const theCloth = cloth(options.wheel, rowOf, (bet) => change(() => place(bet)));
  const recent = recentList("Recent numbers");
  const results = settledList();
  const total = html("output", { id: "total-bet" });
  const undo = button({}, () => change(() => slip.undo()), "Undo");
  const clear = button({}, () => change(() => slip.replace([])), "Clear");
  const repeat = button({}, () => change(() => slip.replace(lastSpin.settlements)), "Repeat");
  const spin = moveButton({ class: "button primary" }, spinWheel, "Spin");
  const element = html("div", { class: "roulette-table" },
    html("div", { class: "stage" }, theWheel.element),
    html("div", { class: "past" }, recent, results),
    theCloth.layout, theCloth.racetrack, theCloth.caption,
    html("div", { class: "controls" },
      rack.element,
      html("div", { class: "edits" }, undo, clear, repeat),
      html("p", { class: "total" }, "Bet ", total),
      spin));
  let session, lastSpin;
  let isSpinning = false;

  function place(bet) {
    const held = slip.amountOn(bet);
    const { unit } = rowOf(bet);
    const room = { min: options.min_bet - held, max: options.max_bet - held, unit };
    const inHand = session.balance - slip.total;
    const amount = fitted(rack.picked(), { ...room, max: Math.min(room.max, inHand) });
    if (amount) return slip.add(bet, amount);
    const least = fitted(1, room);
    throw new Refusal(
      least
        ? `${betName(bet)} takes ${dollars(least)}, and you have ${dollars(inHand)} left to bet.`
        : `${betName(bet)} is at the table’s limit of ${dollars(options.max_bet)}.`,
    );
  }

  function change(edit) {
    if (isSpinning) return;
    edit();
    theCloth.mark(null);
    showSlip();
  }

  async function spinWheel() {
    if (isSpinning) return;
    isSpinning = true;
    await play("spins", { bets: slip.bets }).finally(() => (isSpinning = false));
  }

  function showSlip() {
    const isOpen = session.actions.includes("spins");
    theCloth.show(slip, isOpen);
    total.textContent = dollars(slip.total);
    enable(undo, isOpen && slip.canUndo);
    enable(clear, isOpen && slip.total > 0);
    enable(repeat, isOpen && lastSpin);
    enable(spin, isOpen && slip.total > 0);
  }

  function show(latest, moves) {
    session = latest;
    lastSpin = moves.findLast((move) => move.result)?.result;
    if (session.status === "ended") slip.forget();
    theWheel.show(session.state.last_number);
    theCloth.mark(lastSpin);
    put(recent, recentNumbers(moves));
    put(results, settled(lastSpin?.settlements));
    showSlip();
  }

  async function reveal({ result }) {
    put(results);
    await theWheel.spinTo(result.number);
    slip.forget();
  }

  return { element, show, reveal };
}
