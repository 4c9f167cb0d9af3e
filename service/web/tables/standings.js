// A table's standings, in which a row is a person, kept in step with its events.

import { lookUpStandings } from "./api.js";
import { refreshing } from "./refreshing.js";

const REST_MS = 500;
// A closed table has no events, and its host can still remove a seat.
const CLOSED_MS = 3000;

const scoreOf = ({ net, wins, losses }) => ({ net, wins, losses });

/**
 * Calls `onRows(rows, hasMore)` whenever they change. A class's seats move all the time, so a row
 * of one seat takes its score from the events, and only the rest need the server to be asked.
 */
export function followStandings(live, signal, onRows) {
  let [rows, hasMore, known] = [null, false, null];
  const loader = refreshing(load, () => !signal.aborted);

  async function load() {
    const page = await lookUpStandings(live.table.id);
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

/** Calls back once a closed table has lost a seat, or has been deleted. */
export async function watchClosed({ id }, signal, onChange) {
  const seatsNow = async () => (await lookUpStandings(id)).items.map(({ seats }) => seats).join();
  try {
    const first = await seatsNow();
    do await new Promise((resolve) => setTimeout(resolve, CLOSED_MS));
    while (!signal.aborted && (document.hidden || (await seatsNow()) === first));
  } catch (error) {
    if (error.code !== "not_found") throw error;
  }
  if (!signal.aborted) onChange();
}
