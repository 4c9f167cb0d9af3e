// Where the server's history departs from the player's record, or from itself.
//
// Each function gives its faults as { at, text }, where `at` is the number of the move or event.

import { isAsSent } from "../common/requests.js";
import { dollars, labelOf } from "../common/words.js";
import { player } from "../wallet/player.js";
import { OF_AN_ANSWER } from "./record.js";

/** Two seeds that differ must not look alike, so spaces and all else unseen are spelled out. */
export function visible(seed) {
  return String(seed).replace(/[^!-~\p{L}\p{N}]|\p{Default_Ignorable_Code_Point}/gu, (sign) =>
    sign === " " ? "␣" : `\\u{${sign.codePointAt(0).toString(16)}}`);
}

const seedText = (seed) => (seed ? `the client seed “${visible(seed)}”` : "no client seed");
const withoutSeed = ({ client_seed = null, ...rest } = {}) => rest;
export const differs = (at, why) => ({ at, text: `Move ${at} differs: ${why}` });

/** The page takes an added game's rules from the server as they are today, and its author may edit them. */
export const unlessEdited = ({ chance }) =>
  chance?.isServersWord ? " The rules may have changed since this was played." : "";

/** Whether all that was shown is there. A later release may have added to it. */
function holds(told, shown) {
  if (shown === null || typeof shown !== "object") return told === shown;
  if (told == null || (Array.isArray(shown) && told.length !== shown.length)) return false;
  return Object.entries(shown).every(([name, part]) => holds(told[name], part));
}

function wrongFact(told, shown, name) {
  if (shown[name] === undefined || holds(told?.[name], shown[name])) return null;
  const written = (value) =>
    name === "client_seed" ? `“${visible(value)}”`
    : ["stake", "payout", "net", "balance"].includes(name) && value != null ? dollars(value)
    : JSON.stringify(value, (key, part) => (key === "settlements" ? undefined : part));
  const [was, is] = [written(shown[name]), written(told?.[name] ?? null)];
  const instead = was === is ? "settles its bets otherwise" : `has ${is}`;
  const what = labelOf(name).toLowerCase();
  return `you were shown the ${what} ${was}, but the server’s history ${instead}.`;
}

function wrongMove({ action, request, answer }, told, language) {
  if (request.client_seed !== (told.request.client_seed ?? undefined)) {
    const [sent, kept] = [request, told.request].map(({ client_seed }) => seedText(client_seed));
    return `you sent ${sent}, but the server’s history has ${kept}.`;
  }
  const [sent, kept] = [request, told.request].map(withoutSeed);
  if (action !== told.action || !isAsSent(kept, sent, language)) {
    return `you sent ${action} ${JSON.stringify(sent)}, ` +
      `but the server’s history has ${told.action} ${JSON.stringify(kept)}.`;
  }
  return answer && OF_AN_ANSWER.map((name) => wrongFact(told, answer, name)).find(Boolean);
}

/**
 * The record's moves that the history should hold. One with no answer may never have arrived, and
 * another device may have played in its place. So it counts only if the history agrees with it.
 */
export function playedMoves({ moves, options }, history) {
  return moves.filter((move) => {
    const told = history[move.number - 1];
    return move.answer || (told && !wrongMove(move, told, options.language));
  });
}

function againstMoves(record, history) {
  return playedMoves(record, history).flatMap((move) => {
    const told = history[move.number - 1];
    const why = told
      ? wrongMove(move, told, record.options.language)
      : "you played it, but the server’s history does not have it.";
    return why ? differs(move.number, why) : [];
  });
}

const opening = ({ balance, stake, payout }) =>
  balance === null ? null : balance + stake - payout;

function againstSights({ seen }, history) {
  let result = null;
  const standing = history.map((move) => ({ ...move, result: (result = move.result ?? result) }));
  return seen.flatMap(({ version, ...shown }) => {
    // A wallet also changes between a game's moves, such as with a bonus.
    if (player) delete shown.balance;
    if (version === 0) {
      const why = !player && history[0] &&
        wrongFact({ balance: opening(history[0]) }, shown, "balance");
      return why ? { at: 0, text: `The start differs: ${why}` } : [];
    }
    const told = standing[version - 1];
    if (!told) return differs(version, "you were shown it, but the history does not have it.");
    const faults = Object.keys(shown).map((name) => wrongFact(told, shown, name));
    return faults.filter(Boolean).map((why) => differs(version, why));
  });
}

/** Only moves change a guest's balance, and a client seed holds until another is sent. */
function againstItself(history) {
  let seed = "";
  return history.flatMap((move, index) => {
    const [at, before] = [index + 1, history[index - 1]];
    seed = move.request.client_seed ?? seed;
    if (move.number !== at) return differs(at, "the server’s history leaves it out.");
    if (move.client_seed !== seed) {
      const [sent, used] = [seed, move.client_seed].map(seedText);
      return differs(at, `it should have used ${sent}, but it used ${used}.`);
    }
    if (!before || player || opening(move) === before.balance) return [];
    const [told, due] = [move.balance, before.balance - move.stake + move.payout].map(dollars);
    return differs(at, `its balance is ${told}, but its stake and payout leave ${due}.`);
  });
}

/** `history` is all of a session's moves, oldest first. */
export function sessionDifferences(record, history) {
  return [
    ...againstMoves(record, history), ...againstSights(record, history), ...againstItself(history),
  ];
}

/** An event that is no longer kept is passed over. */
export function tableDifferences(record, events) {
  const first = events[0]?.number ?? 0;
  return record.events.filter(({ number }) => number >= first).flatMap(({ number, ...shown }) => {
    const told = events[number - first];
    const why = told
      ? wrongFact(told, shown, "commitment") ?? wrongFact(told, shown, "state")
      : "you were shown it, but the server’s history does not have it.";
    return why ? { at: number, text: `The table’s event ${number} differs: ${why}` } : [];
  });
}
