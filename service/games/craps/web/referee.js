// Follows a player's bets through their moves, for the fairness check.

import { totalOf } from "../../kit.js";
import { faces, isPoint, RULES } from "./payouts.js";

const CONTRACTS = ["pass", "come", "fire", "all_small", "all_tall", "all_numbers"];
const isLocked = (bet) => CONTRACTS.includes(bet.type) && Boolean(bet.hasRolled || bet.number);
/** A table that is closing rolls on for these, and gives the other bets back. */
const ridesToTheEnd = (bet) =>
  isLocked(bet) || (["dont_pass", "dont_come"].includes(bet.type) && bet.hasRolled);

const landing = (spot) => (spot.type === "put" ? { ...spot, type: "come" } : spot);
const isOn = (spot) => (bet) =>
  bet.type === spot.type && (bet.number ?? 0) === (spot.number ?? 0) &&
  faces(bet.dice) === faces(spot.dice);
const withOdds = (spot) => [spot, { ...spot, type: `${spot.type}_odds` }];

export function referee({ options }) {
  let [bets, point] = [[], null];

  function place({ amount, working, ...spot }) {
    if (!bets.some(isOn(spot))) bets.push({ ...spot, amount: 0, hits: new Set() });
    const bet = bets.find(isOn(spot));
    bet.amount += amount ?? 0;
    bet.working = working ?? bet.working;
    return amount ?? 0;
  }

  function takeDown(isTaken) {
    const back = totalOf(bets.filter(isTaken));
    bets = bets.filter((bet) => !isTaken(bet));
    return back;
  }

  function roll(dice) {
    const total = dice[0] + dice[1];
    const fates = bets.map((bet) => RULES[bet.type](bet, { dice, total, point, options }));
    bets = bets.filter((_, index) => fates[index].rides);
    for (const bet of bets) bet.hasRolled = true;
    if (point) point = total === point || total === 7 ? null : point;
    else point = isPoint(total) ? total : null;
    return fates.reduce((sum, { back }) => sum + back, 0);
  }

  return ({ action, request, result, before }) => {
    const named = request.bets?.map(landing);
    if (action === "takedowns") {
      if (!named) return takeDown((bet) => !ridesToTheEnd(bet));
      return named.flatMap(withOdds).reduce((sum, spot) => sum + takeDown(isOn(spot)), 0);
    }
    if (!["bets", "rolls"].includes(action)) return takeDown((bet) => !isLocked(bet));
    // A seat's history leaves out the rolls that it had no bet on.
    if (before) point = before.point;
    const staked = (named ?? []).reduce((sum, bet) => sum + place(bet), 0);
    return (result ? roll(result.dice) : 0) - staked;
  };
}
