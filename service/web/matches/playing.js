// A table's matches, as one visitor has them: as a side, between matches, or watching.

import { controlsIn } from "../common/controls.js";
import { html } from "../common/dom.js";
import { felt } from "../session/felt.js";
import { summary } from "../session/score.js";
import { after } from "../tables/feed.js";
import { sitAgainButton } from "../tables/joining.js";
import { isNews } from "../tables/news.js";
import { entryForm } from "./entering.js";
import { namesOf, potOf, scored, whoHasEntered, whoseTurn } from "./lineup.js";

// Other sides' moves are shown this far apart. A long run goes faster, since the clock is running.
const [PACE_MS, LONGEST_RUN_MS, FASTEST_MS] = [800, 6000, 400];

const isPlaying = ({ match }) => match.status === "playing";
const lastEnding = (events) => events.findLast(({ kind }) => kind === "drawn");

/** It gives what ../tables/playing.js gives for other games. */
export function playingMatches(game, info, live, signal) {
  const { table: first, turns } = live;
  const mine = turns.session?.table.seat;
  const chatter = html("p", { id: "chatter" });
  const turn = html("p", { id: "turn", role: "status", tabindex: -1 });
  const pot = html("p", { id: "pot" });
  const entry = turns.session && entryForm(first, turns);
  const again = sitAgainButton(first);
  const ending = summary(game, [again, html("a", { class: "button", href: "#" }, "All games")]);
  const above = [chatter, html("div", { class: "lineup" }, turn, pot), entry?.element, ending.element];
  const theFelt = felt(game, info, turns, { options: first.options, state: first.state, signal, above });
  let [wasMyTurn, lastRevealedAt] = [false, 0];
  theFelt.element.classList.add("match");

  /** The match in play, or else the last one, as the game's table takes it. */
  function seen(table, events) {
    const { session } = turns;
    const sides = isPlaying(table) ? table.match.sides : lastEnding(events)?.replay.sides ?? [];
    const side = session?.status === "active" && sides.includes(mine) ? sides.indexOf(mine) : null;
    const { to_move } = table.match;
    // Where the events are shown one by one, the session may be ahead of them.
    const isInStep = !game.hidesNothing || session?.table.version <= table.version;
    const mayMove = isInStep && to_move.includes(side);
    return {
      status: "active",
      state: side === null || game.hidesNothing ? table.state : session.state,
      actions: mayMove ? session.actions : [],
      choices: mayMove ? session.choices : [],
      names: namesOf(sides, table, events),
      side, to_move,
    };
  }

  /** The last move or result stays until the next. Who has come, entered or gone is said under it. */
  function showNews(table, events, outcome) {
    const latest = (!isPlaying(table) && lastEnding(events)) || events.findLast((e) => isNews(game, e));
    chatter.textContent = latest && latest !== events.at(-1) ? events.at(-1).message : "";
    theFelt.say({ text: (latest ?? table).message, outcome });
  }

  /** The keyboard waits on the line that says whose turn it is, and goes on when that is the player's. */
  function keepFocus(hadFocus, isMyTurn) {
    const focused = document.activeElement;
    const isLost = focused === document.body || focused.getClientRects().length === 0;
    const isWaiting = (hadFocus && isLost) || (focused === turn && !wasMyTurn);
    const next = (isMyTurn && controlsIn(theFelt.board)[0]) || turn;
    if (isWaiting) next.focus({ preventScroll: true });
    wasMyTurn = isMyTurn;
  }

  function show(table, events) {
    const { session, moves } = turns;
    const hadFocus = theFelt.element.contains(document.activeElement);
    const view = seen(table, events);
    const hasPlayed = !isPlaying(table) && view.side !== null;
    const finish = hasPlayed ? moves.findLast(({ action }) => action === "finish") : null;
    theFelt.board.toggleAttribute("hidden", view.state === null);
    if (view.state !== null) theFelt.show(view, moves);
    showNews(table, events, finish?.outcome ?? "");
    const words = isPlaying(table)
      ? whoseTurn(table.match, view.names, view.side)
      : whoHasEntered(game, table, events, mine) || (finish?.message ?? "");
    if (turn.textContent !== words) turn.textContent = words;
    turn.classList.toggle("mine", view.to_move.includes(view.side));
    pot.textContent = potOf(table.match);
    entry?.show(table, hasPlayed ? lastEnding(events).replay : null);
    keepFocus(hadFocus, view.actions.length > 0);
    if (!session) return;
    again.hidden = table.status !== "open";
    const heading = table.status === "closed" ? "The table has closed" : undefined;
    ending.show(scored(session, table), moves, heading);
  }

  /** A computer's moves come all at once. A game that animates moves is given them one at a time. */
  async function reveal(news) {
    const pace = Math.max(Math.min(PACE_MS, LONGEST_RUN_MS / news.length), FASTEST_MS);
    const shownFrom = news.length - LONGEST_RUN_MS / pace;
    let { table, events } = live;
    for (const [at, event] of theFelt.canReveal ? news.entries() : []) {
      const isMove = event.kind === "moved" && isPlaying(table) && event.state !== null &&
        JSON.stringify(event.state) !== JSON.stringify(table.state);
      if (isMove && at >= shownFrom && !document.hidden && !signal.aborted) {
        show(table, events);
        const isOwn = event.seats.some(({ number }) => number === mine);
        if (!isOwn) await new Promise((go) => setTimeout(go, lastRevealedAt + pace - Date.now()));
        lastRevealedAt = Date.now();
        await theFelt.reveal({ result: event.state, message: event.message }, { scroll: false });
      }
      [table, events] = [after(table, event), [...events, event]];
    }
  }

  /** Whether the seat's own view or choices may have changed, in events that its session lacks. */
  function needsSession({ match }) {
    const side = match.status === "playing" ? match.sides.indexOf(mine) : -1;
    if (side < 0) return false;
    return !game.hidesNothing || match.to_move.includes(side) || turns.session.side !== side;
  }

  return { felt: theFelt, aside: theFelt.aside, show, reveal, needsSession };
}
