// The racetrack: the pockets in the wheel's order for neighbours bets, around the call bets.
// Its spots have the same form as the layout's.

import { betName } from "../../common/words.js";
import { CLOCKWISE, colorOf } from "../../pieces/wheel.js";

const STRAIGHT = 15;
const BEND = 1.4;
const HEIGHT = 4;
const RAIL = 1.1;
// Starting here puts each arc of the European wheel beside its call bet.
const TOP_LEFT = 20;

// Each call bet's arcs of the wheel, as their first and last pockets.
const CALLS = [
  ["tiers", [[27, 33]]],
  ["orphelins", [[17, 6], [1, 9]]],
  ["voisins", [[22, 25]]],
  ["jeu_zero", [[12, 15]]],
];

function arc(order, first, last) {
  const start = order.indexOf(first);
  const turned = [...order.slice(start), ...order.slice(0, start)];
  return turned.slice(0, turned.indexOf(last) + 1);
}

/** Boxes for so many pockets, clockwise from the top left. */
function ring(count) {
  const left = 4;
  const right = count - left - 2 * STRAIGHT;
  const run = (length, box) => Array.from({ length }, (_, index) => box(index));
  return [
    ...run(STRAIGHT, (i) => [BEND + i, 0, 1, RAIL]),
    ...run(right, (i) => [BEND + STRAIGHT, (i * HEIGHT) / right, BEND, HEIGHT / right]),
    ...run(STRAIGHT, (i) => [BEND + i, HEIGHT - RAIL, 1, RAIL]).reverse(),
    ...run(left, (i) => [0, (i * HEIGHT) / left, BEND, HEIGHT / left]).reverse(),
  ];
}

export function racetrackOf(wheel) {
  const order = CLOCKWISE[wheel];
  const pocketAt = (index) => order[(TOP_LEFT + index) % order.length];
  const neighbours = ring(order.length).map((box, index) => ({
    bet: { type: "neighbours", number: pocketAt(index) },
    covers: arc(order, pocketAt(index - 2), pocketAt(index + 2)),
    label: pocketAt(index),
    color: colorOf(pocketAt(index)),
    box,
  }));
  const share = STRAIGHT / CALLS.length;
  const calls = CALLS.map(([type, arcs], index) => ({
    bet: { type },
    covers: arcs.flatMap((ends) => arc(order, ...ends)),
    label: betName({ type }),
    box: [BEND + index * share, RAIL, share, HEIGHT - 2 * RAIL],
  }));
  return { width: STRAIGHT + 2 * BEND, height: HEIGHT, spots: [...neighbours, ...calls] };
}
