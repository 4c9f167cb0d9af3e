// A session as the page knows it. Presses take their turn here, so that none is lost or overtaken.

import { lookUpMoves, lookUpSession, postMove } from "../common/api.js";
import { isWaiting, PassingRefusal, Refusal, showNote } from "../common/banners.js";
import { doubt, fateOfDoubt, forgetDoubt } from "./doubts.js";

// The session has been played from somewhere else, such as another tab or a pasted curl.
const OUT_OF_DATE = ["version_mismatch", "session_ended"];
const CAUGHT_UP =
  "This game has been played somewhere else, so that move was not played. The page has caught up.";

export class Turns {
  /** Set by the fair play card, and sent with every move that takes one. */
  clientSeed = null;
  /** Set by the fair play card, to keep the player's record: { sending(action, json) }. */
  witness = null;
  /** Set by whoever shows the session: { reveal(move), show(), setBusy(isBusy) }. */
  view = null;

  #draws;
  #last = Promise.resolve();
  #pending = 0;
  #isDrawing = false;
  #surprises = 0;

  /** A watcher has no session. If it `isShared`, a table's draws move its version on unasked. */
  constructor(info, session, moves, isShared = false) {
    const draws = info.moves.filter(({ body }) => body.properties?.client_seed);
    this.#draws = draws.map(({ action }) => action);
    this.isShared = isShared;
    this.session = session;
    this.moves = moves;
    const fate = session && fateOfDoubt(session, moves);
    if (fate) {
      showNote(fate);
      forgetDoubt(session);
    }
  }

  /** Runs `task` once all that came before it is over. */
  inTurn(task) {
    this.#pending++;
    this.view.setBusy(true);
    const turn = this.#last.then(task).finally(() => this.view.setBusy(--this.#pending > 0));
    this.#last = turn.catch(() => {});
    return turn;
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
    const isDraw = this.#draws.includes(action);
    if (isDraw && this.#isDrawing) {
      throw this.#notTaken("the last one is still being played");
    }
    if (isDraw) this.#isDrawing = true;
    try {
      await this.press(async () => {
        const json = typeof body === "function" ? body() : body;
        if (json) await this.#post(action, isDraw ? this.#withClientSeed(json) : json);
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

  async #post(action, json) {
    const ifVersion = this.isShared ? null : this.session.version;
    const noteAnswer = this.witness?.sending(action, json);
    const onAnswer = (move) => (noteAnswer?.(move), forgetDoubt(this.session));
    doubt(this.session, action, json);
    try {
      const how = { ifVersion, onAnswer, reveal: this.view.reveal };
      const answer = await postMove(this.session, action, json, how);
      const { session, ...move } = answer;
      const isNext = move.number === this.session.version + 1;
      await this.#adopt(session, isNext ? [...this.moves, move] : this.moves);
    } catch (error) {
      if (!OUT_OF_DATE.includes(error.code)) throw error;
      this.#surprises++;
      await this.catchUp();
      this.view.show();
      throw this.session.table && error.code === "session_ended" ? error : new Refusal(CAUGHT_UP);
    }
    this.view.show();
  }
}
