// Opening sessions, and finding the way back to them and to the choices that they were opened with.

import { getSession, openSession } from "../common/api.js";
import { kept } from "../common/kept.js";
import { player } from "../wallet/player.js";

const lastSessions = kept("sessions");
const unfinished = kept("unfinished");
let justOpened = null;

/** The { id, status, options, bankroll } of the game's session that was last on screen. */
export const lastSessionOf = (game) => lastSessions.get(game);

/** The sessions that were active when last seen, newest first. Each is { game, id, balance }. */
export const unfinishedSessions = () => unfinished.all();
export const forgetSession = ({ id }) => unfinished.delete(id);

export function remember({ game, id, status, options, balance }, bankroll) {
  lastSessions.set(game, { id, status, options, bankroll });
  if (status === "active") unfinished.set(id, { game, id, balance });
  else unfinished.delete(id);
}

/** A player has no choices to send: their wallet is the bankroll, and their group sets the rules. */
export async function sitDown(game, body) {
  justOpened = await openSession(game, player ? {} : body);
  location.hash = `${game}/${justOpened.id}`;
}

/** A new session is not fetched again, so the curl panel goes on showing how it was opened. */
export async function findSession(game, id) {
  const opened = justOpened;
  justOpened = null;
  return opened?.id === id ? opened : getSession({ game, id });
}
