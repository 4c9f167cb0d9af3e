// The views that differ for someone who has a wallet. A group's user chooses no rules and hosts no
// table, since their token may do neither.

import { emblemOf } from "../catalog/emblem.js";
import { findGame } from "../catalog/games.js";
import { getGame, lookUpSession } from "../common/api.js";
import { button, form, submitButton } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { visitSignal } from "../common/visit.js";
import { counted, dollars } from "../common/words.js";
import { CHOICES, enterForNothing } from "../matches/opening.js";
import { sitDown } from "../session/opening.js";
import { holdSeat } from "../tables/my-seat.js";
import { sitting } from "../views/sitting.js";
import { isFramed } from "./frame.js";
import { lookUpAll, walletLobby } from "./lobby.js";
import { isSignedOut, loadPlayer, ME, onPlayerChange, player, signOut } from "./player.js";

function signedOut() {
  return html("div", { class: "missing card" },
    html("h1", {}, "You are no longer signed in"),
    html("p", {}, isFramed
      ? "Reload this site’s page, or sign in to it again."
      : "Go back to the site that sent you here, and sign in again."));
}

/** A game's rules, and the way into the player's one session of it, or to their group's matches. */
async function doorstep(game) {
  const [info, open] = await Promise.all([
    getGame(game.id), game.sides ? lookUpAll("v1/tables", { status: "open" }) : [],
  ]);
  const tables = open.filter((table) => table.game === game.id).map(({ id, name, seat_count }) =>
    html("a", { class: "button", href: `#table/${id}` },
      html("span", {},
        html("bdi", {}, name ?? game.name), ` · ${counted(seat_count, "player", "players")}`)));

  /** A move at a table that is named opens that table, which a token cannot otherwise do. */
  async function waitForOthers() {
    const { session } = await enterForNothing({ game: game.id, id: "current" }, game.id);
    location.hash = `table/${session.table.id}`;
  }

  async function play() {
    const session = await lookUpSession({ game: game.id, id: "current" }).catch((error) => {
      if (error.code !== "not_found") throw error;
    });
    if (session) location.hash = `${game.id}/${session.id}`;
    else await sitDown(game.id, {});
  }

  return html("div", { class: "setup" },
    html("div", { class: "invitation" },
      emblemOf(game),
      form({}, game.sides ? waitForOthers : play,
        html("h1", {}, info.name),
        html("p", { class: "lead" }, game.reword(info.instructions).replaceAll("`", "")),
        html("div", { class: "ways-on" },
          tables.length > 0 ? tables : submitButton(game.sides ? "Wait for an opponent" : "Play")))));
}

/**
 * A player's seat is theirs on every device, so the server is asked for it. If it has left the
 * table with a round still to finish, this gives the view of that round.
 */
async function recallSeat(id) {
  const sessions = await lookUpAll(`${ME}/sessions`, { status: "active" });
  const seat = sessions.find((session) => session.id.startsWith(`${id.toUpperCase()}-`));
  if (!seat) return null;
  if (seat.table) return holdSeat({ id: seat.table.id, game: seat.game }, seat);
  history.replaceState(null, "", `#${seat.game}/${seat.id}`);
  return sitting(await findGame(seat.game), seat.id, visitSignal());
}

/** Puts the player's name and balance at the top of the page. */
export function showWallet() {
  const who = html("span", { id: "who" });
  const leave = !isFramed && button({ class: "button small" }, signOut, "Sign out");
  document.body.classList.add("has-wallet");
  document.querySelector(".docs-link").replaceWith(html("div", { class: "signed-in" }, who, leave));
  onPlayerChange(() =>
    put(who, html("bdi", {}, player.name), html("b", {}, dollars(player.balance))));
}

/** Gives nothing where the view is the same as a guest's. */
export async function walletView([name, id]) {
  document.body.classList.toggle("signed-out", isSignedOut);
  if (isSignedOut) return signedOut();
  if (!player) await loadPlayer();
  if (!name || name === "simulate") return walletLobby();
  if (name === "table" && id) return recallSeat(id);
  const game = (!id || id === CHOICES) && (await findGame(name));
  // Someone who signed up may open a table for a match, as a guest does.
  return game && (player.group || !game.sides) && doorstep(game);
}
