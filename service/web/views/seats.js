// Opening sessions, and finding the way back to them while the page stays loaded.

import { getSession, openSession } from "../common/api.js";

const lastSessions = new Map();
let justOpened = null;

export const lastSessionOf = (game) => lastSessions.get(game);
export const remember = (session) => lastSessions.set(session.game, session);

export async function sitDown(game, body) {
  justOpened = await openSession(game, body);
  location.hash = `${game}/${justOpened.id}`;
}

/** A new session is not fetched again, so the curl panel goes on showing how it was opened. */
export async function findSession(game, id) {
  const opened = justOpened;
  justOpened = null;
  return opened?.id === id ? opened : getSession({ game, id });
}
