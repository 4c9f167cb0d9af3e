// A shared table, for whoever comes: its host, someone seated, a newcomer or a projector.

import { findGame } from "../catalog/games.js";
import { classChart } from "../classroom/chart.js";
import { roundsTag } from "../classroom/rounds.js";
import { lookUpMoves } from "../common/api.js";
import { report } from "../common/banners.js";
import { html } from "../common/dom.js";
import { visitAgain } from "../common/visit.js";
import { sessionFairness } from "../fair/card.js";
import { tableFairness } from "../fair/table-card.js";
import { canStart, clockWords, scored } from "../matches/lineup.js";
import { CHOICES } from "../matches/opening.js";
import { playingMatches } from "../matches/playing.js";
import { header } from "../session/header.js";
import { paytableCard, rulesCard } from "../session/paytable.js";
import { Turns } from "../session/turns.js";
import { getTable } from "../tables/api.js";
import { countdown, drawWords } from "../tables/countdown.js";
import { idForm } from "../tables/doors.js";
import { drawers } from "../tables/drawers.js";
import { recentEvents } from "../tables/history.js";
import { hostControls } from "../tables/host.js";
import { invitation } from "../tables/invitation.js";
import { joinForm, notYouButton } from "../tables/joining.js";
import { adoptKey, forgetTable, hostOf, keptOf } from "../tables/keys.js";
import { LiveTable } from "../tables/live.js";
import { findSeat, nameToOffer, onSeatChange } from "../tables/my-seat.js";
import { roundLog } from "../tables/news.js";
import { playing } from "../tables/playing.js";
import { projector } from "../tables/projector.js";
import { resultsCard } from "../tables/results.js";
import { seatList } from "../tables/seats.js";
import { followStandings } from "../tables/standings.js";
import { player } from "../wallet/player.js";
import { missing } from "./missing.js";

function noSuchTable(inTheAddress) {
  const id = new URLSearchParams(`id=${inTheAddress}`).get("id");
  const detail = ["No table has the id ", html("code", {}, id), ". Check it, and try again. ",
    "The host may also have deleted the table."];
  return missing("No such table", detail, { form: idForm(id) });
}

export async function sharedTable(id, { hostKey, isProjector = false }, signal) {
  const showAddress = (shown) =>
    history.replaceState(null, "", `#table/${shown}${isProjector ? "/board" : ""}`);
  // A host's key leaves the address bar at once, since that may be copied or projected.
  showAddress(id);
  let table;
  try {
    table = await getTable(id);
  } catch (error) {
    if (error.code !== "not_found") throw error;
    forgetTable(id);
    return noSuchTable(id);
  }
  if (hostKey !== null) await adoptKey(table, hostKey).catch(report);
  signal.throwIfAborted();
  showAddress(table.id);

  const game = await findGame(table.game);
  const isShared = table.play === "together";
  const [info, session, events] = await Promise.all([
    game.describe(table.options),
    isProjector ? null : findSeat(table),
    table.play === "apart" ? [] : recentEvents(table),
  ]);
  const name = session || isProjector ? null : await nameToOffer();
  const turns = new Turns(info, session, session ? await lookUpMoves(session) : [], isShared);
  if (!isProjector) onSeatChange(table, session, signal, visitAgain);
  return layOut(game, info, new LiveTable(table, events, turns), { isProjector, name }, signal);
}

