// Playing cards, drawn so that they look the same whatever fonts a browser has.

import { html, svg } from "../../kit.js";

export const RANKS = "23456789TJQKA";
const RANK_NAMES = { T: "10", J: "Jack", Q: "Queen", K: "King", A: "Ace" };

// In the order of the deck. Each shape fits a square of 20 around its middle.
export const SUITS = {
  D: { name: "diamonds", shape: "M0-10Q3-4 8 0Q3 4 0 10Q-3 4-8 0Q-3-4 0-10Z" },
  H: {
    name: "hearts",
    shape: "M0 10C-3 5-9 1-9-4A4.6 4.8 0 0 1 0-5A4.6 4.8 0 0 1 9-4C9 1 3 5 0 10Z",
  },
  S: {
    name: "spades",
    shape: "M0-10C-3-5-9-2-9 2A4 4 0 0 0-1 4Q-1 8-4 10H4Q1 8 1 4A4 4 0 0 0 9 2C9-2 3-5 0-10Z",
  },
  C: {
    name: "clubs",
    shape: "M-3-2A4.6 4.6 0 1 1 3-2A4.6 4.6 0 1 1 1 4Q1 8 4 10H-4Q-1 8-1 4A4.6 4.6 0 1 1-3-2Z",
  },
};

// The heights of the pips, from -1 to 1: those in the two side columns, and those in the middle.
const FOUR_ROWS = [-1, -1 / 3, 1 / 3, 1];
const PIPS = {
  2: [[], [-1, 1]],
  3: [[], [-1, 0, 1]],
  4: [[-1, 1], []],
  5: [[-1, 1], [0]],
  6: [[-1, 0, 1], []],
  7: [[-1, 0, 1], [-0.5]],
  8: [[-1, 0, 1], [-0.5, 0.5]],
  9: [FOUR_ROWS, [0]],
  T: [FOUR_ROWS, [-2 / 3, 2 / 3]],
};
const CROWNS = {
  J: "M-11 6Q-11-8 0-8Q11-8 11 6Z",
  Q: "M-11 6L-14-6L-7-1L-5-8L0-2L5-8L7-1L14-6L11 6Z",
  K: "M-12 6L-14-7L-6-1L0-11L6-1L14-7L12 6Z",
};

const SQUEEZED = { textLength: 28, lengthAdjust: "spacingAndGlyphs" };

const pip = (suit, x, y, size) =>
  svg("path", { d: SUITS[suit].shape, transform: `translate(${x} ${y}) scale(${size})` });

function middle(rank, suit) {
  if (rank === "A") return pip(suit, 8, 8, 2.5);
  if (rank in CROWNS) {
    return [
      svg("rect", { class: "court", x: -14, y: -56, width: 55, height: 114, rx: 5 }),
      svg("path", { class: "crown", d: CROWNS[rank], transform: "translate(13.5 -33) scale(1.4)" }),
      svg("text", { x: 13.5, y: 14, "font-size": 40 }, rank),
      pip(suit, 13.5, 39, 1.1),
    ];
  }
  const [sides, centre] = PIPS[rank];
  const at = (x) => (height) => pip(suit, x, height * 42 + 4, 0.95);
  return [sides.map(at(-4)), centre.map(at(14)), sides.map(at(32))];
}

/** The index is large and in the top left, since that is all that shows of a covered card. */
function face([rank, suit]) {
  return svg("svg", { viewBox: "-50 -70 100 140", "aria-hidden": "true" },
    svg("text", { x: -32, y: -40, "font-size": 29, ...(rank === "T" && SQUEEZED) },
      rank.replace("T", "10")),
    pip(suit, -32, -22, 1.05),
    middle(rank, suit));
}

/** A card such as "TH", or with none the back of one. */
export function playingCard(card) {
  const attributes = { class: "playing-card", role: "img" };
  if (!card) return html("span", { ...attributes, "aria-label": "A face-down card" });
  const [rank, suit] = card;
  const name = `${RANK_NAMES[rank] ?? rank} of ${SUITS[suit].name}`;
  return html("span", { ...attributes, "data-suit": suit, "aria-label": name }, face(card));
}
