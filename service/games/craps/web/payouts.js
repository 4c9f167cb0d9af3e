// What each craps bet is paid, worked out here so that the fairness check need not ask.
//
// A rule takes a bet and a roll. It gives the chips that go `back` to the wallet, and says whether
// the bet `rides` on. The roll has `dice`, a `total`, the `point` before it and the `options`.

const RIDES = { back: 0, rides: true };
const settled = ({ amount }, net) => ({ back: amount + net, rides: false });
const paid = (bet, rate) => settled(bet, bet.amount * rate);

export const isPoint = (total) => [4, 5, 6, 8, 9, 10].includes(total);
const ways = (total) => 6 - Math.abs(total - 7);

/** `side` is 1 for a bet with the shooter, and -1 for one against. */
const line = (side, { travels = false } = {}) => (bet, { total, point }) => {
  const own = travels ? bet.number : point;
  if (own) return total === own ? paid(bet, side) : total === 7 ? paid(bet, -side) : RIDES;
  if (isPoint(total)) {
    if (travels) bet.number = total;
    return RIDES;
  }
  if (side < 0 && total === 12) return paid(bet, 0);
  return paid(bet, [7, 11].includes(total) ? side : -side);
};

/** A number against the 7. Odds come down when it is decided, and any other winner stays up. */
const race = (winnings, how = {}) => (bet, { dice, total, point }) => {
  const { isAgainst = false, isOdds = false, isOff = false, needsPair = false } = how;
  const number = how.number ?? bet.number ?? point;
  if (total !== number && total !== 7) return RIDES;
  if (!point && !(bet.working ?? !isOff)) return isOdds ? paid(bet, 0) : RIDES;
  const isMade = total === number && (!needsPair || dice[0] === dice[1]);
  if (isMade === isAgainst) return paid(bet, -1);
  const won = winnings(bet.amount, number);
  return isOdds ? settled(bet, won) : { back: won, rides: true };
};

const taken = (amount, number) => (amount * 6) / ways(number);
const laid = (amount, number) => (amount * ways(number)) / 6;
const placed = (amount, number) => {
  const [wins, to] = { 3: [9, 5], 4: [7, 5], 5: [7, 6] }[ways(number)];
  return (amount * wins) / to;
};
// An exact commission is a whole number of chips, so rounding leaves it as it is.
const commission = (amount) => Math.max(Math.round(amount / 20), 1);
const bought = (amount, number) => taken(amount, number) - commission(amount);
const laidForAFee = (amount, number) => laid(amount, number) - commission(laid(amount, number));
const hard = (amount, number) => amount * ([4, 10].includes(number) ? 7 : 9);

/** The bet is split into equal parts. Each says what it pays on the totals that win it. */
const oneRoll = (...parts) => (bet, { total }) => {
  const onEachChip = parts.reduce((sum, part) => sum + (part[total] ?? -1), 0);
  return settled(bet, (bet.amount / parts.length) * onEachChip);
};

const [TWO, THREE, ELEVEN, TWELVE] = [{ 2: 30 }, { 3: 15 }, { 11: 15 }, { 12: 30 }];
const SEVEN = { 7: 4 };
const CRAPS = { 2: 7, 3: 7, 12: 7 };
const FIELD = { 2: 2, 3: 1, 4: 1, 9: 1, 10: 1, 11: 1 };
const [SMALL, TALL] = [[2, 3, 4, 5, 6], [8, 9, 10, 11, 12]];

export const faces = (dice) => dice?.toSorted().join();

function hop(bet, { dice }) {
  if (faces(bet.dice) !== faces(dice)) return paid(bet, -1);
  return paid(bet, dice[0] === dice[1] ? 30 : 15);
}

function fire(bet, { total, point }) {
  if (total === point) bet.hits.add(total);
  const isOver = bet.hits.size === 6 || (point && total === 7);
  return isOver ? paid(bet, { 4: 24, 5: 249, 6: 999 }[bet.hits.size] ?? -1) : RIDES;
}

const allOf = (totals, rate) => (bet, { total }) => {
  if (total === 7) return paid(bet, -1);
  bet.hits.add(total);
  return totals.every((each) => bet.hits.has(each)) ? paid(bet, rate) : RIDES;
};

export const RULES = {
  pass: line(1),
  dont_pass: line(-1),
  come: line(1, { travels: true }),
  dont_come: line(-1, { travels: true }),
  pass_odds: race(taken, { isOdds: true }),
  dont_pass_odds: race(laid, { isOdds: true, isAgainst: true }),
  come_odds: race(taken, { isOdds: true, isOff: true }),
  dont_come_odds: race(laid, { isOdds: true, isAgainst: true }),
  place: race(placed, { isOff: true }),
  buy: race(bought, { isOff: true }),
  lay: race(laidForAFee, { isAgainst: true }),
  hardway: race(hard, { needsPair: true }),
  big_six: race((amount) => amount, { number: 6 }),
  big_eight: race((amount) => amount, { number: 8 }),
  field: (bet, roll) => oneRoll({ ...FIELD, 12: roll.options.field_twelve })(bet, roll),
  any_seven: oneRoll(SEVEN),
  any_craps: oneRoll(CRAPS),
  two: oneRoll(TWO),
  three: oneRoll(THREE),
  eleven: oneRoll(ELEVEN),
  twelve: oneRoll(TWELVE),
  horn: oneRoll(TWO, THREE, ELEVEN, TWELVE),
  world: oneRoll(TWO, THREE, ELEVEN, TWELVE, SEVEN),
  c_and_e: oneRoll(CRAPS, ELEVEN),
  hop,
  fire,
  all_small: allOf(SMALL, 30),
  all_tall: allOf(TALL, 30),
  all_numbers: allOf([...SMALL, ...TALL], 150),
};
