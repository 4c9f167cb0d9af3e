// How far a seat has got, at a table that has a set number of rounds or words.

import { html } from "../common/dom.js";
import { counted, grouped } from "../common/words.js";

const playedBy = ({ wins, losses, pushes }) => wins + losses + pushes;
const inWords = (rounds) => counted(rounds, "round", "rounds");

const STOPPED = { quit: "left", expired: "left", out_of_money: "out of chips" };

/** A few phrases about a row of the standings, such as "3 of 20" and "left". */
export function progressOf({ played, end_reason }, { play, length }) {
  const stopped = STOPPED[end_reason];
  if (play !== "apart" || !length) return [stopped];
  if (played >= length && !stopped) return ["finished"];
  return [(played > 0 || end_reason) && `${grouped(played)} of ${grouped(length)}`, stopped];
}

/** For the header. Someone with no seat is told only the number. */
export function roundsTag({ rounds }) {
  const element = html("span", { id: "rounds-played" });

  function show(session) {
    element.textContent = session
      ? `${grouped(Math.min(playedBy(session), rounds))} of ${inWords(rounds)} played`
      : `${inWords(rounds)} each`;
  }

  return { element, show };
}

/** The heading of a seat's summary, if it ended by playing them all. */
export function allRoundsPlayed({ rounds }, session) {
  const hasFinished = rounds && playedBy(session) >= rounds;
  return hasFinished ? `You have played all ${inWords(rounds)}` : undefined;
}
