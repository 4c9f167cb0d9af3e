// Where each bet lies on the layout, in cells from its top left corner, with the zero on the left.
//
// A spot is { bet, covers, box: [x, y, width, height] }, and a `label` if anything is printed
// there. Those without one are the lines and crossings between numbers, and `isCrowded`
// if a chip there would cover the next.

import { colorOf } from "../../pieces/wheel.js";

const LINE = 0.34;
const OUTSIDE = 0.72;
const NUMBERS = Array.from({ length: 36 }, (_, index) => index + 1);

const EVEN_MONEY = [
  ["low", "1–18", (n) => n <= 18],
  ["even", "Even", (n) => n % 2 === 0],
  ["red", "Red", (n) => colorOf(n) === "red"],
  ["black", "Black", (n) => colorOf(n) === "black"],
  ["odd", "Odd", (n) => n % 2 === 1],
  ["high", "19–36", (n) => n > 18],
];

function straight(number, box) {
  const color = colorOf(number);
  return { bet: { type: "straight", number }, covers: [number], label: number, color, box };
}

/** A spot on a line or a crossing, centred on x and y. */
function between(type, numbers, x, y, width = LINE, height = LINE) {
  const box = [x - width / 2, y - height / 2, width, height];
  return { bet: { type, numbers }, covers: numbers, box, isCrowded: height < LINE };
}

function zeros(wheel) {
  if (wheel === "european") {
    return [
      straight(0, [0, 0, 1, 3]),
      ...[1, 2, 3].map((n) => between("split", [0, n], 1, 3.5 - n, LINE, 1 - LINE)),
      between("street", [0, 2, 3], 1, 1),
      between("street", [0, 1, 2], 1, 2),
      between("corner", [0, 1, 2, 3], 1, 3),
    ];
  }
  return [
    straight(0, [0, 1.5, 1, 1.5]),
    straight("00", [0, 0, 1, 1.5]),
    between("split", [0, "00"], 0.5, 1.5, 1 - LINE),
    between("split", ["00", 3], 1, 0.5, LINE, 1 - LINE),
    between("split", [0, 1], 1, 2.5, LINE, 1 - LINE),
    // Five spots share the edge of the 2.
    between("street", ["00", 2, 3], 1, 1, LINE, 0.25),
    between("split", ["00", 2], 1, 1.25, LINE, 0.25),
    between("street", [0, "00", 2], 1, 1.5, LINE, 0.25),
    between("split", [0, 2], 1, 1.75, LINE, 0.25),
    between("street", [0, 1, 2], 1, 2, LINE, 0.25),
    { ...between("top_line", [0, "00", 1, 2, 3], 1, 3), bet: { type: "top_line" } },
  ];
}

/** A number's cell, and the spots on which it is the lowest number. */
function inside(n) {
  const x = Math.ceil(n / 3);
  const y = 2 - ((n - 1) % 3);
  const hasAbove = y > 0;
  const hasRight = x < 12;
  const onEdge = y === 2;
  return [
    straight(n, [x, y, 1, 1]),
    hasAbove && between("split", [n, n + 1], x + 0.5, y, 1 - LINE),
    hasRight && between("split", [n, n + 3], x + 1, y + 0.5, LINE, 1 - LINE),
    hasAbove && hasRight && between("corner", [n, n + 1, n + 3, n + 4], x + 1, y),
    onEdge && between("street", [n, n + 1, n + 2], x + 0.5, 3, 1 - LINE),
    onEdge && hasRight && between("six_line", NUMBERS.slice(n - 1, n + 5), x + 1, 3),
  ].filter(Boolean);
}

function outside() {
  const thirds = ["1st", "2nd", "3rd"].flatMap((nth, index) => [
    {
      bet: { type: "column", number: index + 1 },
      covers: NUMBERS.filter((n) => (n - 1) % 3 === index),
      label: `${nth} col`,
      box: [13, 2 - index, 1, 1],
    },
    {
      bet: { type: "dozen", number: index + 1 },
      covers: NUMBERS.slice(12 * index, 12 * index + 12),
      label: `${nth} 12`,
      box: [1 + 4 * index, 3, 4, OUTSIDE],
    },
  ]);
  const halves = EVEN_MONEY.map(([type, label, isCovered], index) => ({
    bet: { type },
    covers: NUMBERS.filter(isCovered),
    label,
    color: ["red", "black"].includes(type) ? type : null,
    box: [1 + 2 * index, 3 + OUTSIDE, 2, OUTSIDE],
  }));
  return [...thirds, ...halves];
}

export function layoutOf(wheel) {
  const spots = [...zeros(wheel), ...NUMBERS.flatMap(inside), ...outside()];
  return { width: 14, height: 3 + 2 * OUTSIDE, spots };
}
