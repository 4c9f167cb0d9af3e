// Roulette: the wheel, the layout and the racetrack.

import {
  betControls, caption, checkbox, field, html, oneDrawReferee, put, recentList, select, settledList,
  tick, wheel,
} from "../../kit.js";
import { cloth } from "./cloth.js";
import { betOf } from "./layout.js";
import { betName } from "./names.js";
import { byTheRules, netOf } from "./payouts.js";

export { betName };

const HINT = "Put chips on numbers, on the lines between them, or on the racetrack.";
const LA_PARTAGE =
  "On a zero, bets that pay 1:1, such as red, lose only half. They go in steps of $2.";
const WHEELS = { european: "European, one zero", american: "American, two zeros" };

export const styles = "page.css";
export const blurb = "The whole layout, from a single number to the call bets.";
export const emblem = () => wheel().element;
export const together = { verb: "Spin", seedServes: "the next spin" };
export const quitWarning = null;
export const bankroll = 500;
export const tags = (options) => [WHEELS[options.wheel], options.la_partage && "La partage"];

export const plan = { takesSeveral: true, spots: ({ layout }) => layout.spots.map(betOf) };

export const chance = {
  draw(below, options) {
    const drawn = below(options.wheel === "american" ? 38 : 37);
    return drawn === 37 ? "00" : drawn;
  },
  shown: (result) => result.number,
  resultIn: ({ last_number }) => ({ number: last_number }),
  referee: oneDrawReferee(netOf),
};

export function rules(options = {}) {
  const wheelName = select(WHEELS, options.wheel);
  const laPartage = checkbox(options.la_partage);
  return {
    fields: [field("Wheel", wheelName), tick("La partage", laPartage, LA_PARTAGE)],
    options: () => ({ wheel: wheelName.value, la_partage: laPartage.checked }),
  };
}

export function table(seat) {
  const { options, paytable } = seat;
  const layout = byTheRules(seat.layout, options.wheel);
  const rowOf = (bet) => paytable.find((row) => row.type === bet.type);
  const theWheel = wheel(layout.wheel);
  const line = caption(HINT);
  const controls = betControls(seat, { action: "spins", verb: "Spin", line, onChange });
  const theCloth = cloth(options.wheel, layout, rowOf, line, controls.place);
  const recent = recentList("Recent numbers");
  const results = settledList(betName);
  const element = html("div", { class: "roulette-table" },
    html("div", { class: "stage" }, theWheel.element),
    html("div", { class: "past" }, recent, results.element),
    theCloth.layout, theCloth.racetrack, controls.element);
  let lastSpin = null;

  function onChange(slip, isOpen) {
    theCloth.show(slip, isOpen);
    theCloth.mark(slip.total ? null : lastSpin);
  }

  function show(session, moves) {
    lastSpin = moves.findLast((move) => move.result)?.result;
    theWheel.show(session.state.last_number);
    put(recent, theWheel.recent(moves));
    results.show(lastSpin?.settlements);
    controls.show(session, moves);
  }

  async function reveal({ result }) {
    results.show(null);
    line.say(null);
    await theWheel.spinTo(result.number);
    controls.sweep();
  }

  return { element, show, showOthers: theCloth.showOthers, reveal };
}
