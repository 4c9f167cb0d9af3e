// A wheel with a ball. It always comes to rest with the ball's pocket at the top.

import { html, put, setVars, svg } from "../common/dom.js";
import { animate } from "../common/motion.js";

/** @import { Move, Pocket } from "../types.js" */

const SPIN = { duration: 3400, easing: "cubic-bezier(.2, .6, .25, 1)" };
const RECENT_NUMBERS = 10;
const SINGLE_ZERO = [
  0, 32, 15, 19, 4, 21, 2, 25, 17, 34, 6, 27, 13, 36, 11, 30, 8, 23, 10,
  5, 24, 16, 33, 1, 20, 14, 31, 9, 22, 18, 29, 7, 28, 12, 35, 3, 26,
].map((number, at) => ({ number, color: at === 0 ? "green" : at % 2 ? "red" : "black" }));

function wedge(degrees, inner, outer) {
  const half = (degrees * Math.PI) / 360;
  const at = (side, radius) => `${side * radius * Math.sin(half)} ${-radius * Math.cos(half)}`;
  return `M${at(-1, inner)} L${at(-1, outer)} A${outer} ${outer} 0 0 1 ${at(1, outer)}
    L${at(1, inner)}Z`;
}

const around = (count, draw) =>
  Array.from({ length: count }, (_, index) =>
    svg("g", { transform: `rotate(${(index * 360) / count})` }, draw(index)));

const layer = (name, ...shapes) =>
  svg("svg", { class: name, viewBox: "-100 -100 200 200" }, shapes);

function drawRotor(pockets) {
  const step = 360 / pockets.length;
  return layer("rotor",
    around(pockets.length, (index) =>
      svg("g", { class: `pocket ${pockets[index].color}` },
        svg("path", { d: wedge(step, 54, 82) }),
        svg("text", { y: -72 }, pockets[index].number))),
    svg("circle", { class: "pocket-floor", r: 61 }),
    [82, 68].map((r) => svg("circle", { class: "brass", r })),
    svg("circle", { class: "cone", r: 54 }),
    around(8, () => svg("path", { class: "inlay", d: "M0 0V-54" })),
    around(4, () => [
      svg("path", { class: "turret", d: "M-2.5 0-1-38H1L2.5 0Z" }),
      svg("circle", { class: "turret", cy: -39, r: 3.6 }),
    ]),
    svg("circle", { class: "turret", r: 10 }));
}

/**
 * `pockets` go clockwise, and each is a { number, color }.
 * @param {{ number: Pocket, color: string }[]} [pockets]
 */
export function wheel(pockets = SINGLE_ZERO) {
  const order = pockets.map(({ number }) => number);
  const colorOf = (pocket) => pockets[order.indexOf(pocket ?? 0)].color;
  const rotor = drawRotor(pockets);
  const ball = svg("circle", { class: "ball", cy: -61, r: 4.4 });
  const orbit = layer("orbit", ball);
  const hub = html("div", { class: "hub", hidden: true });
  const element = html("div", { class: "wheel", role: "img", "aria-label": "The wheel" },
    layer("bowl", around(8, () => svg("path", { class: "turret", d: "M-4-88 0-90 4-88 0-86Z" }))),
    rotor, orbit, hub);
  const angleOf = (pocket) => (-360 * order.indexOf(pocket ?? 0)) / order.length;
  let angle = 0;

  /** @param {Pocket | null} pocket */
  function show(pocket) {
    angle = angleOf(pocket);
    setVars(rotor, { angle: `${angle}deg` });
    hub.hidden = pocket === null;
    hub.className = `hub ${colorOf(pocket)}`;
    put(hub, pocket);
    element.ariaLabel = pocket === null ? "The wheel" : `The wheel, on ${pocket}`;
  }

  /** @param {Pocket} pocket */
  async function spinTo(pocket) {
    hub.hidden = true;
    const lifts = [0, -27, -27, -27, -27, -27, -27, -24, 1, -9, 0, -3, 0, 0];
    await Promise.all([
      animate(rotor, { rotate: [`${angle}deg`, `${angleOf(pocket) + 3 * 360}deg`] }, SPIN),
      animate(orbit, { rotate: ["0turn", "-4turn"] }, SPIN),
      animate(ball, { translate: lifts.map((lift) => `0 ${lift}px`) }, SPIN.duration),
    ]);
    show(pocket);
  }

  /**
   * The numbers that have come up, newest first.
   * @param {Move[]} moves
   */
  function recent(moves) {
    const spins = moves.filter((move) => move.result).slice(-RECENT_NUMBERS).reverse();
    return spins.map(({ result }) => html("li", { class: colorOf(result.number) }, result.number));
  }

  return { element, show, spinTo, recent };
}
