// The calls about shared tables. Those that take a `host` are given { id, key }.

import { ask, erase, lookUp, query, randomHex } from "../common/api.js";
import { answerOf, sendOnce, sendUntilAnswered } from "../common/http.js";

const PAGE = 500;
const MOST_ROWS = 300;

export const tablePath = (id) => `v1/tables/${encodeURIComponent(id)}`;

export const openTable = (json) => ask({ method: "POST", path: "v1/tables", json });
export const getTable = (id) => ask({ path: tablePath(id) });
/** Only with the host's `key` does it name an uploaded word list. */
export const lookUpTable = (id, key) => lookUp(tablePath(id), key);
export const lookUpStandings = (id) => lookUp(`${tablePath(id)}/standings?limit=${MOST_ROWS}`);
export const deleteTable = ({ id, key }) => erase(tablePath(id), key);
export const removeSeat = ({ id, key }, number) => erase(`${tablePath(id)}/seats/${number}`, key);

/** `what` is "results" or "moves". A large file needs more patience than `lookUp` has. */
export async function fetchCsv({ id, key }, what, { separator, action }) {
  const path = `${tablePath(id)}/${what}${query({ format: "csv", separator, action })}`;
  return answerOf(await sendOnce({ path, token: key, isSlow: true }));
}

/** The curl panel leaves this out, since its answer would give the draw away. */
export async function drawNow({ id, key }) {
  const request = { method: "POST", path: `${tablePath(id)}/draws`, token: key, key: randomHex() };
  answerOf(await sendUntilAnswered(request));
}

export function changeTable({ id, key }, json) {
  return ask({ method: "PATCH", path: tablePath(id), json, token: key });
}

export function readmitTo({ id, key }, seat) {
  return ask({ method: "POST", path: `${tablePath(id)}/seats/${seat}/readmit`, token: key });
}

export function closeTable({ id, key }) {
  return ask({ method: "POST", path: `${tablePath(id)}/close`, token: key });
}

export function lookUpResults({ id, key }, { limit = PAGE, cursor = null } = {}) {
  return lookUp(`${tablePath(id)}/results${query({ limit, cursor })}`, key);
}

export function lookUpSeatsMoves({ id, key }, { limit = PAGE, cursor = null } = {}) {
  return lookUp(`${tablePath(id)}/moves${query({ limit, cursor })}`, key);
}

/** Every event past the number `after`, or with null all that the table keeps. */
export async function lookUpEvents(id, after) {
  const events = [];
  for (;;) {
    const page = await lookUp(`${tablePath(id)}/events${query({ after, limit: PAGE })}`);
    events.push(...page.items);
    after = page.items.at(-1)?.number;
    if (after === undefined || after >= page.version) return events;
  }
}