/** `name` is for the name box. It is null for those who get none. */
function layOut(game, info, live, { isProjector, name }, signal) {
  const { table, turns } = live;
  const { session, isShared } = turns;
  const isMatch = table.play === "against";
  const isApart = table.play === "apart";
  const verb = isMatch ? "Start" : isShared && game.together.verb;
  const host = hostOf(table);
  const hosting = host && hostControls(host, verb, table.locked);
  const results = host && !isProjector ? resultsCard(host, game.has_chips, signal) : null;
  const chart = host && isApart ? classChart(game, info, host, table, signal) : null;
  const rounds = table.rounds ? roundsTag(table) : null;
  const hasAGame = isShared || (session && table.started);
  const play = isMatch
    ? playingMatches(game, info, live, signal)
    : hasAGame ? playing(game, info, table, turns, signal) : null;
  const timer = verb && countdown(isMatch ? clockWords(game) : drawWords(verb), signal);
  const mine = session?.table.seat;
  const seats = seatList(game, { mine, hosting: !isProjector && hosting });
  const standings = followStandings(live, { isProjector, signal }, (rows, hasMore) =>
    seats.show(rows, { table: live.table, hasMore }));
  const log = !isApart && !isProjector ? roundLog(game, mine) : null;
  const fairness =
    isApart ? session && sessionFairness(game, info, turns) : tableFairness(game, info, live);
  const { isPractice } = keptOf(table);
  const invite = invitation(table, isProjector);
  const toFriends = isPractice &&
    html("a", { class: "button small to-friends", href: `#${game.id}/${CHOICES}` }, "Play with friends");
  const join = name === null ? null : joinForm(table, Boolean(host), name);
  const isInviting = host && !session;
  const shortcuts = drawers({
    Scoreboard: play && seats.element,
    [isMatch ? "Moves" : "Rounds"]: log?.element,
    Invite: !isInviting && invite,
    Host: !isInviting && hosting?.element,
  });
  // Whoever went straight to playing the computer has not been shown the rules.
  const needsRules = game.isPlain || Boolean(isPractice);
  const rules = rulesCard(game, info, needsRules);
  const closed = html("p", { class: "card closed" });
  const waiting = html("p", { id: "not-started", class: "card", role: "status" },
    host
      ? "Nobody can play until you press Start. First check that each pupil has just one seat."
      : `${session ? "You have a seat. " : ""}The game begins when the host starts it.`);
  const tags = [table.name && info.name, ...(game.tags?.(table.options) ?? []), rounds?.element];
  const back =
    isProjector && html("a", { class: "button small", href: `#table/${table.id}` }, "Back");
  const head = header(game, turns, table.name ?? info.name, tags,
    verb && html("div", { class: "drawing" }, timer.element, hosting?.draw),
    hosting?.start, back);

  function showSeat() {
    head.show(scored(turns.session, table));
    rounds?.show(turns.session);
    play?.show(live.table, live.events);
    fairness?.show();
  }

  function show() {
    if (live.table.started !== table.started) return visitAgain();
    const isClosed = live.table.status === "closed";
    for (const part of [standings, timer, hosting, results, join]) if (part) part.show(live.table);
    if (hosting && isMatch) hosting.draw.hidden = !canStart(game, live.table);
    chart?.show(live.table);
    log?.show(live.events);
    // A link would bring a guest, who may not sit at a group's table.
    invite.hidden = isClosed || Boolean(player?.group || isPractice);
    shortcuts.show();
    closed.textContent = `This table ${isClosed ? "has closed" : "closes when the match ends"}.`;
    closed.hidden = isClosed ? Boolean(session && play) : live.table.status === "open";
    waiting.hidden = table.started || isClosed;
    showSeat();
  }

  turns.view = {
    show: showSeat,
    reveal: (move) => isApart && play.felt.reveal(move),
    setBusy: (isBusy) => play?.felt.setBusy(isBusy),
  };
  show();
  live.follow(signal, { ...play, show });

  const felt = play?.felt.element;
  if (isProjector) {
    const top = [invite, closed];
    const parts = { head: head.element, top, felt: felt ?? chart?.element, seats: seats.element };
    return projector(parts, signal);
  }
  return html("div", { class: `sitting shared${isInviting ? " inviting" : ""}` },
    head.element, shortcuts.element,
    html("div", { class: "main" },
      closed, waiting, isInviting && invite, join?.element, felt, toFriends, chart?.element,
      !felt && seats.element, results?.element),
    html("aside", {},
      needsRules && rules, play && seats.element, hosting?.element, play?.aside, log?.element,
      !isInviting && invite, !needsRules && rules, paytableCard(game, info), fairness?.element,
      session && !isPractice && notYouButton(table)));
}
