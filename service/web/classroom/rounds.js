// How far a seat has got, at a table that has a set number of `rounds`.

import { html } from "../common/dom.js";
import { counted, grouped } from "../common/words.js";

const playedBy = ({ wins, losses, pushes }) => wins + losses + pushes;
const inWords = (rounds) => counted(rounds, "round", "rounds");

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
