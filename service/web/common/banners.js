// What the page says over everything else: an error, a note, or that it is waiting.
// An error or a note stays until the next action, a click on it, or Escape.

const error = document.getElementById("error");
const note = document.getElementById("note");
const waiting = document.getElementById("waiting");
const waits = new Map();

/** A failure that is the player's to read, not a bug. `code` is the API's, if it came from it. */
export class Refusal extends Error {
  constructor(message, code = null) {
    super(message);
    this.code = code;
  }
}

export const showError = (text) => (error.textContent = text);

/** A note is the last word, so an error from before it goes. */
export function showNote(text) {
  clearBanners();
  note.textContent = text;
}

export function clearBanners() {
  error.textContent = note.textContent = "";
}

export const isWaiting = () => waits.size > 0;

/** Says what `request` is waiting for, or with no text that it has stopped. */
export function showWaiting(request, text = null) {
  if (text) waits.set(request, text);
  else waits.delete(request);
  const [oldest = ""] = waits.values();
  if (waiting.textContent !== oldest) waiting.textContent = oldest;
}

/** What to tell the player of a failure. A bug's own words go to the console. */
export function wordsFor(failure) {
  if (failure instanceof Refusal) return failure.message;
  console.error(failure);
  return "Something went wrong on this page. Reloading it loses nothing that has been played.";
}

export function report(failure) {
  // An `AbortError` only means that the player has gone on to another view.
  if (failure.name !== "AbortError") showError(wordsFor(failure));
}

/** Does what the player asked for, and shows why if it fails. */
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
