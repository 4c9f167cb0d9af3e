// A table as the page knows it. Its events take their turn among the visitor's own moves.

import { clearError, report } from "../common/banners.js";
import { visitAgain } from "../common/visit.js";
import { after, follow } from "./feed.js";
import { recentEvents, REMEMBERED } from "./history.js";
import { tellMissed } from "./news.js";

const isDraw = ({ kind }) => kind === "drawn";
const isRemoval = ({ seats }) => seats.some(({ status }) => status === "removed");
const isTurnover = ({ kind, seats }) =>
  ["joined", "closed"].includes(kind) || seats.some(({ status }) => status !== "active");

export class LiveTable {
  /** The number of the last event at which someone came or went. */
  lastTurnover = 0;

  #waiting = [];

  constructor(table, events, turns) {
    this.table = table;
    this.events = events;
    this.turns = turns;
    if (!turns.isShared) return;
    turns.draws = table.draws;
    tellMissed(turns, false);
  }

  /** `view` is { reveal(events), show() }, and for a match { needsSession(table) }. */
  follow(signal, view) {
    const onEvent = (event) => {
      if (this.#waiting.push(event) > 1) return;
      this.turns.inTurn(() => signal.aborted || this.#takeIn(view)).catch(report);
    };
    this.turns.expectEvent = follow(this.table, signal, { onEvent, onLost: visitAgain });
  }

  /** Takes all that are waiting, so that a page that has fallen behind plays only the last draw. */
  async #takeIn(view) {
    const events = this.#waiting.splice(0);
    const draws = events.filter(isDraw);
    const table = events.reduce(after, this.table);
    let known = [...this.events, ...events].slice(-REMEMBERED);
    if (draws.length > 0) clearError();
    this.turns.isBetweenRounds = draws.length > 0;
    try {
      await Promise.all([
        document.hidden || view.reveal?.(events),
        this.#isSeatBehind(table, events, view) && this.turns.catchUp(),
      ]);
      // The server takes a removed name out of the earlier messages too.
      if (table.play !== "apart" && events.some(isRemoval)) known = await recentEvents(table);
    } catch (error) {
      if (error.code === "not_found") return visitAgain();
      report(error);
    }
    // A player's seat that has gone in the middle of a round is finished on a page of its own.
    const { session } = this.turns;
    if (session && !session.table) return location.replace(`#${session.game}/${session.id}`);
    this.table = table;
    this.events = known;
    this.lastTurnover = events.findLast(isTurnover)?.number ?? this.lastTurnover;
    this.turns.isBetweenRounds = false;
    this.turns.draws = Math.max(this.turns.draws, table.draws);
    if (this.turns.isShared && draws.length > 0) tellMissed(this.turns, draws.length === 1);
    view.show();
  }

  #isSeatBehind(table, events, view) {
    const seat = this.turns.session?.table;
    const unseen = events.filter(({ number }) => number > seat?.version);
    const isAbout = ({ kind, seats }) =>
      ["drawn", "closed"].includes(kind) || seats.some(({ number }) => number === seat.seat);
    const hasChanged = () =>
      view.needsSession?.(table) ?? JSON.stringify(table.state) !== JSON.stringify(this.table.state);
    return unseen.some(isAbout) || (unseen.length > 0 && hasChanged());
  }
}
