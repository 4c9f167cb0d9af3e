// A table as the page knows it. Its events take their turn among the visitor's own moves.

import { clearError, report, showNote } from "../common/banners.js";
import { visitAgain } from "../common/visit.js";
import { after, follow } from "./feed.js";
import { REMEMBERED } from "./history.js";

const REMOVED = "The host has removed your seat.";

export class LiveTable {
  /** The event to announce: a spin or roll, rather than a bet that came with it. */
  latest = null;

  #waiting = [];

  constructor(table, events, turns) {
    this.table = table;
    this.events = events;
    this.turns = turns;
  }

  /** `view` is { revealDraw(event), show() }. */
  follow(signal, view) {
    const onEvent = (event) => {
      if (this.#waiting.push(event) > 1) return;
      this.turns.inTurn(() => signal.aborted || this.#takeIn(view)).catch(report);
    };
    follow(this.table, signal, { onEvent, onLost: () => visitAgain() });
  }

  /** Takes all that are waiting, so that a page that has fallen behind plays only the last draw. */
  async #takeIn(view) {
    const events = this.#waiting.splice(0);
    const draw = events.findLast(({ kind }) => kind === "drawn");
    const table = events.reduce(after, this.table);
    if (draw) clearError();
    try {
      await Promise.all([
        draw && !document.hidden && view.revealDraw(draw),
        this.#isSeatBehind(table, events) && this.turns.catchUp(),
      ]);
    } catch (error) {
      const wasRemoved = table.status === "open";
      if (error.code === "not_found") return visitAgain(() => wasRemoved && showNote(REMOVED));
      report(error);
    }
    this.table = table;
    this.events = [...this.events, ...events].slice(-REMEMBERED);
    this.latest = draw ?? events.at(-1);
    view.show();
  }

  #isSeatBehind({ state }, events) {
    const seat = this.turns.session?.table;
    const unseen = events.filter(({ number }) => number > seat?.version);
    const isAbout = ({ kind, seats }) =>
      ["drawn", "closed"].includes(kind) || seats.some(({ number }) => number === seat.seat);
    const hasChanged = JSON.stringify(state) !== JSON.stringify(this.table.state);
    return unseen.some(isAbout) || (unseen.length > 0 && hasChanged);
  }
}
