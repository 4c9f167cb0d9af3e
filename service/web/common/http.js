// Sending a request, and what to do when no answer comes.
//
// A request is an `ApiRequest`, from ../types.d.ts. An exchange is a request with its `url`,
// `headers`, `status` and `answer`, of which the last two are null if nothing came back.

import { Refusal, showWaiting } from "./banners.js";
import { visitSignal } from "./visit.js";
import { grouped, labelOf } from "./words.js";

const SLOW_MS = 1500;
const SLOW_WORK_MS = 20_000;
// Each try waits longer than the last, so that a slow line gets its answer in the end.
const PATIENCE_MS = [4000, 8000, 15_000, 30_000];
const PAUSE_MS = [300, 1000, 2000, 4000];
const LONGEST_MS = 120_000;
const WAITING = "Waiting for the server…";

const step = (steps, index) => steps[Math.min(index, steps.length - 1)];
let clockSkew = 0;
let bearer = null;

/**
 * Sends each request that has no token of its own with `token()`. If that is refused, the request
 * waits for `replace(token, problem)`, and is sent once more.
 */
export const sendAs = (given) => (bearer = given);

/** The time by the server's clock, to within a second or so. */
export const serverNow = () => Date.now() + clockSkew;

function setClock(response) {
  // The header is cut to a whole second, so a small difference says nothing.
  const skew = Date.parse(response.headers.get("Date")) - Date.now();
  clockSkew = Math.abs(skew) > 3000 ? skew + 500 : 0;
}

function bodyOf(response) {
  const type = response.headers.get("Content-Type") ?? "";
  if (type.includes("json")) return response.json();
  return type.includes("csv") ? response.blob() : null;
}

export async function send(request, patience = LONGEST_MS) {
  if (request.token || !bearer) return fetchExchange(request, patience);
  const exchange = await fetchExchange({ ...request, token: bearer.token() }, patience);
  if (exchange.status !== 401) return exchange;
  await bearer.replace(exchange.token, exchange.answer);
  return fetchExchange({ ...request, token: bearer.token() }, patience);
}

async function fetchExchange(request, patience) {
  const { method = "GET", path, json, file, key, token } = request;
  const headers = {};
  if (json) headers["Content-Type"] = "application/json";
  if (key) headers["Idempotency-Key"] = key;
  if (token) headers.Authorization = `Bearer ${token}`;
  const sent = { ...request, method, url: new URL(path, document.baseURI).href, headers };
  try {
    const body = file ?? JSON.stringify(json);
    const signal = AbortSignal.timeout(patience);
    const response = await fetch(sent.url, { method, headers, body, signal, cache: "no-store" });
    setClock(response);
    const retryAfter = Number(response.headers.get("Retry-After")) * 1000;
    return { ...sent, status: response.status, retryAfter, answer: await bodyOf(response) };
  } catch {
    return { ...sent, status: null, answer: null };
  }
}

/** Whether it was the API that answered, and not a proxy or a sign-in page on the way to it. */
function isFromApi({ status, answer }) {
  return status === 204 || Boolean(status >= 400 ? answer?.code : answer);
}

/** Whether an exchange settles what became of its request. */
function isFinal(exchange) {
  const { status, key, tries, isRepeat } = exchange;
  if (!isFromApi(exchange)) return false;
  // The rate limit comes before the key, so it says nothing of an earlier try. A look-up waits.
  if (status === 429) return Boolean(key) && tries === 1 && !isRepeat;
  return status < 500 || (status === 500 && !key);
}

/** The label of the control for one of the API's fields, which has its name or is called by it. */
function labelFor(name) {
  const wordsOn = (label) => label?.querySelector("span")?.firstChild?.textContent;
  const labels = [...document.querySelectorAll("label")];
  return wordsOn(
    labels.find(({ control }) => control?.getAttribute("name") === name) ??
    labels.find((label) => wordsOn(label)?.replace(" ($)", "") === labelOf(name)));
}

/** A problem's message. If it is about a field that is on the page, its label comes first. */
function wordsOf({ message, title, errors }) {
  const { pointer, parameter, values } = errors?.[0] ?? {};
  const name = parameter ?? pointer?.split("/").findLast((part) => /^\p{L}/u.test(part));
  const words = (message ?? title).replace(/\d{5,}/g, (digits) =>
    Number(digits) === values?.max ? grouped(values.max) : digits);
  const label = name && labelFor(name);
  return label ? `${label}: ${words}` : words;
}

export function answerOf(exchange) {
  const { status, answer } = exchange;
  if (!isFromApi(exchange)) {
    if (status === 413) throw new Refusal("That is too large for this server.");
    throw new Refusal("No answer came from the server. Check your connection and try again.");
  }
  if (status < 400) return answer;
  const refusal = new Refusal(wordsOf(answer), answer.code);
  throw Object.assign(refusal, { values: answer.values, problem: answer });
}

async function whileWaiting(request, words, work) {
  const sayWaiting = () => showWaiting(request, words);
  const stopSaying = () => (clearTimeout(timer), showWaiting(request));
  const timer = setTimeout(sayWaiting, request.isSlow ? SLOW_WORK_MS : SLOW_MS);
  const visit = visitSignal();
  visit.addEventListener("abort", stopSaying);
  try {
    const exchange = await work(visit, sayWaiting);
    visit.throwIfAborted();
    return exchange;
  } finally {
    visit.removeEventListener("abort", stopSaying);
    stopSaying();
  }
}

/** For a request that would be carried out again if it were sent again. */
export const sendOnce = (request) => whileWaiting(request, WAITING, () => send(request));

/** For a request that is safe to repeat. It asks for as long as the view is on screen. */
export function sendUntilAnswered(request, words = WAITING) {
  return whileWaiting(request, words, async (visit, sayWaiting) => {
    for (let failed = 0; ; failed++) {
      visit.throwIfAborted();
      if (failed) sayWaiting();
      const exchange = { ...(await send(request, step(PATIENCE_MS, failed))), tries: failed + 1 };
      if (isFinal(exchange)) return exchange;
      const pause = exchange.retryAfter || step(PAUSE_MS, failed);
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  });
}
