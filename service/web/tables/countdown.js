// How long until the table spins or rolls, or a side's time is up.

import { html, setVars } from "../common/dom.js";
import { serverNow } from "../common/http.js";

/** A timer this long is there in case the host leaves, and the host is expected to draw first. */
export const FALLBACK_SECONDS = 300;

export function duration(seconds) {
  if (seconds <= 90) return `${seconds} s`;
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export const drawWords = (verb) => ({ status, seconds, away_seconds, draws_at }, left) => {
  if (status === "closed") return "Closed";
  if (!seconds) return `The host ${verb.toLowerCase()}s`;
  if (draws_at && left <= 0) return "No more bets";
  const due = `in ${duration(Math.ceil(left))}`;
  if (seconds >= FALLBACK_SECONDS) {
    const atLast = `${away_seconds ? "within" : "after"} ${duration(seconds)}`;
    return `${verb}s when the host says, or ${draws_at ? due : atLast}`;
  }
  return `${verb}s ${draws_at ? due : `${duration(seconds)} after a bet`}`;
};

/** `words(table, left)` says what it shows with so many seconds left. */
export function countdown(words, signal) {
  const element = html("p", { id: "countdown", role: "timer" });
  let table;

  function tick() {
    // A match with stakes has a time limit even at a table with no timer.
    const whole = table.seconds ?? FALLBACK_SECONDS;
    const due = (Date.parse(table.draws_at) - serverNow()) / 1000;
    const left = Math.max(Math.min(due, whole), 0) || 0;
    if (element.textContent !== words(table, left)) element.textContent = words(table, left);
    element.classList.toggle("running", left > 0);
    setVars(element, { left: left / whole });
  }

  function show(latest) {
    table = latest;
    tick();
  }

  const timer = setInterval(() => table?.draws_at && tick(), 250);
  signal.addEventListener("abort", () => clearInterval(timer));
  return { element, show };
}
