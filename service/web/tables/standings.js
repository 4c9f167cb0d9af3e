// A table's standings, in which a row is a person, kept in step with its events.

import { visitAgain } from "../common/visit.js";
import { lookUpStandings } from "./api.js";
import { refreshing } from "./refreshing.js";

const REST_MS = 500;
// A closed table has no events, so a projector asks whether its host has removed anyone.
const CLOSED_MS = 3000;

const scoreOf = ({ net, wins, losses, played, end_reason }) =>
  ({ net, wins, losses, played, end_reason });

function hasLostASeat(before, after) {
  const present = new Set(after.flatMap(({ seats }) => seats));
  return before.some(({ seats }) => seats.some((number) => !present.has(number)));
}

/**
 * Calls `onRows(rows, hasMore)` whenever they change. A class's seats move all the time, so a row
 * of one seat takes its score from the events, and only the rest need the server to be asked.
 */
export function followStandings(live, { isProjector, signal }, onRows) {
  let [rows, hasMore, known] = [null, false, null];
  const loader = refreshing(load, () => !signal.aborted);
  const isClosed = () => live.table.status === "closed";
  if (isProjector) {
    const askIfClosed = () => isClosed() && !document.hidden && loader.markStale();
    const timer = setInterval(askIfClosed, CLOSED_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  async function load() {
    const page = await lookUpStandings(live.table.id).catch((error) => {
      if (error.code !== "not_found") throw error;
    });
    // The table's messages may hold a removed name too, so all of it is read again.
    if (!page || (isClosed() && hasLostASeat(rows ?? [], page.items))) return visitAgain();
    // The answer may be ahead of the wheel, and must not give the spin away.
    await live.turns.idle();
    [rows, hasMore] = [page.items, page.next !== null];
    announce();
    return REST_MS;
  }

  /** Text that changes whenever the rows cannot be worked out from the events. */
  function needsAsking() {
    const shared = new Set(rows?.flatMap(({ seats }) => (seats.length > 1 ? seats : [])));
    const scores = live.table.seats.filter(({ number }) => shared.has(number)).map(scoreOf);
    return JSON.stringify([live.lastTurnover, scores]);
  }

  function announce() {
    const seats = new Map(live.table.seats.map((seat) => [seat.number, seat]));
    onRows(rows.map((row) => {
      const present = row.seats.map((number) => seats.get(number)).filter(Boolean);
      const own = row.seats.length === 1 && present[0] ? scoreOf(present[0]) : null;
      return { ...row, ...own, bets: present.flatMap(({ bets }) => bets) };
    }), hasMore);
  }

  function show() {
    const now = needsAsking();
    if (now !== known) loader.markStale();
    known = now;
    if (rows) announce();
  }

  return { show };
}
