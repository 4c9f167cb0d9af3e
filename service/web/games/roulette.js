// Roulette. Alone, chips gather on the layout and go to the API together with the spin. At a shared
// table each goes as it is placed, for the others to see.

import { lookUpGame } from "../common/api.js";
import { Refusal } from "../common/banners.js";
import { button, checkbox, enable, field, moveButton, select, tick } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { betName, dollars } from "../common/words.js";
import { chipRack, fitted, whyFitted } from "../pieces/chips.js";
import { settledList } from "../pieces/settled.js";
import { bankrollChoice, caption, recentList } from "../pieces/stage.js";
import { wheel } from "../pieces/wheel.js";
import { cloth } from "./roulette/cloth.js";
import { betOf } from "./roulette/layout.js";
import { asBet, Slip } from "./roulette/slip.js";

export { wheelChance as chance } from "../pieces/wheel.js";

const HINT = "Put chips on numbers, on the lines between them, or on the racetrack.";
const LA_PARTAGE =
  "On a zero, bets that pay 1:1, such as red, lose only half. They go in steps of $2.";
const WHEELS = { european: "European, one zero", american: "American, two zeros" };

export const id = "roulette";
export const blurb = "The whole layout, from a single number to the call bets.";
export const emblem = async () => wheel((await describe()).layout.wheel).element;
export const together = { verb: "Spin", seedServes: "the next spin" };
export const describe = ({ wheel, la_partage } = {}) => lookUpGame(id, { wheel, la_partage });
export const tags = (options) => [WHEELS[options.wheel], options.la_partage && "La partage"];

export const plan = { takesSeveral: true, rules, spots: ({ layout }) => layout.spots.map(betOf) };

function rules(options = {}) {
  const wheelName = select(WHEELS, options.wheel);
  const laPartage = checkbox(options.la_partage);
  return {
    fields: [field("Wheel", wheelName), tick("La partage", laPartage, LA_PARTAGE)],
    options: () => ({ wheel: wheelName.value, la_partage: laPartage.checked }),
  };
}

export function choices(before) {
  const bankroll = bankrollChoice(before.bankroll ?? 500);
  const { fields, options } = rules(before.options);
  return {
    fields: [bankroll.field, fields],
    body: () => ({ bankroll: bankroll.value(), options: options() }),
  };
}

export function table({ options, paytable, layout, isShared, play, press }) {
  const rowOf = (bet) => paytable.find((row) => row.type === bet.type);
  const theWheel = wheel(layout.wheel);
  const rack = chipRack();
  const slip = new Slip();
  const line = caption(HINT);
  const theCloth = cloth(options.wheel, layout, rowOf, line, place);
  const recent = recentList("Recent numbers");
  const results = settledList();
  const total = html("output", { id: "total-bet" });
  const undo = button({ hidden: isShared }, () => edit(() => slip.canUndo && slip.undo()), "Undo");
  const clear = button({}, clearBets, isShared ? "Take back" : "Clear");
  const repeat = moveButton({}, repeatBets, "Repeat");
  const spin = moveButton({ class: "button primary", hidden: isShared }, spinWheel, "Spin");
  const element = html("div", { class: "roulette-table" },
    html("div", { class: "stage" }, theWheel.element),
    html("div", { class: "past" }, recent, results.element),
    theCloth.layout, theCloth.racetrack,
    html("div", { class: "controls" },
      line.element, rack.element,
      html("div", { class: "edits" }, undo, clear, repeat),
      html("p", { class: "total" }, "Bet ", total),
      spin));
  let session, lastBets;

  /** One chip as a bet, at an amount that the spot, the limits and the wallet allow. */
  function chipOn(spot, picked) {
    const held = slip.amountOn(spot);
    const { unit } = rowOf(spot);
    const room = { min: options.min_bet - held, max: options.max_bet - held, unit };
    const inHand = session.balance - (isShared ? 0 : slip.total);
    const amount = fitted(picked, { ...room, max: Math.min(room.max, inHand) });
    line.say(amount ? whyFitted(spot, picked, amount, room) : null);
    if (amount) return { ...spot, amount };
    const least = fitted(1, room);
    throw new Refusal(
      least
        ? `${betName(spot)} takes ${dollars(least)}, and you have ${dollars(inHand)} left to bet.`
        : `${betName(spot)} is at the table’s limit of ${dollars(options.max_bet)}.`,
    );
  }

  function betsAgain() {
    const needed = lastBets.reduce((sum, bet) => sum + bet.amount, 0);
    if (needed <= session.balance) return lastBets.map(asBet);
    const held = dollars(session.balance);
    throw new Refusal(`Repeating takes ${dollars(needed)}, and you have ${held}.`);
  }

  function edit(change) {
    return press(() => {
      change();
      theCloth.mark(null);
      showSlip();
    });
  }

  function place(spot) {
    const picked = rack.picked();
    if (isShared) return play("bets", () => ({ bets: [chipOn(spot, picked)] }));
    return edit(() => slip.add(chipOn(spot, picked)));
  }

  function clearBets() {
    if (isShared) return play("takedowns", () => slip.total > 0 && {});
    return edit(() => slip.replace([]));
  }

  function repeatBets() {
    if (isShared) return play("bets", () => ({ bets: betsAgain() }));
    return edit(() => slip.replace(betsAgain()));
  }

  function spinWheel() {
    return play("spins", () => slip.total > 0 && { bets: slip.bets });
  }

  function showSlip() {
    const isOpen = session.actions.includes(isShared ? "bets" : "spins");
    theCloth.show(slip, isOpen);
    total.textContent = dollars(slip.total);
    enable(undo, isOpen && slip.canUndo);
    enable(clear, isOpen && slip.total > 0);
    enable(repeat, isOpen && lastBets && !(isShared && slip.total > 0));
    enable(spin, isOpen && slip.total > 0);
  }

  function show(latest, moves) {
    session = latest;
    const lastSpin = moves.findLast((move) => move.result)?.result;
    lastBets = moves.findLast((move) => move.result?.settlements)?.result.settlements;
    if (isShared || session.status === "ended") slip.reset(session.state.bets);
    theWheel.show(session.state.last_number);
    theCloth.mark(slip.total ? null : lastSpin);
    put(recent, theWheel.recent(moves));
    results.show(lastSpin?.settlements);
    showSlip();
  }

  async function reveal({ result }) {
    results.show(null);
    line.say(null);
    await theWheel.spinTo(result.number);
    slip.reset();
  }

  return { element, show, showOthers: theCloth.showOthers, reveal };
}
