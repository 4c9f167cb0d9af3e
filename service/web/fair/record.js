// The player's own record: what this browser sent, and what it was shown. A check that used only
// the server's history would compare the server with itself. docs/fairness.md gives the form.

import { pathOf } from "../common/api.js";
import { tablePath } from "../tables/api.js";
import { addNote, notesAbout } from "./journal.js";

const FORM = 1;

export const OF_AN_ANSWER = [
  "client_seed", "nonce", "result", "outcome", "stake", "payout", "net", "balance", "message",
];

const distinct = (notes) =>
  [...new Map(notes.map((note) => [JSON.stringify(note), note])).values()];

/** Notes the answer to the move that was sent under `tag`, or with null that it was refused. */
export function noteAnswer({ id }, tag, move) {
  const answer = move && Object.fromEntries(OF_AN_ANSWER.map((name) => [name, move[name]]));
  addNote(id, "answered", { tag, number: move?.number, answer });
}

/** Notes a session's moves as they are played, and the session each time that it is shown. */
export function sessionWitness(game, turns) {
  const { id, options } = turns.session;
  let lastSeen = null;
  addNote(id, "options", options);

  function sending(tag, action, request) {
    const number = turns.isShared ? null : turns.session.version + 1;
    addNote(id, "sent", { tag, number, action, request });
  }

  function showing() {
    if (turns.session === lastSeen) return;
    const { version, balance, message, state } = (lastSeen = turns.session);
    // A shared table's message and state come from its events.
    if (turns.isShared) return addNote(id, "seen", { version, balance });
    // A game that cannot read a result from its state shows the last one in the history.
    const last = turns.moves.findLast((move) => move.result)?.result;
    const result = last && game.chance ? (game.chance.resultIn?.(state) ?? last) : undefined;
    addNote(id, "seen", { version, balance, message, result });
  }

  return { sending, showing };
}

/** Gives a function that notes each draw and each new commitment of a table that is shown. */
export function tableWitness({ id, version, commitment, state, options }) {
  const sharedPart = (own) => Object.fromEntries(Object.keys(state).map((key) => [key, own[key]]));
  let [last, inForce, lastOwn] = [version, commitment, JSON.stringify(state)];
  addNote(id, "options", options);
  addNote(id, "event", { number: version, commitment, state });

  /** Someone who is seated sees the wheel or the dice as their own session has them. */
  function noteSeat(seat) {
    const shown = sharedPart(seat.state);
    if (JSON.stringify(shown) === lastOwn) return;
    lastOwn = JSON.stringify(shown);
    addNote(id, "event", { number: seat.table.version, state: shown });
  }

  return (events, seat) => {
    for (const { number, kind, commitment, state } of events) {
      if (number <= last) continue;
      if (kind === "drawn" || commitment !== inForce) {
        addNote(id, "event", { number, commitment, state });
      }
      [last, inForce] = [number, commitment];
    }
    if (seat?.status === "active") noteSeat(seat);
  };
}

/** A move that was refused is left out. So is one with no answer, if another took its number. */
function movesIn(notes) {
  const answers = new Map(notes("answered").map((note) => [note.tag, note]));
  const moves = notes("sent").flatMap(({ tag, number, action, request }) => {
    const heard = answers.get(tag);
    if (heard && !heard.answer) return [];
    return { number: number ?? heard?.number, action, request, answer: heard?.answer ?? null };
  });
  const answered = new Set(moves.filter(({ answer }) => answer).map(({ number }) => number));
  return moves.filter(({ number, answer }) => answer || (number && !answered.has(number)));
}

/** The record of a `session`, of a `table` that is played together, or of a seat at one. */
export async function recordOf({ session, table = null, commitment = null }) {
  const [own, shared] = await Promise.all(
    [session, table].map((each) => (each ? notesAbout(each.id) : () => [])));
  return {
    parlour_record: FORM,
    url: new URL(session ? pathOf(session) : tablePath(table.id), document.baseURI).href,
    commitment,
    options: shared("options")[0] ?? own("options")[0] ?? (table ?? session).options,
    moves: movesIn(own),
    seen: distinct(own("seen")),
    events: distinct(shared("event")),
  };
}
