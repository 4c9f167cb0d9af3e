// A session as the page knows it. Presses take their turn here, so that none is lost or overtaken.

import { lookUpMoves, lookUpSession } from "../common/api.js";
import { isWaiting, Notice, PassingRefusal, Refusal, report, showNote } from "../common/banners.js";
import { followWallet, player } from "../wallet/player.js";
import { forgetDoubt, isInDoubt, postMove, settleDoubt } from "./posting.js";

// The session has been played from somewhere else, such as another tab or a pasted curl.
const OUT_OF_DATE = ["version_mismatch", "session_ended"];
const CAUGHT_UP =
  "This game has been played somewhere else, so that move was not played. The page has caught up.";
const MOVED_ON = "The match had moved on, so that was not played.";
const TOO_LATE = "Too late: that round was already over, so your move was not played.";
const BETWEEN_ROUNDS = "That was not played, because this round is over. Wait for the next one.";

export class Turns {
  /** Set by the fair play card, and sent with every move that takes one. */
  clientSeed = null;
  /** Set by the fair play card, to keep the player's record: { sending(key, action, json) }. */
  witness = null;
  /** Set by a table that is played together: the count of the draws that it has shown. */
  draws = null;
  /** Set by that table while it is showing one more. */
  isBetweenRounds = false;
  /** Set by any table, to hear of an event that its stream should be bringing. */
  expectEvent = null;

  #view = null;
  #drawingMoves;
  #last = Promise.resolve();
  #pending = 0;
  #isDrawing = false;
  #surprises = 0;

  /** A watcher has no session. If it `isShared`, a table's draws move its version on unasked. */
  constructor(info, session, moves, isShared = false) {
    // In a match, any move may change what the next one should be.
    const draws = info.moves.filter(({ body }) => info.sides || body.properties?.client_seed);
    this.#drawingMoves = draws.map(({ action }) => action);
    this.isShared = isShared;
    this.session = session;
    this.moves = moves;
  }

  /** Set by whoever shows the session: { reveal(move), show(), setBusy(isBusy) }. */
  set view(view) {
    this.#view = view;
    if (player) followWallet(this, view.show);
    if (this.session && isInDoubt(this.session)) this.inTurn(() => this.#settle()).catch(report);
  }

  /** Runs `task` once all that came before it is over. */
  inTurn(task) {
    this.#pending++;
    this.#view.setBusy(true);
    const turn = this.#last.then(task).finally(() => this.#view.setBusy(--this.#pending > 0));
    this.#last = turn.catch(() => {});
    return turn;
  }

  /** Resolves once all that is under way is over. */
  idle() {
    return this.#last;
  }

  /** Runs a press in its turn, unless the table that it was meant for has gone by then. */
  async press(task) {
    // Someone who sees nothing happen presses again, and does not mean each press as a bet.
    if (this.#pending > 0 && isWaiting()) {
      throw this.#notTaken("the page is still waiting for the server");
    }
    const surprises = this.#surprises;
    const stillFits = () => surprises === this.#surprises && this.session?.status === "active";
    return this.inTurn(() => stillFits() && task());
  }

  /** `body` may be a function, which is called in its turn and may give nothing to play. */
  async play(action, body = {}) {
    if (this.isBetweenRounds) throw new Notice(BETWEEN_ROUNDS);
    // A move is meant for the round that was on screen when it was pressed.
    const round = this.isShared ? this.draws : null;
    const version = this.session?.version;
    const isDraw = this.#drawingMoves.includes(action);
    if (isDraw && this.#isDrawing) {
      throw this.#notTaken("the last one is still being played");
    }
    if (isDraw) this.#isDrawing = true;
    try {
      await this.press(async () => {
        if (this.isShared && round !== this.draws) throw new Notice(TOO_LATE);
        if (this.session.table?.match && version !== this.session.version) throw new Notice(MOVED_ON);
        const json = typeof body === "function" ? body() : body;
        if (json) await this.#post(action, isDraw ? this.#withClientSeed(json) : json, round);
      });
    } finally {
      if (isDraw) this.#isDrawing = false;
    }
  }

  /** Quit is taken even while the page waits, since pressing it twice does no harm. */
  quit() {
    return this.inTurn(() => this.session.status === "active" && this.#post("quit", {}));
  }

  async catchUp() {
    await this.#adopt(await lookUpSession(this.session), this.moves);
  }

  /** Nothing else is played until a move from before this view has been accounted for. */
  async #settle() {
    const fate = await settleDoubt(this.session);
    forgetDoubt(this.session);
    await this.catchUp();
    this.#view.show();
    showNote(fate);
  }

  #notTaken(reason) {
    return new PassingRefusal(`That press was not taken: ${reason}.`, this.#last);
  }

  async #adopt(session, knownMoves) {
    this.moves = await lookUpMoves(session, knownMoves);
    this.session = session;
  }

  #withClientSeed(json) {
    return this.clientSeed ? { ...json, client_seed: this.clientSeed } : json;
  }

  async #post(action, json, round = null) {
    const conditions = this.isShared ? { if_draws: round } : { if_version: this.session.version };
    try {
      const how = { conditions, witness: this.witness, reveal: this.#view.reveal };
      const answer = await postMove(this.session, action, json, how);
      const { session, ...move } = answer;
      if (session.table) this.expectEvent?.(session.table.version);
      // A seat's own move may start the next round, and the page shows that before the event comes.
      if (round !== null) this.draws = Math.max(this.draws, session.table.draws);
      const isNext = move.number === this.session.version + 1;
      await this.#adopt(session, isNext ? [...this.moves, move] : this.moves);
    } catch (error) {
      if (error.code === "too_late") {
        this.expectEvent(Infinity);
        throw new Notice(TOO_LATE);
      }
      if (!OUT_OF_DATE.includes(error.code)) throw error;
      this.#surprises++;
      await this.catchUp();
      this.#view.show();
      if (this.session.table && error.code === "session_ended") throw error;
      throw this.session.table?.match ? new Notice(MOVED_ON) : new Refusal(CAUGHT_UP);
    }
    this.#view.show();
  }
}
