// This browser's seat at a table. No reload, second tab or lost answer may lose it or double it.

import { ask, lookUpSession, randomHex } from "../common/api.js";
import { Refusal, showNote } from "../common/banners.js";
import { kept } from "../common/kept.js";
import { keep, keptOf, onKeptChange } from "./keys.js";

const visitor = kept("visitor");

/** A session, or null if it has been erased, as a seat is when the host removes it. */
async function unlessErased(session) {
  try {
    return await lookUpSession(session);
  } catch (error) {
    if (error.code !== "not_found") throw error;
    if (visitor.get("last")?.id === session.id) forgetName();
    return null;
  }
}

export const forgetName = () => visitor.delete("last");

/** The name that this browser last sat under, unless a host has removed that seat. */
export async function nameToOffer() {
  const last = visitor.get("last");
  return last && (await unlessErased(last)) ? last.name : "";
}

/** Makes a session this browser's seat. Seats that it held before can still be gone back to. */
export function holdSeat(table, { id, table: { seat } }) {
  keep(table, { session: id, held: { ...keptOf(table).held, [seat]: id }, asking: null });
}

export const standUp = (table) => keep(table, { session: null });

/** The seats at the table that this browser has stood up from, and that are still in play. */
export function seatsLeft(table) {
  const { held = {} } = keptOf(table);
  return table.seats
    .filter(({ number, status }) => status === "active" && held[number])
    .map((seat) => ({ ...seat, goBack: () => keep(table, { session: held[seat.number] }) }));
}

/** The request is kept until it is answered, so that it is only ever repeated with the same key. */
export async function takeSeat(table, typedName) {
  const { session, asking } = keptOf(table);
  if (session) return;
  const { name, key } = asking ?? { name: typedName, key: randomHex() };
  keep(table, { asking: { name, key } });
  try {
    const path = `v1/games/${table.game}/sessions`;
    const seat = await ask({ method: "POST", path, json: { table: table.id, name }, key });
    holdSeat(table, seat);
    visitor.set("last", { name, game: seat.game, id: seat.id });
  } catch (error) {
    if (error instanceof Refusal) keep(table, { asking: null });
    throw error;
  }
}

/** The session of this browser's seat, or null if it has none or the host has removed it. */
export async function findSeat(table) {
  if (keptOf(table).asking) {
    await takeSeat(table).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      showNote(`You were not seated. ${error.message}`);
    });
  }
  const id = keptOf(table).session;
  if (!id) return null;
  const seat = await unlessErased({ game: table.game, id });
  if (seat?.table) {
    holdSeat(table, seat);
    return seat;
  }
  standUp(table);
  if (!seat) showNote("The host has removed your seat.");
  return null;
}

/** Calls back when another tab sits down at the table, or stands up. */
export function onSeatChange(table, session, signal, callback) {
  const isSame = () => (keptOf(table).session ?? null) === (session?.id ?? null);
  onKeptChange(signal, () => isSame() || callback());
}
