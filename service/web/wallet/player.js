// Playing from a wallet: the token that this tab was given, whose it is, and their balance.

import { lookUp } from "../common/api.js";
import { report } from "../common/banners.js";
import { send, sendAs } from "../common/http.js";
import { keepApartFor } from "../common/kept.js";
import { visitAgain, visitSignal } from "../common/visit.js";
import { setMoney } from "../common/words.js";
import { isFramed, onToken, tellSite } from "./frame.js";

export const ME = "v1/players/me";

const STORED = `parlour:${location.pathname}:token`;
// How long a request waits for the site to replace a token that has been refused.
const PATIENCE_MS = 10_000;
const PAUSE_MS = 2000;
// A wallet also changes with no move of this page's, such as at a table that the player has left.
const REFRESH_MS = 15_000;

const changes = new EventTarget();
let token = null;
let asked = null;
let lastShown = null;
let offers = Promise.resolve();

/** The player, as the API last gave them. It is null for a guest. */
export let player = null;
/** Whether the token has been refused, and no other has come. */
export let isSignedOut = false;

export const hasToken = () => token !== null;
export const onPlayerChange = (callback, signal = undefined) =>
  changes.addEventListener("player", callback, { signal });

/** Anything that no header can carry becomes a token that the server will refuse. */
const sendable = (given) => (/^[!-~]+$/.test(given.trim()) ? given.trim() : "none");

/** Runs `use` on this tab's own storage, and gives null if the browser allows none. */
function inThisTab(use) {
  try {
    return use(sessionStorage);
  } catch {
    return null;
  }
}

const store = (given) => inThisTab((tab) => (tab.setItem(STORED, given), true));

/** The token in `#token=…` or `#<view>?token=…`, which is taken out of the address. */
function takeFromAddress() {
  const [, view = "", query] = location.hash.match(/^#(?:([^?=]*)\?)?(.*)/) ?? [];
  const parameters = new URLSearchParams(query);
  if (!/(^|&)token=/.test(query)) return null;
  const given = sendable(parameters.get("token"));
  parameters.delete("token");
  history.replaceState(null, "", `#${view}${String(parameters) && `?${parameters}`}`);
  return given;
}

/** Loads the page afresh, so that nothing of one player's is left for the next. */
function startAgain(given, view = location.hash.slice(1).split("?")[0]) {
  history.replaceState(null, "", store(given) ? `#${view}` : `#${view}?token=${given}`);
  location.reload();
}

export function signOut() {
  inThisTab((tab) => tab.removeItem(STORED));
  history.replaceState(null, "", "#");
  location.reload();
}

/** Takes in what is now known of the player, such as { balance }. */
export function update(news) {
  const before = player;
  player = { ...player, ...news };
  setMoney(player.money);
  changes.dispatchEvent(new Event("player"));
  if (player.balance !== before?.balance) tellSite("balance", { balance: player.balance });
}

/** Takes a token from the site. One that is refused leaves the page with the token that it has. */
async function adopt(given) {
  let found;
  while (![200, 401].includes((found = await send({ path: ME, token: given })).status)) {
    await new Promise((resolve) => setTimeout(resolve, found.retryAfter || PAUSE_MS));
  }
  if (found.status === 401) return;
  if (player && found.answer.id !== player.id) return startAgain(given, "");
  if (!token || isSignedOut) return startAgain(given);
  // A site may hand one over as soon as the frame has loaded, before the page knows its player.
  if (!player) meet(found.answer);
  store((token = given));
  changes.dispatchEvent(new Event("token"));
}

/** Resolves once there is a token other than the one that was refused, or else ends the visit. */
async function replace(refused, problem) {
  const visit = visitSignal();
  if (token === refused && isFramed) {
    if (asked !== refused) tellSite("needs-token", { reason: problem?.values?.token ?? "wrong" });
    asked = refused;
    await new Promise((resolve) => {
      changes.addEventListener("token", resolve, { once: true });
      setTimeout(resolve, PATIENCE_MS);
    });
  }
  if (token === refused && !isSignedOut) {
    isSignedOut = true;
    visitAgain();
  }
  visit.throwIfAborted();
}

/** Call this before anything is sent. */
export function takeToken() {
  token = takeFromAddress() ?? inThisTab((tab) => tab.getItem(STORED));
  if (token) {
    store(token);
    sendAs({ token: () => token, replace });
  }
  onToken((given) => (offers = offers.then(() => adopt(sendable(given)))));
  addEventListener("hashchange", (event) => {
    const given = takeFromAddress();
    if (!given) return;
    event.stopImmediatePropagation();
    startAgain(given);
  });
}

function meet(found) {
  if (player && found.id !== player.id) return;
  keepApartFor(found.id);
  update(found);
}

export const loadPlayer = async () => meet(await lookUp(ME));

/** Runs `refresh` now and then during this visit, and whenever the tab is looked at again. */
export function keepFresh(refresh) {
  const signal = visitSignal();
  let isAtWork = false;

  async function run() {
    if (document.hidden || isAtWork) return;
    isAtWork = true;
    await refresh().catch(report);
    isAtWork = false;
  }

  if (signal.aborted) return;
  const timer = setInterval(run, REFRESH_MS);
  signal.addEventListener("abort", () => clearInterval(timer));
  document.addEventListener("visibilitychange", run, { signal });
}

/** Takes the balance of a session as it is shown. Any sooner, it would give a spin away. */
export function noteShown(session) {
  const isNew = session !== lastShown;
  lastShown = session;
  if (player && isNew && session.balance !== null) update({ balance: session.balance });
}

/** Has a game `show` its balance again when something else has changed the wallet. */
export function followWallet(turns, show) {
  keepFresh(async () => {
    const { balance } = await lookUp(ME);
    await turns.idle();
    const inTheGame = turns.session?.balance ?? null;
    if (inTheGame === null) update({ balance });
    else if (inTheGame !== balance) await turns.inTurn(() => turns.catchUp().then(show));
  });
}
