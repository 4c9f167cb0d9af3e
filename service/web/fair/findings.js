// What a check that found no fault can truthfully say: what it checked, and what it did not.

import { counted } from "../common/words.js";
import { player } from "../wallet/player.js";
import { playedMoves } from "./differences.js";

const MOST_NAMED = 8;
const PAYOUTS = "That each bet was paid by the rules.";

const NO_CLIENT_SEED =
  "That the server did not pick seeds to suit itself, since a table takes no client seed.";
const SERVERS_RULES =
  "That the server’s lists of outcomes and prizes are the game’s real rules, since this page " +
  "has no rules of its own for this game.";

const paidBy = ({ chance }) =>
  chance.isServersWord ? "as the server’s list of prizes says" : "by the rules";

/** What a tick must not be taken to cover. */
function limitOf({ chance }) {
  if (!chance) return "The outcomes themselves were not checked.";
  return chance.isServersWord && "The game’s rules were taken from the server.";
}

const ENDINGS = ["quit", "expire"];
const redrawn = ({ length }) =>
  length > 0 && `The seeds give the ${counted(length, "draw", "draws")} that the history has.`;

function named(moves) {
  const numbers = moves.slice(0, MOST_NAMED).map(({ number }) => String(number));
  if (moves.length > MOST_NAMED) numbers.push(`${moves.length - MOST_NAMED} more`);
  return `${moves.length > 1 ? "moves" : "move"} ${new Intl.ListFormat("en-GB").format(numbers)}`;
}

function ofTheRecord(record, history) {
  const own = new Set(playedMoves(record, history).map(({ number }) => number));
  const count = counted(own.size, "move", "moves");
  const compared =
    own.size > 0 && `The server’s history has what you sent and were shown, in ${count}.`;
  return { compared, missing: history.filter(({ number }) => !own.has(number)) };
}

const noRecordOf = (moves) =>
  moves.length > 0 &&
  `This browser has no record of ${named(moves)}, so there it has only the server’s word.`;

const notJudged = (number) =>
  number && `This page cannot work out what should have been paid from move ${number} on.`;

export function sessionFindings(game, found) {
  const { history, record, draws, knowsPayouts, unjudged, chance } = found;
  const { compared, missing } = ofTheRecord(record, history);
  // A host or the clock may end a session, and no outcome hangs on that.
  const isOnlyTheEnd = missing.every(({ action }) => ENDINGS.includes(action));
  const sent = new Set(record.moves.map(({ request }) => request.client_seed).filter(Boolean));
  const seeded = history.filter((move) => move.nonce !== null && sent.has(move.client_seed)).length;
  const unseeded = chance.nonce - seeded;
  return {
    limit: limitOf(game),
    gaps: [
      !record.commitment && "This browser did not see the commitment while the seed was secret.",
      !isOnlyTheEnd && noRecordOf(missing),
      notJudged(unjudged),
    ],
    checked: [
      record.commitment
        ? "The seed matches the commitment that this browser noted."
        : "The seed matches the commitment shown now. Compare that with the one that you noted.",
      compared,
      seeded > 0 && `The history has your own client seed in ${counted(seeded, "draw", "draws")}.`,
      redrawn(draws),
      game.has_chips && !player && "Each balance follows from the one before.",
      knowsPayouts && `Each bet was paid ${paidBy(game)}.`,
    ],
    unchecked: [
      isOnlyTheEnd && noRecordOf(missing),
      game.has_chips && player && "Your balance between moves, since other things change it too.",
      unseeded > 0 &&
        `That the server did not pick its seed to suit ${counted(unseeded, "draw", "draws")} ` +
          "made with no seed from this browser.",
      !game.chance && game.wording.unchecked,
      game.chance?.isServersWord && SERVERS_RULES,
      game.has_chips && !knowsPayouts && `${PAYOUTS} The command below checks that.`,
    ],
  };
}

/** What holds of any table's seeds, whatever they were for. */
function ofTheSeeds({ events, record, seeds }) {
  const noted = new Set(record.events.map(({ commitment }) => commitment));
  const unseen = events.filter(({ proof }) => proof && !noted.has(proof.commitment)).length;
  return {
    gap: seeds === 0
      ? "No seed has been shown yet."
      : unseen === seeds && "This browser saw none of those seeds’ commitments.",
    matched:
      seeds > 0 && `Each seed shown so far (${seeds}) matches the commitment that came before it.`,
    unwatched: unseen > 0 &&
      `That the server made ${counted(unseen, "commitment", "commitments")} when it says that ` +
        "it did, since this browser was not watching.",
  };
}

export function matchFindings(_game, found) {
  const { gap, matched, unwatched } = ofTheSeeds(found);
  return {
    limit: "The matches themselves were not replayed.",
    gaps: [gap],
    checked: [matched, "The server’s history has the commitments that this browser was shown."],
    unchecked: [
      unwatched,
      "That the draws came from those seeds, and that the moves and payouts followed the rules. " +
        "The command below replays each match that has ended.",
      NO_CLIENT_SEED,
    ],
  };
}

export function tableFindings(game, found) {
  const { history, record, draws, waiting, knowsPayouts, unjudged } = found;
  const { compared, missing } = ofTheRecord(record, history);
  const { gap, matched, unwatched } = ofTheSeeds(found);
  // The table makes a seat's draws, and its last move if the host closes it.
  const asked = missing.filter(({ action, nonce }) => nonce === null && !ENDINGS.includes(action));
  return {
    limit: limitOf(game),
    gaps: [gap, noRecordOf(asked), notJudged(unjudged)],
    checked: [
      matched,
      redrawn(draws),
      "The server’s history has the draws and commitments that this browser was shown.",
      compared,
      knowsPayouts && history.length > 0 && `Each of your bets was paid ${paidBy(game)}.`,
    ],
    unchecked: [
      unwatched,
      waiting > 0 && `The last ${counted(waiting, "draw", "draws")}, whose seed is still secret.`,
      !game.chance && game.wording.unchecked,
      game.chance?.isServersWord && SERVERS_RULES,
      game.has_chips && (knowsPayouts ? "That other people’s bets were paid rightly." : PAYOUTS),
      NO_CLIENT_SEED,
    ],
  };
}
