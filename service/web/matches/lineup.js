// Who is in a table's match, and what they are waiting for, in words.

import { counted, dollars } from "../common/words.js";
import { duration } from "../tables/countdown.js";
import { nameOf } from "../tables/seats.js";

const MOST_NAMED = 4;
const AND = new Intl.ListFormat("en-GB");

/** The names of `sides`. Someone who has left is no longer at the table, but is in its events. */
export function namesOf(sides, table, events) {
  const known = [...events.flatMap(({ seats }) => seats), ...table.seats];
  const seats = new Map(known.map((seat) => [seat.number, seat]));
  let computers = 0;
  return sides.map((number) => {
    if (number !== null) return nameOf(seats.get(number) ?? {});
    return table.computers === 1 ? "The computer" : `Computer ${++computers}`;
  });
}

const listed = (names) =>
  names.length > MOST_NAMED ? counted(names.length, "player", "players") : AND.format(names);

const lacking = (game, { match, computers }) => game.sides[0] - computers - match.sides.length;

export const canStart = (game, table) =>
  table.match.status === "waiting" && table.match.sides.length > 0 && lacking(game, table) <= 0;

export function whoseTurn({ to_move }, names, side) {
  if (to_move.includes(side)) return "Your turn.";
  const others = to_move.map((each) => names[each].replace(/^The computer$/, "the computer"));
  return others.length > 0 ? `Waiting for ${listed(others)}.` : "";
}

export function whoHasEntered(game, table, events, mine) {
  const { sides } = table.match;
  if (sides.length === 0) return "";
  const others = namesOf(sides.filter((number) => number !== mine), table, events);
  const who = listed([...(sides.includes(mine) ? ["You"] : []), ...others]);
  const have = sides.length > 1 || sides.includes(mine) ? "have" : "has";
  const more = lacking(game, table);
  const needs = more > 0 ? ` The match needs ${counted(more, "more player", "more players")}.` : "";
  return `${who} ${have} entered.${needs}`;
}

/** Nobody can stake chips against a computer, so there a balance is left out of the score. */
export const scored = (session, { computers }) =>
  session && computers ? { ...session, balance: null } : session;

export const potOf = ({ amount, pot }) =>
  amount ? `Pot ${dollars(pot)}, at ${dollars(amount)} each` : "";

/** The words of a match's countdown, which has none while no clock matters. */
export const clockWords = (game) => (table, left) => {
  const time = duration(Math.ceil(left));
  if (canStart(game, table)) return table.draws_at ? `Starts in ${time}` : "Starts when the host says";
  if (table.match.status !== "playing") return "";
  if (table.draws_at) return left > 0 ? `${time} left to move` : "Time is up";
  // It stays while a computer moves, so that nothing shifts under a finger.
  return table.seconds ? `${duration(table.seconds)} for each move` : "";
};
