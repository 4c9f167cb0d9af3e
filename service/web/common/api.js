// Every call that the page makes. Paths are relative, so that it works behind a prefix.

import { Refusal } from "./errors.js";
import { showExchange } from "./exchange.js";

const RETRY_AFTER_MS = [300, 1200];
const UNREACHABLE = "The server cannot be reached. Check your connection and try again.";

async function send(request) {
  const { method = "GET", path, json, file, key } = request;
  const headers = {};
  if (json) headers["Content-Type"] = "application/json";
  if (key) headers["Idempotency-Key"] = key;
  const sent = { method, url: new URL(path, document.baseURI).href, headers, json, file };
  try {
    const response = await fetch(sent.url, { method, headers, body: file ?? JSON.stringify(json) });
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return { ...sent, status: response.status, answer: isJson ? await response.json() : null };
  } catch {
    return { ...sent, status: null, answer: null };
  }
}

const isInDoubt = ({ status }) => status === null || status >= 500;

function answerOf({ status, answer }) {
  if (status === null) throw new Refusal(UNREACHABLE);
  if (status < 400 && answer) return answer;
  throw new Refusal(answer?.detail ?? `The server answered ${status}.`, answer?.code);
}

/** For what the player asked for, which the curl panel shows. */
async function ask(request) {
  const exchange = await send(request);
  showExchange(exchange);
  return answerOf(exchange);
}

/** For what the page needs in order to draw itself, which the panel leaves out. */
const lookUp = async (path) => answerOf(await send({ path }));

// `crypto.randomUUID` is missing on plain-http hosts.
function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const pathOf = ({ game, id }) => `v1/games/${game}/sessions/${encodeURIComponent(id)}`;

export const listGames = async () => (await ask({ path: "v1/games" })).items;
export const getGame = (game) => ask({ path: `v1/games/${game}` });
export const getSession = (session) => ask({ path: pathOf(session) });
export const lookUpSession = (session) => lookUp(pathOf(session));
export const lookUpGames = async () => (await lookUp("v1/games")).items;
export const lookUpWordLists = async () => (await lookUp("v1/word-lists")).items;
export const simulate = (json) => ask({ method: "POST", path: "v1/simulations", json });

export function lookUpGame(game, payOptions = {}) {
  return lookUp(`v1/games/${game}?${new URLSearchParams(payOptions)}`);
}

export function openSession(game, json) {
  return ask({ method: "POST", path: `v1/games/${game}/sessions`, json });
}

export function uploadWordList(name, file) {
  return ask({ method: "POST", path: `v1/word-lists?${new URLSearchParams({ name })}`, file });
}

/** The moves that led to a session, oldest first. */
export async function lookUpMoves(session) {
  const moves = [];
  const query = new URLSearchParams({ limit: 500 });
  for (let more = session.version > 0; more; ) {
    const page = await lookUp(`${pathOf(session)}/moves?${query}`);
    moves.push(...page.items);
    query.set("cursor", page.next);
    more = page.next !== null;
  }
  return moves.filter((move) => move.number <= session.version).reverse();
}

/** Plays a move once, even if it has to be sent again. The panel waits for `reveal(move)`. */
export async function postMove(session, action, json, reveal) {
  const path = `${pathOf(session)}/${action}?if_version=${session.version}`;
  const request = { method: "POST", path, json, key: newKey() };
  let exchange = await send(request);
  for (const delay of RETRY_AFTER_MS) {
    if (!isInDoubt(exchange)) break;
    await new Promise((resolve) => setTimeout(resolve, delay));
    exchange = await send(request);
  }
  try {
    const move = answerOf(exchange);
    await reveal(move);
    return move;
  } finally {
    showExchange(exchange);
  }
}
