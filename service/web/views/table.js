// A shared table, for whoever comes: its host, someone seated, a newcomer or a projector.

import { findGame } from "../catalog/games.js";
import { lookUpMoves } from "../common/api.js";
import { report } from "../common/banners.js";
import { html } from "../common/dom.js";
import { sessionFairness } from "../fair/card.js";
import { tableFairness } from "../fair/table-card.js";
import { header } from "../session/header.js";
import { paytableCard } from "../session/paytable.js";
import { Turns } from "../session/turns.js";
import { getTable } from "../tables/api.js";
import { countdown } from "../tables/countdown.js";
import { anotherSeat, joinForm } from "../tables/doors.js";
import { recentEvents } from "../tables/history.js";
import { hostControls } from "../tables/host.js";
import { invitation } from "../tables/invitation.js";
import { adoptKey, findSeat, forgetTable, hostOf } from "../tables/keys.js";
import { LiveTable } from "../tables/live.js";
import { playing } from "../tables/playing.js";
import { projector } from "../tables/projector.js";
import { resultsCard } from "../tables/results.js";
import { seatList } from "../tables/seats.js";
import { missing } from "./missing.js";

export async function sharedTable(id, { hostKey, isProjector }, signal) {
  let table;
  try {
    table = await getTable(id);
  } catch (error) {
    if (error.code !== "not_found") throw error;
    forgetTable(id);
    return missing("No such table", "Check its id. Its host may also have deleted it.");
  }
  if (hostKey !== null) await adoptKey(table, hostKey).catch(report);
  signal.throwIfAborted();
  // This also takes a host's key out of the address bar, which may be copied or projected.
  history.replaceState(null, "", `#table/${table.id}${isProjector ? "/board" : ""}`);

  const game = await findGame(table.game);
  const isShared = table.play === "together";
  const [info, session, events] = await Promise.all([
    game.describe(table.options),
    isProjector ? null : findSeat(table),
    isShared ? recentEvents(table) : [],
  ]);
  const turns = new Turns(info, session, session ? await lookUpMoves(session) : [], isShared);
  return layOut(game, info, new LiveTable(table, events, turns), isProjector, signal);
}

function layOut(game, info, live, isProjector, signal) {
  const { table, turns } = live;
  const { session, isShared } = turns;
  const verb = isShared && game.together.verb;
  const host = hostOf(table);
  const hosting = host && hostControls(host, verb);
  const results = host && !isProjector ? resultsCard(host, game.has_chips, signal) : null;
  const play = isShared || session ? playing(game, info, table, turns, signal) : null;
  const timer = verb && countdown(verb, signal);
  const onRemove = !isProjector && hosting?.remove;
  const seats = seatList(game, { mine: session?.table.seat, onRemove });
  const fairness =
    isShared ? tableFairness(game, live) : session && sessionFairness(game, info, turns);
  const invite = invitation(table, isProjector);
  const join = !session && !isProjector && joinForm(table, Boolean(host));
  const closed = html("p", { class: "card closed" }, "This table has closed.");
  const tags = [table.name && info.name, ...(game.tags?.(table.options) ?? [])];
  const back =
    isProjector && html("a", { class: "button small", href: `#table/${table.id}` }, "Back");
  const head = header(game, turns, table.name ?? info.name, tags,
    verb && html("div", { class: "drawing" }, timer.element, hosting?.draw), back);

  function showSeat() {
    head.show(turns.session);
    play?.show(live.table, live.events, live.latest);
    fairness?.show();
  }

  function show() {
    const isClosed = live.table.status === "closed";
    for (const part of [seats, timer, hosting, results]) if (part) part.show(live.table);
    for (const door of [invite, join]) if (door) door.hidden = isClosed;
    closed.hidden = !isClosed || Boolean(session);
    showSeat();
  }

  turns.view = {
    show: showSeat,
    reveal: (move) => isShared || play.felt.reveal(move),
    setBusy: (isBusy) => play?.felt.setBusy(isBusy),
  };
  show();
  live.follow(signal, { show, revealDraw: play?.revealDraw });

  const felt = play?.felt.element;
  if (isProjector) {
    const parts = { head: head.element, top: [invite, closed], felt, seats: seats.element };
    return projector(parts, signal);
  }
  const isInviting = host && !session;
  return html("div", { class: `sitting shared${isInviting ? " inviting" : ""}` },
    head.element,
    html("div", { class: "main" },
      closed, isInviting && invite, join, felt ?? seats.element, results?.element),
    html("aside", {},
      play && seats.element, hosting?.element, !isInviting && invite, play?.aside,
      paytableCard(game, info), fairness?.element,
      session && !isShared && anotherSeat(table, "Not you? Take another seat", { class: "link" })));
}
