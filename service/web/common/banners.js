// What the page says over everything else: an error, a note, or that it is waiting.
// An error or a note goes at the next action, on typing, with a click on it, or with Escape.
// A note also goes by itself, and so does an error whose cause has passed.

import { setVars } from "./dom.js";

const NOTE_MS = 12_000;
const READING_MS = 2500;

const banners = document.getElementById("banners");
const error = document.getElementById("error");
const note = document.getElementById("note");
const waiting = document.getElementById("waiting");
const waits = new Map();
let timer = null;
let latest = null;

/** A failure that is the player's to read, not a bug. `code` is the API's, if it came from it. */
export class Refusal extends Error {
  constructor(message, code = null) {
    super(message);
    this.code = code;
  }
}

/** A refusal that is nobody's mistake. It is shown as a note, which a draw does not clear. */
export class Notice extends Refusal {}

/** A refusal that holds only until the promise `cause` is settled. */
export class PassingRefusal extends Refusal {
  constructor(message, cause) {
    super(message);
    this.cause = cause;
  }
}

/** On a phone the banners hang under a table's header, which has the balance and Quit. */
export function keepClear() {
  const header = document.querySelector(".sitting > header");
  setVars(banners, { header: `${Math.max(header?.getBoundingClientRect().bottom ?? 0, 0)}px` });
}

function say(banner, text) {
  banner.textContent = text;
  keepClear();
}

export function showError(text) {
  clearBanners();
  say(error, text);
}

/** A note is the last word, so an error from before it goes. */
export function showNote(text) {
  clearBanners();
  say(note, text);
  timer = setTimeout(clearBanners, NOTE_MS);
}

export function clearBanners() {
  clearTimeout(timer);
  latest = null;
  error.textContent = note.textContent = "";
}

/** For when the game has moved on, so that what was refused before no longer matters. */
export function clearError() {
  if (error.textContent) clearBanners();
}

export const isWaiting = () => waits.size > 0;

/** Says what `request` is waiting for, or with no text that it has stopped. */
export function showWaiting(request, text = null) {
  if (text) waits.set(request, text);
  else waits.delete(request);
  const [oldest = ""] = waits.values();
  if (waiting.textContent !== oldest) say(waiting, oldest);
}

/** What to tell the player of a failure. A bug's own words go to the console. */
export function wordsFor(failure) {
  if (failure instanceof Refusal) return failure.message;
  console.error(failure);
  return "Something went wrong on this page. Reloading it loses nothing that has been played.";
}

export function report(failure) {
  // An `AbortError` only means that the player has gone on to another view.
  if (failure.name === "AbortError") return;
  if (failure instanceof Notice) return showNote(failure.message);
  showError(wordsFor(failure));
  latest = failure;
  if (!(failure instanceof PassingRefusal)) return;
  const reading = new Promise((resolve) => setTimeout(resolve, READING_MS));
  Promise.allSettled([failure.cause, reading]).then(() => latest === failure && clearBanners());
}

/**
 * Does what the player asked for, and shows why if it fails.
 * @type {(action: () => unknown) => Promise<void>}
 */
export async function attempt(action) {
  clearBanners();
  try {
    await action();
  } catch (failure) {
    report(failure);
  }
}

for (const banner of [error, note]) banner.addEventListener("click", clearBanners);
addEventListener("keydown", (event) => event.key === "Escape" && clearBanners());
addEventListener("input", clearError, { capture: true });
addEventListener("online", clearError);
addEventListener("scroll", keepClear, { passive: true });
