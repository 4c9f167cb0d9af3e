// The racetrack: the pockets in the wheel's order for neighbours bets, around the call bets.
// Its spots have the same form as the layout's.

import { betOf } from "./layout.js";
import { betName } from "./names.js";

const STRAIGHT = 15;
const BEND = 1.4;
const HEIGHT = 4;
const RAIL = 1.1;
// Starting here puts each arc of the European wheel beside its call bet.
const TOP_LEFT = 20;
const CALLS = ["tiers", "orphelins", "voisins", "jeu_zero"];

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

export function racetrackOf({ wheel, spots }) {
  const find = (type, number) => spots.find((spot) => spot.type === type && spot.number === number);
  const drawn = (spot, look) => ({ bet: betOf(spot), covers: spot.covers, ...look });
  const neighbours = ring(wheel.length).map((box, index) => {
    const { number, color } = wheel[(TOP_LEFT + index) % wheel.length];
    return drawn(find("neighbours", number), { label: number, color, box });
  });
  const share = STRAIGHT / CALLS.length;
  const calls = CALLS.filter((type) => find(type)).map((type, index) => {
    const box = [BEND + index * share, RAIL, share, HEIGHT - 2 * RAIL];
    return drawn(find(type), { label: betName({ type }), box });
  });
  return { width: STRAIGHT + 2 * BEND, height: HEIGHT, spots: [...neighbours, ...calls] };
}
