// A table's events as they happen, each once and in order.

import { lookUpEvents, tablePath } from "./api.js";

// A line can die with no error, and a script is not shown the stream's heartbeats.
const SILENCE_MS = 60_000;
const PAUSE_MS = 1000;

/** The table once an event has happened to it. */
export function after(table, event) {
  const { number, kind, state, draws_at, commitment, message } = event;
  const seats = new Map([...table.seats, ...event.seats].map((seat) => [seat.number, seat]));
  const leaving = table.play === "apart" ? ["removed"] : ["removed", "ended"];
  return {
    ...table, state, draws_at, commitment, message,
    version: number,
    status: kind === "closed" ? "closed" : table.status,
    seats: [...seats.values()].filter(({ status }) => !leaving.includes(status)),
  };
}

/** Follows a table from its `version` until it closes. `onLost` gets the error if it cannot. */
export function follow({ id, version, status }, signal, { onEvent, onLost }) {
  let isOver = status === "closed";
  let isAsking = false;
  let stream, timer;

  function take(event) {
    if (event.number <= version) return;
    version = event.number;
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

  // A browser allows a host six connections, so a tab that nobody sees does not hold one.
  const isWanted = () => !isOver && !signal.aborted && !document.hidden;

  function listen() {
    if (!isWanted()) return;
    stream = new EventSource(`${tablePath(id)}/stream?after=${version}`);
    stream.onmessage = ({ data }) => {
      take(JSON.parse(data));
      if (isOver) letGo();
      else resumeIn(SILENCE_MS);
    };
    stream.onerror = () => {
      letGo();
      resumeIn(PAUSE_MS * (1 + Math.random()));
    };
    resumeIn(SILENCE_MS);
  }

  /** An ordinary request goes first: it waits out an outage, and says why a stream is refused. */
  async function resume() {
    letGo();
    if (!isWanted() || isAsking) return;
    isAsking = true;
    try {
      (await lookUpEvents(id, version)).forEach(take);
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
}
