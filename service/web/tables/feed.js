// A table's events as they happen, each once and in order.

import { serverNow } from "../common/http.js";
import { lookUpEvents, tablePath } from "./api.js";

// A line can die with no error, and a script is not shown the stream's heartbeats.
const SILENCE_MS = 25_000;
// How long an event that is due may take to come, before the stream is given up for dead.
const GRACE_MS = 1000;
const PAUSE_MS = 1000;

/** The table once an event has happened to it. */
export function after(table, event) {
  const { number, kind, state, draws, draws_at, commitment, message, match } = event;
  const seats = new Map([...table.seats, ...event.seats].map((seat) => [seat.number, seat]));
  const leaving = table.play === "apart" ? ["removed"] : ["removed", "ended"];
  return {
    ...table, state, draws_at, commitment, message, match,
    draws: draws ?? table.draws,
    version: number,
    status: kind === "closed" ? "closed" : table.status,
    started: table.started || kind === "started",
    seats: [...seats.values()].filter(({ status }) => !leaving.includes(status)),
  };
}

/**
 * Follows a table from its `version` until it closes. `onLost` gets the error if it cannot.
 * It gives a function to call with the number of an event that is known to have happened.
 */
export function follow({ id, version, status, draws_at }, signal, { onEvent, onLost }) {
  let isOver = status === "closed";
  let isAsking = false;
  let expected = version;
  let stream, timer;

  function take(event) {
    if (event.number <= version) return;
    version = event.number;
    draws_at = event.draws_at;
    isOver = event.kind === "closed";
    onEvent(event);
  }

  function letGo() {
    stream?.close();
    clearTimeout(timer);
  }

  function resumeIn(ms) {
    clearTimeout(timer);
    timer = setTimeout(resume, ms);
  }

  function resumeIfSilent() {
    const untilDraw = draws_at ? Math.max(Date.parse(draws_at) - serverNow(), 0) : Infinity;
    resumeIn(Math.min((expected > version ? 0 : untilDraw) + GRACE_MS, SILENCE_MS));
  }

  // A browser allows a host six connections, so a tab that nobody sees does not hold one.
  const isWanted = () => !isOver && !signal.aborted && !document.hidden;

  function listen() {
    if (!isWanted()) return;
    stream = new EventSource(`${tablePath(id)}/stream?after=${version}`);
    stream.onmessage = ({ data }) => {
      take(JSON.parse(data));
      if (isOver) letGo();
      else resumeIfSilent();
    };
    stream.onerror = () => {
      letGo();
      resumeIn(PAUSE_MS * (1 + Math.random()));
    };
    resumeIfSilent();
  }

  /** An ordinary request goes first: it waits out an outage, and says why a stream is refused. */
  async function resume() {
    letGo();
    if (!isWanted() || isAsking) return;
    isAsking = true;
    try {
      (await lookUpEvents(id, version)).forEach(take);
      expected = version;
      listen();
    } catch (error) {
      if (["not_found", "events_expired"].includes(error.code)) onLost(error);
      else resumeIn(5 * PAUSE_MS);
    } finally {
      isAsking = false;
    }
  }

  document.addEventListener("visibilitychange", resume, { signal });
  addEventListener("online", resume, { signal });
  signal.addEventListener("abort", letGo);
  listen();
  return (number) => {
    if (number <= Math.max(version, expected)) return;
    expected = number;
    if (!isAsking) resumeIfSilent();
  };
}
