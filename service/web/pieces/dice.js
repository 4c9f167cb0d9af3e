// A pair of dice that tumble, and the flat faces that are printed on a table.

import { html, setVars, svg } from "../common/dom.js";
import { animate } from "../common/motion.js";

/** @import { Move } from "../types.js" */

// Places on a grid of three by three, in reading order.
const PIPS = {
  1: [4],
  2: [2, 6],
  3: [2, 4, 6],
  4: [0, 2, 6, 8],
  5: [0, 2, 4, 6, 8],
  6: [0, 2, 3, 5, 6, 8],
};
// The turns about x and y, in degrees, that bring each face to the front.
const TO_FRONT = { 1: [0, 0], 2: [-90, 0], 3: [0, -90], 4: [0, 90], 5: [90, 0], 6: [0, 180] };
const AT_REST = [5, 2];
const RECENT_TOTALS = 10;

/** @type {(pips: number) => SVGElement} */
export function face(pips) {
  return svg("svg", { class: "face", viewBox: "0 0 40 40", "aria-hidden": "true" },
    PIPS[pips].map((at) =>
      svg("circle", { cx: 10 + 10 * (at % 3), cy: 10 + 10 * Math.floor(at / 3), r: 3.9 })));
}

function turned(pips, extra = 0) {
  const [x, y] = TO_FRONT[pips];
  return `rotateX(${x + extra}deg) rotateY(${y + extra}deg)`;
}

function cube() {
  return html("div", { class: "cube" },
    Object.entries(TO_FRONT).map(([pips, [x, y]]) =>
      html("div", { class: "side", vars: { x: `${-x}deg`, y: `${-y}deg` } }, face(Number(pips)))));
}

export function dice() {
  const cubes = [cube(), cube()];
  const element = html("div", { class: "dice", role: "img" },
    cubes.map((each) => html("div", { class: "die" }, each)));

  /** @param {number[] | null} pair */
  function show(pair) {
    cubes.forEach((each, index) => setVars(each, { turned: turned((pair ?? AT_REST)[index]) }));
    element.ariaLabel = pair ? `The dice, on ${pair.join(" and ")}` : "The dice";
  }

  /** @param {number[]} pair */
  async function rollTo(pair) {
    const throws = cubes.flatMap((each, index) => {
      const timing = { duration: 1000 + 200 * index, easing: "cubic-bezier(.2, .6, .4, 1)" };
      const path = ["-120% -30%", "-60% 15%", "-25% -25%", "0 5%", "4% -6%", "0 0"];
      const transform = [turned(pair[index], -760 - 170 * index), turned(pair[index])];
      return [
        animate(each, { transform }, timing),
        animate(each.parentElement, { translate: path }, timing),
      ];
    });
    // The first die stops before the second, and must not fall back to its old face.
    cubes.forEach((each, index) => setVars(each, { turned: turned(pair[index]) }));
    await Promise.all(throws);
    show(pair);
  }

  show(null);
  return { element, show, rollTo };
}

/**
 * The totals that have been rolled, newest first.
 * @type {(moves: Move[]) => HTMLElement[]}
 */
export function recentTotals(moves) {
  const rolls = moves.filter((move) => move.result).slice(-RECENT_TOTALS).reverse();
  return rolls.map(({ result }) => html("li", { class: "black" }, result.total));
}

export const diceChance = {
  draw: (below) => [below(6) + 1, below(6) + 1],
  shown: (result) => result.dice,
  total: ([first, second]) => first + second,
  resultIn: ({ last_dice }) => ({ dice: last_dice, total: last_dice[0] + last_dice[1] }),
};
