// What wins each bet, in a few words. Whether a bet has won is for the API to say.

const madeFirst = (number) => `the ${number} comes before a 7`;
const sevenFirst = (number) => `a 7 comes before the ${number}`;
const onTheLine = (wins, then) => `the next roll is ${wins}, or else if ${then}`;
const next = (totals) => () => `the next roll is ${totals}`;
const all = (totals) => () => `${totals} all come before a 7`;

const rightSide = (number) =>
  number ? madeFirst(number) : onTheLine("7 or 11", "it sets a point that comes again before a 7");
const wrongSide = (number) =>
  number ? sevenFirst(number) : onTheLine("2 or 3", "it sets a point and a 7 comes first");

const WINS = {
  pass: rightSide,
  come: rightSide,
  dont_pass: wrongSide,
  dont_come: wrongSide,
  put: madeFirst,
  pass_odds: madeFirst,
  come_odds: madeFirst,
  place: madeFirst,
  buy: madeFirst,
  dont_pass_odds: sevenFirst,
  dont_come_odds: sevenFirst,
  lay: sevenFirst,
  big_six: () => madeFirst(6),
  big_eight: () => madeFirst(8),
  hardway: (number) => `two ${number / 2}s come before a 7 or any other ${number}`,
  hop: (_, dice) => `the next roll shows ${dice.join(" and ")}`,
  field: next("2, 3, 4, 9, 10, 11 or 12"),
  any_seven: next("7"),
  any_craps: next("2, 3 or 12"),
  two: next("2"),
  three: next("3"),
  eleven: next("11"),
  twelve: next("12"),
  horn: next("2, 3, 11 or 12"),
  world: next("2, 3, 11 or 12 (a 7 breaks even)"),
  c_and_e: next("2, 3, 11 or 12"),
  fire: () => "the shooter makes at least four different points",
  all_small: all("2, 3, 4, 5 and 6"),
  all_tall: all("8, 9, 10, 11 and 12"),
  all_numbers: all("2 to 6 and 8 to 12"),
};

/** `point` is the table's, which the pass and don't pass bets and their odds go by. */
export function whatWins({ type, number, dice }, point) {
  return `It wins if ${WINS[type](type.includes("pass") ? point : number, dice)}.`;
}
