// The gallows. Its strokes are shared out over the round's turns, however many those are.

import { setVars, svg } from "../../kit.js";

const STROKES = [
  ["timber", "M20 206H150"],
  ["timber", "M50 206V16"],
  ["timber", "M42 16H146"],
  ["timber", "M50 54 88 16"],
  ["rope", "M138 20V52"],
  ["figure", "M138 52a18 18 0 0 0 0 36a18 18 0 0 0 0-36"],
  ["figure", "M138 88V140"],
  ["figure", "M138 100 114 126"],
  ["figure", "M138 100 162 126"],
  ["figure", "M138 140 119 178"],
  ["figure", "M138 140 157 178"],
];
const FACES = {
  won: "M131 65v2M145 65v2M130 75q8 8 16 0",
  lost: "M128 63l6 6m0-6-6 6M142 63l6 6m0-6-6 6M132 80q6-6 12 0",
};

export function gallows() {
  const strokes = STROKES.map(([kind, d]) => svg("path", { class: kind, d, pathLength: 1 }));
  const expression = svg("path", { class: "expression" });
  const element = svg("svg", { class: "gallows", viewBox: "0 0 190 220", role: "img" },
    svg("g", { class: "outline" }, STROKES.map(([, d]) => svg("path", { d }))),
    svg("g", { class: "strokes" }, strokes),
    expression);

  function show({ turns, turns_left, round }) {
    const used = turns - turns_left;
    strokes.forEach((stroke, index) => {
      const drawn = Math.min(Math.max((used / turns) * strokes.length - index, 0), 1);
      setVars(stroke, { drawn });
    });
    // A word that was cut short, as by its table's closing, has hanged nobody.
    expression.setAttribute("d", round === "won" || turns_left === 0 ? FACES[round] : "");
    element.ariaLabel = `The gallows, with ${used} of ${turns} turns used`;
  }

  return { element, show };
}
