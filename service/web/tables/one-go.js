// A class's table gives each pupil one go, so that nobody starts again after seeing the answers.

import { Refusal } from "../common/banners.js";

export const QUIT_QUESTION =
  "Quit? Your score stays on the scoreboard, and you cannot carry on from here.";

/** With chips and no set number of rounds, a new seat is only a new bankroll. */
const isOneGo = ({ play, bankroll, rounds }) => play === "apart" && (!bankroll || Boolean(rounds));

export function maySitAgain(table, session) {
  return !isOneGo(table) || session.end_reason === "out_of_money";
}

/** The server itself keeps the name of a seat that has played all its `rounds`. */
export function checkFirstGo({ play, bankroll, seats }, name) {
  const { compare } = new Intl.Collator("en", { sensitivity: "accent", ignorePunctuation: true });
  const earlier = seats.find((seat) =>
    seat.status === "ended" && seat.name !== null && compare(seat.name, name) === 0);
  if (play !== "apart" || bankroll || !earlier) return;
  throw new Refusal(
    `${earlier.name} has already played here. To start again, ask the host to remove that seat. ` +
    "If that was someone else, add a letter to your name.");
}
