// Draws the layout and the racetrack as buttons, and the chips that stand on them.

import {
  button, enable, groupBy, html, spotKey, stack, stackOthers, withArrowKeys,
} from "../../kit.js";
import { layoutOf } from "./layout.js";
import { betName } from "./names.js";
import { racetrackOf } from "./racetrack.js";

/** `facts` is the API's layout, and `rowOf(bet)` finds a bet in the paytable. */
export function cloth(wheel, facts, rowOf, caption, onPlace) {
  const drawn = [];

  function point(spot) {
    caption.point(spot && `${betName(spot.bet)} pays ${rowOf(spot.bet).pays}`);
    for (const { bet, element } of drawn) {
      const isPocket = bet.type === "straight" || bet.type === "neighbours";
      element.classList.toggle("covered", isPocket && Boolean(spot?.covers.includes(bet.number)));
    }
  }

  function draw(spot, { width, height }) {
    const [x, y, w, h] = spot.box;
    const element = button(
      {
        class: `spot ${spot.label === undefined ? "line" : `cell ${spot.color ?? "plain"}`}`,
        "data-type": spot.bet.type,
        "data-crowded": spot.isCrowded,
        vars: { x: x / width, y: y / height, w: w / width, h: h / height },
        onpointerenter: () => point(spot),
        onpointerleave: () => point(null),
        onfocus: () => point(spot),
        onblur: () => point(null),
      },
      () => onPlace(spot.bet),
      html("span", { class: "label" }, spot.label),
    );
    drawn.push({ bet: spot.bet, element });
    return element;
  }

  function board(name, plan) {
    const spots = plan.spots.map((spot) => draw(spot, plan));
    const attributes = { class: `board ${name.toLowerCase()}`, role: "group", "aria-label": name };
    return withArrowKeys(html("div", { ...attributes, "data-wheel": wheel }, spots));
  }

  function show(slip, isOpen) {
    const amounts = slip.amounts;
    for (const { bet, element } of drawn) {
      stack(element, betName(bet), amounts.get(spotKey(bet)) ?? 0);
      enable(element, isOpen);
    }
  }

  function showOthers(bets) {
    const bySpot = groupBy(bets, spotKey);
    for (const { bet, element } of drawn) stackOthers(element, bySpot.get(spotKey(bet)) ?? []);
  }

  /** Marks a spin's number and its winning bets, or with no result clears the marks. */
  function mark(result) {
    const settlements = result?.settlements ?? [];
    const winners = settlements.filter((bet) => bet.outcome === "win").map(spotKey);
    for (const { bet, element } of drawn) {
      element.classList.toggle("hit", bet.type === "straight" && bet.number === result?.number);
      element.classList.toggle("won", winners.includes(spotKey(bet)));
    }
  }

  const layout = board("Layout", layoutOf(facts));
  const racetrack = board("Racetrack", racetrackOf(facts));
  return { layout, racetrack, show, showOthers, mark };
}
