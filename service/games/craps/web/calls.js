// What the page says at a craps table. The API's `outcome` follows the shooter, and a player on
// the don't side wins when the shooter loses, so words and colours here follow the money.

import { dollars, outcomeOf, totalOf } from "../../kit.js";
import { betName } from "./names.js";

const FLAT_BETS = {
  pass_odds: "pass",
  dont_pass_odds: "dont_pass",
  come_odds: "come",
  dont_come_odds: "dont_come",
};
const ON_A_COME_OUT = "on a come-out, while the puck is off";
const WITH_A_POINT = "while a point is on";
const AFTER_A_SEVEN = "before the first roll, or just after a 7";
// These only explain. Whether a bet can be made is for `allowed_bets` to say.
const TIMES = {
  pass: ON_A_COME_OUT,
  dont_pass: ON_A_COME_OUT,
  come: WITH_A_POINT,
  dont_come: WITH_A_POINT,
  put: WITH_A_POINT,
  fire: "before a new shooter’s first roll",
  all_small: AFTER_A_SEVEN,
  all_tall: AFTER_A_SEVEN,
  all_numbers: AFTER_A_SEVEN,
};

const lowerName = (bet) => betName(bet).toLowerCase();
const betOn = (state, spot) => state.bets.find((bet) => betName(bet) === betName(spot));
const hasBets = ({ result }, { state }) => result.settlements.length + state.bets.length > 0;

function call({ outcome, result: { total, point } }) {
  if (outcome === null) return `The point is ${point}.`;
  if (outcome === "win") return [7, 11].includes(total) ? "A natural." : "The point is made.";
  return total === 7 ? "Seven out." : "Craps.";
}

function money({ net, balance, result }) {
  if (result.settlements.length === 0) return "Your bets stand.";
  const verdict = net ? `${net > 0 ? "won" : "lost"} ${dollars(Math.abs(net))}` : "broke even";
  return `Your bets ${verdict}. You now have ${dollars(balance)}.`;
}

/** With nothing bet, the dice game is the player's own, and the API's message is right. */
export function announce(move, session) {
  if (!move.result || !hasBets(move, session)) return null;
  const { dice, total } = move.result;
  return `You rolled ${dice.join(" and ")} for ${total}. ${call(move)} ${money(move)}`;
}

export function outcomeOfMove(move, session) {
  if (!move.result || !hasBets(move, session)) return null;
  return move.result.settlements.length ? outcomeOf(move.net) : "";
}

export function quitWarning({ state }) {
  const locked = state.bets.filter((bet) => bet.locked);
  if (locked.length === 0) return null;
  const total = totalOf(locked);
  const list = locked.map((bet) => `${betName(bet)} ${dollars(bet.amount)}`).join(", ");
  return `Quitting now forfeits ${dollars(total)} that is locked on the table: ${list}.`;
}

/** Why `allowed_bets` leaves a spot out. */
export function whyDimmed(spot, state) {
  const { type, number } = spot;
  const name = betName(spot);
  if (number && type === "dont_come") {
    return `Bet on Don’t come, and it moves here if the next roll is ${number}.`;
  }
  const flat = type in FLAT_BETS && { type: FLAT_BETS[type], number };
  if (flat && !(betOn(state, flat) && (number || state.point))) {
    const bet = lowerName({ type: flat.type });
    const which = number ? `that is on the ${number}` : "once it has a point";
    return `${name} back a ${bet} bet ${which}.`;
  }
  const isTime = { [ON_A_COME_OUT]: !state.point, [WITH_A_POINT]: Boolean(state.point) };
  if (type in TIMES && !isTime[TIMES[type]]) return `${name} can be bet only ${TIMES[type]}.`;
  return `${name} has no room for more under this table’s limits.`;
}

/** Why the bets that a come-out would have paid, had they been working, were not paid. */
function unpaid(before, { last_dice: [first, second] }) {
  const total = first + second;
  const wouldWin = ({ type, number }) =>
    ["lay", "dont_come_odds"].includes(type)
      ? total === 7
      : number === total && (type !== "hardway" || first === second);
  const off = before.point ? [] : before.bets.filter((bet) => bet.working === false);
  const names = off.filter(wouldWin).map(betName);
  if (names.length === 0) return [];
  const [was, it] = names.length > 1 ? ["were", "they"] : ["was", "it"];
  return [
    `${names.join(" and ")} ${was} not paid, because ${it} ${was} off for this come-out. ` +
      "“Your bets” has a switch for that.",
  ];
}

/** A come bet that has moved lies on the put's spot, so a press there is easily made by mistake. */
export function putWarning({ type, number }, amount, state) {
  if (type !== "put" || !betOn(state, { type: "come", number })) return null;
  return (
    `Add ${dollars(amount)} to your come bet on the ${number}? That is a put bet: it pays 1:1, ` +
    "and cannot be taken down. The Odds beside it pay more, and can be taken down."
  );
}

/** What a roll has changed that is easy to miss, or null. */
export function news(before, after) {
  const moved = ["come", "dont_come"].flatMap((type) => {
    const number = after.last_dice[0] + after.last_dice[1];
    const hasMoved = betOn(before, { type }) && betOn(after, { type, number });
    return hasMoved ? [`Your ${lowerName({ type })} bet has moved to the ${number}.`] : [];
  });
  const backable = (state) =>
    state.allowed_bets.filter(({ type }) => type in FLAT_BETS).flatMap(({ type, numbers }) =>
      (numbers.length ? numbers : [null]).map((number) => lowerName({ type, number })));
  const opened = backable(after).filter((name) => !backable(before).includes(name));
  const odds = opened.length ? [`You can now add ${opened.join(" and ")}: no house edge.`] : [];
  return [...unpaid(before, after), ...moved, ...odds].join(" ") || null;
}
