// The calls that the page makes. Those about shared tables are in tables/api.js.

import { showExchange } from "./exchange.js";
import { answerOf, sendOnce, sendUntilAnswered } from "./http.js";

/** @import { ApiRequest } from "../types.js" */

const PAGE = 500;

/**
 * For what the player asked for, which the curl panel shows.
 * @type {(request: ApiRequest) => Promise<any>}
 */
export async function ask(request) {
  const isSafeToRepeat = !request.method || request.key;
  const exchange = await (isSafeToRepeat ? sendUntilAnswered : sendOnce)(request);
  showExchange(exchange);
  return answerOf(exchange);
}

/**
 * For what the page needs in order to draw itself, which the panel leaves out.
 * @type {(path: string, token?: string) => Promise<any>}
 */
export const lookUp = async (path, token) => answerOf(await sendUntilAnswered({ path, token }));

// `crypto.randomUUID` is missing on plain-http hosts.
export function randomHex(bytes = 16) {
  const random = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(random, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Leaves out parameters that have no value.
 * @type {(parameters: Record<string, string | number | boolean | null>) => string}
 */
export function query(parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value != null && value !== "");
  const texts = given.map(([name, value]) => [name, String(value)]);
  return texts.length ? `?${new URLSearchParams(texts)}` : "";
}

export const pathOf = ({ game, id }) => `v1/games/${game}/sessions/${encodeURIComponent(id)}`;

export const listGames = async () => (await ask({ path: "v1/games" })).items;
export const getGame = (game) => ask({ path: `v1/games/${game}` });
export const getSession = (session) => ask({ path: pathOf(session) });
export const lookUpSession = (session) => lookUp(pathOf(session));
export const lookUpGames = async () => (await lookUp("v1/games")).items;
export const lookUpGame = (game, payOptions = {}) => lookUp(`v1/games/${game}${query(payOptions)}`);
export const lookUpOutcomes = (game, bet) => lookUp(`v1/games/${game}/outcomes${query({ bet })}`);
export const lookUpSystems = async (game, unit) =>
  (await lookUp(`v1/games/${game}/systems${query({ unit })}`)).items;

/** @returns {ApiRequest} */
const simulation = (path, json) => ({ method: "POST", path, json, isSlow: true });
export const simulate = (json) => ask(simulation("v1/simulations", json));

/** The panel goes on showing the simulation that this answer is set beside. */
export async function solve(json) {
  return answerOf(await sendOnce(simulation("v1/simulations/exact", json)));
}

export function openSession(game, json) {
  return ask({ method: "POST", path: `v1/games/${game}/sessions`, json });
}

/**
 * Something that has already gone counts as deleted.
 * @type {(path: string, token?: string) => Promise<void>}
 */
export async function erase(path, token) {
  const exchange = await sendUntilAnswered({ method: "DELETE", path, token });
  if (exchange.status !== 404) answerOf(exchange);
}

/** The moves that led to a session, oldest first. Those in `known` are not fetched again. */
export async function lookUpMoves(session, known = []) {
  const last = known.at(-1)?.number ?? 0;
  const limit = Math.min(session.version - last, PAGE);
  const newer = [];
  for (let cursor, more = limit > 0; more; ) {
    const page = await lookUp(`${pathOf(session)}/moves${query({ limit, cursor })}`);
    newer.push(...page.items.filter(({ number }) => number > last && number <= session.version));
    cursor = page.next;
    more = cursor !== null && page.items.at(-1).number > last + 1;
  }
  return [...known, ...newer.reverse()];
}
