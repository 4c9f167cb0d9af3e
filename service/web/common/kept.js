// What this browser remembers from one visit to the next.

import { showNote } from "./banners.js";

/** @import { Kept } from "../types.js" */

const MOST = 200;
const FULL =
  "This browser’s storage is full, so it will forget your new games and tables when you reload.";

// What could not be stored. A browser whose storage is blocked, missing or full still plays.
const unsaved = new Map();

function read(key) {
  try {
    return JSON.parse(unsaved.get(key) ?? localStorage.getItem(key) ?? "[]");
  } catch {
    return [];
  }
}

function write(key, text) {
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch (error) {
    if (error.name === "QuotaExceededError" && unsaved.size === 0) showNote(FULL);
    unsaved.set(key, text);
  }
}

let owner = "";

/** From now on, what is kept is this player's, and not a guest's or another player's. */
export const keepApartFor = (playerId) => (owner = `${playerId}:`);

/**
 * A map of the latest 200 entries. It is read afresh each time, since other tabs write to it.
 * @type {(name: string) => Kept}
 */
export function kept(name) {
  // Services under different prefixes of one host share its storage.
  const key = () => `parlour:${location.pathname}:${owner}${name}`;
  const entries = () => read(key());
  const without = (id) => entries().filter(([other]) => other !== id);
  const save = (latest) => write(key(), JSON.stringify(latest.slice(0, MOST)));
  return {
    /** Newest first. */
    all: () => entries().map(([, value]) => value),
    get: (id) => new Map(entries()).get(id),
    set: (id, value) => save([[id, value], ...without(id)]),
    /** Calls back when another tab has written to it. */
    onChange: (signal, callback) =>
      addEventListener("storage", (event) => event.key === key() && callback(), { signal }),
    delete: (id) => save(without(id)),
  };
}
