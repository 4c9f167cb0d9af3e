// What this browser remembers from one visit to the next.

/** @import { Kept } from "../types.js" */

const MOST = 200;

function storageOrMemory() {
  try {
    return localStorage;
  } catch {
    // A browser that blocks site data still plays, and forgets it all on a reload.
    const memory = new Map();
    return { getItem: (key) => memory.get(key), setItem: (key, text) => memory.set(key, text) };
  }
}

const storage = storageOrMemory();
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
  const entries = () => JSON.parse(storage.getItem(key()) ?? "[]");
  const without = (id) => entries().filter(([other]) => other !== id);
  const save = (latest) => storage.setItem(key(), JSON.stringify(latest.slice(0, MOST)));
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
