// The tables that this browser has hosted or sat at, with its host keys and its seats' sessions.

import { lookUpSession, openSession } from "../common/api.js";
import { Refusal } from "../common/banners.js";
import { kept } from "../common/kept.js";
import { lookUpResults, openTable } from "./api.js";

const tables = kept("tables");
const visitor = kept("visitor");

/** Each is { id, game, name, key?, session? }. */
export const myTables = () => tables.all();
export const lastName = () => visitor.get("name");
export const forgetTable = (id) => tables.delete(id);
export const linkTo = (id, rest = "") => new URL(`#table/${id}${rest}`, location.href).href;

function keep({ id, game, name }, more) {
  tables.set(id, { ...tables.get(id), id, game, name, ...more });
}

export const keepSeat = (table, session) => keep(table, { session: session?.id });

export async function hostTable(body) {
  const table = await openTable(body);
  keep(table, { key: table.host_key });
  return table;
}

/** The { id, key } that the host's calls take, or null if this browser is not the host. */
export function hostOf({ id }) {
  const key = tables.get(id)?.key;
  return key ? { id, key } : null;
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

export async function takeSeat(table, name) {
  keepSeat(table, await openSession(table.game, { table: table.id, name }));
  visitor.set("name", name);
}

/** The session of this browser's seat, or null if it has none or the host has removed it. */
export async function findSeat(table) {
  const id = tables.get(table.id)?.session;
  try {
    return id ? await lookUpSession({ game: table.game, id }) : null;
  } catch (error) {
    if (error.code !== "not_found") throw error;
    keepSeat(table, null);
    return null;
  }
}
