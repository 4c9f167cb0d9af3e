// The tables that this browser has hosted or sat at, with its host keys and its seats' sessions.

import { Refusal } from "../common/banners.js";
import { kept } from "../common/kept.js";
import { lookUpResults, lookUpTable, openTable } from "./api.js";

/** @import { SharedTable } from "../types.js" */

const tables = kept("tables");

/** Each is { id, game, name, created_at?, about?, key? }, and what ./my-seat.js adds. */
export const myTables = () => tables.all();
export const keptOf = ({ id }) => tables.get(id) ?? {};
export const onKeptChange = tables.onChange;
export const forgetTable = (id) => tables.delete(id);
export const linkTo = ({ id, url }) => url ?? new URL(`#table/${id}`, location.href).href;

export function keep({ id, game, name, created_at }, more) {
  tables.set(id, { ...tables.get(id), id, game, name, created_at, ...more });
}

/**
 * `about` is a few words that tell a table with no name from the host's others.
 * @type {(body: object, about?: string) => Promise<SharedTable>}
 */
export async function hostTable(body, about) {
  const table = await openTable({ unique_names: true, ...body });
  keep(table, { key: table.host_key, about });
  return table;
}

/**
 * The tables of a game that this browser hosts and that are still open, as the API has them.
 * @type {(game: string) => Promise<SharedTable[]>}
 */
export async function openHostedTables(game) {
  const hosted = tables.all().filter((table) => table.game === game && table.key);
  const found = await Promise.all(hosted.map(({ id, key }) => lookUpTable(id, key).catch((error) => {
    if (error.code !== "not_found") throw error;
    forgetTable(id);
  })));
  return found.filter((table) => table?.status === "open");
}

/** The { id, url, key } that the host's calls take, or null if this browser is not the host. */
export function hostOf({ id, url }) {
  const key = tables.get(id)?.key;
  return key ? { id, url, key } : null;
}

/** Tries the key from a host's link first, so that a damaged link cannot replace a good key. */
export async function adoptKey(table, key) {
  const damaged = new Refusal("This host’s link is not right. It may have been cut short.");
  if (!/^[!-~]+$/.test(key)) throw damaged;
  await lookUpResults({ id: table.id, key }, { limit: 1 }).catch((error) => {
    throw ["unauthorized", "forbidden"].includes(error.code) ? damaged : error;
  });
  keep(table, { key });
}
