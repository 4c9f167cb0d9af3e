// Where each of the API's spots lies on the layout, in cells from its top left corner, with the
// zero on the left.
//
// A spot is { bet, covers, box: [x, y, width, height] }, and a `label` if anything is printed
// there. Those without one are the lines and crossings between numbers, and `isCrowded` if a chip
// there would cover the next.

const LINE = 0.34;
const CROWDED = 0.25;
const OUTSIDE = 0.72;
const BETWEEN = ["split", "street", "corner", "six_line", "top_line"];
const HALVES = { low: "1–18", even: "Even", red: "Red", black: "Black", odd: "Odd", high: "19–36" };
const NTH = { 1: "1st", 2: "2nd", 3: "3rd" };

const isZero = (pocket) => Number(pocket) === 0;
const columnOf = (number) => Math.ceil(number / 3);
const rowOf = (number) => 2 - ((number - 1) % 3);
const middle = (cells) => cells.reduce((sum, cell) => sum + cell, 0) / cells.length + 0.5;

export const betOf = ({ type, number, numbers }) => ({ type, number, numbers });

function straight(pocket, hasTwoZeros) {
  if (!isZero(pocket)) return [columnOf(pocket), rowOf(pocket), 1, 1];
  return hasTwoZeros ? [0, pocket === "00" ? 0 : 1.5, 1, 1.5] : [0, 0, 1, 3];
}

/** A spot amid the numbers that it covers, or on the edge if it covers all three rows. */
function between(covers, hasTwoZeros) {
  const [zeros, numbers] = [covers.filter(isZero), covers.filter((pocket) => !isZero(pocket))];
  const centred = (x, y, width, height) => [x - width / 2, y - height / 2, width, height];
  // This keeps to the outer end of its line, since the chips by the 2 lean over the inner end.
  if (numbers.length === 0) return { box: centred(0.22, 1.5, 0.44, LINE) };

  const rows = numbers.map(rowOf);
  const x = zeros.length ? 1 : middle(numbers.map(columnOf));
  const y = new Set(rows).size === 3 ? 3 : middle(rows);
  if (hasTwoZeros && zeros.length && y >= 1 && y <= 2) {
    // Five spots share the edge of the 2.
    const lean = covers.length === 2 ? (zeros[0] === "00" ? -CROWDED : CROWDED) : 0;
    return { box: centred(x, y + lean, LINE, CROWDED), isCrowded: true };
  }
  const size = (at) => (Number.isInteger(at) ? LINE : 1 - LINE);
  return { box: centred(x, y, size(x), size(y)) };
}

function outside({ type, number, covers: [first] }) {
  if (type === "column") return { label: `${NTH[number]} col`, box: [13, rowOf(first), 1, 1] };
  if (type === "dozen") {
    return { label: `${NTH[number]} 12`, box: [columnOf(first), 3, 4, OUTSIDE] };
  }
  if (!(type in HALVES)) return null;
  const place = Object.keys(HALVES).indexOf(type);
  const color = ["red", "black"].includes(type) ? type : null;
  return { label: HALVES[type], color, box: [1 + 2 * place, 3 + OUTSIDE, 2, OUTSIDE] };
}

export function layoutOf({ wheel, spots }) {
  const colors = new Map(wheel.map(({ number, color }) => [number, color]));
  const hasTwoZeros = colors.has("00");

  function place(spot) {
    const { type, number, covers } = spot;
    if (BETWEEN.includes(type)) return between(covers, hasTwoZeros);
    if (type !== "straight") return outside(spot);
    return { label: number, color: colors.get(number), box: straight(number, hasTwoZeros) };
  }

  const placed = spots.map((spot) => ({ bet: betOf(spot), covers: spot.covers, ...place(spot) }));
  // The numbers come first, so that the keyboard starts on the zero. The rest go from the top down.
  const order = ({ bet, box }) => (bet.type === "straight" ? Number(bet.number) - 37 : box[1]);
  const drawn = placed.filter(({ box }) => box).sort((a, b) => order(a) - order(b));
  return { width: 14, height: 3 + 2 * OUTSIDE, spots: drawn };
}
