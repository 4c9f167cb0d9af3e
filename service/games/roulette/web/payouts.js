// What each bet covers and wins. The page knows this itself, so that the fairness check need not
// take the server's word.

const pockets = (text) => text.split("-").map((name) => (name === "00" ? name : Number(name)));
const groups = (text) => text.split(" ").map(pockets);

const NUMBERS = Array.from({ length: 36 }, (_, index) => index + 1);
const RED = pockets("1-3-5-7-9-12-14-16-18-19-21-23-25-27-30-32-34-36");
const CLOCKWISE = {
  european: pockets(
    "0-32-15-19-4-21-2-25-17-34-6-27-13-36-11-30-8-23-10-" +
    "5-24-16-33-1-20-14-31-9-22-18-29-7-28-12-35-3-26"),
  american: pockets(
    "0-28-9-26-30-11-7-20-32-17-5-22-34-15-3-24-36-13-1-" +
    "00-27-10-25-29-12-8-19-31-18-6-21-33-16-4-23-35-14-2"),
};
const OUTSIDE = {
  red: (number) => RED.includes(number),
  black: (number) => !RED.includes(number),
  odd: (number) => number % 2 === 1,
  even: (number) => number % 2 === 0,
  low: (number) => number <= 18,
  high: (number) => number > 18,
  column: (number, which) => (number - which) % 3 === 0,
  dozen: (number, which) => Math.ceil(number / 12) === which,
};
const NAMED = {
  top_line: groups("0-00-1-2-3"),
  voisins: groups("0-2-3 0-2-3 25-26-28-29 25-26-28-29 4-7 12-15 18-21 19-22 32-35"),
  tiers: groups("5-8 10-11 13-16 23-24 27-30 33-36"),
  orphelins: groups("1 6-9 14-17 17-20 31-34"),
  jeu_zero: groups("26 0-3 12-15 32-35"),
};

/** For each of a bet's chips, the numbers that it covers. */
function chipsOf({ type, number, numbers }, wheel) {
  if (type in OUTSIDE) return [NUMBERS.filter((each) => OUTSIDE[type](each, number))];
  if (type === "straight") return [[number]];
  if (type !== "neighbours") return numbers ? [numbers] : NAMED[type];
  const order = CLOCKWISE[wheel];
  return [-2, -1, 0, 1, 2].map((step) => [order.at((order.indexOf(number) + step) % order.length)]);
}

/** The API's layout, with the wheel and what each spot covers as the rules have them. */
export function byTheRules({ spots }, wheel) {
  const colorOf = (number) =>
    Number(number) === 0 ? "green" : RED.includes(number) ? "red" : "black";
  return {
    wheel: CLOCKWISE[wheel].map((number) => ({ number, color: colorOf(number) })),
    spots: spots.map((spot) => ({ ...spot, covers: chipsOf(spot, wheel)?.flat() ?? [] })),
  };
}

/** A chip on n numbers brings back 36/n times itself, rounded down: 7 on the top line's five. */
function chipsBack(covers, pocket, laPartage) {
  if (covers.includes(pocket)) return Math.floor(36 / covers.length);
  return laPartage && covers.length === 18 && Number(pocket) === 0 ? 0.5 : 0;
}

/** Not a number if another client left out the amount. */
export function netOf(bet, { number }, { options }) {
  const chips = chipsOf(bet, options.wheel);
  if (!chips) return NaN;
  const back = chips.map((covers) => chipsBack(covers, number, options.la_partage));
  return (bet.amount / chips.length) * back.reduce((a, b) => a + b) - bet.amount;
}
