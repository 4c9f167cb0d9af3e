// The ways into a match: at once against the computer, or at a table for friends.

import { ask, pathOf, query, randomHex } from "../common/api.js";
import { field, select, submitButton, textBox, wholeNumber } from "../common/controls.js";
import { html } from "../common/dom.js";
import { lookUpTable, openTable } from "../tables/api.js";
import { forgetTable, hostTable, keep, myTables } from "../tables/keys.js";
import { findSeat, forgetName, nameToOffer, takeSeat } from "../tables/my-seat.js";
import { player } from "../wallet/player.js";

/** What follows a match's id in the address of its choices. */
export const CHOICES = "friends";

const MAX_NAME = 40;
const NAMELESS = "Guest";
const TIMERS = { 10: "10 s", 30: "30 s", 60: "A minute", 300: "Five minutes", none: "No limit" };

/** With the name of a group's `table`, the session's id is "current". */
export function enterForNothing(session, table = null) {
  const path = `${pathOf(session)}/entries${query({ table })}`;
  return ask({ method: "POST", path, json: {}, key: randomHex() });
}

async function enter(seat) {
  if (seat?.actions.includes("entries")) await enterForNothing(seat);
}

/** Nobody else is invited, so the host's key is not kept, and no clock runs. */
async function openPractice(game, { options = undefined, computers = 0 } = {}) {
  const table = await openTable(
    { game: game.id, options, seconds: null, computers: Math.max(computers, game.sides[0] - 1) });
  keep(table, { isPractice: true, about: "against the computer" });
  const name = player ? undefined : await nameToOffer();
  await takeSeat(table, name === "" ? NAMELESS : name);
  if (name === "") forgetName();
  await enter(await findSeat(table));
  return table.id;
}

async function resumePractice(game) {
  const last = myTables().find((each) => each.game === game.id && each.isPractice && each.session);
  const table = last && await lookUpTable(last.id).catch((error) => {
    if (error.code !== "not_found") throw error;
    forgetTable(last.id);
  });
  const seat = table?.status === "open" && (await findSeat(table));
  if (!seat || seat.status !== "active") return null;
  await enter(seat);
  return table.id;
}

/** Gives the id of a table where this browser is in a match against the computer. */
export const playTheComputer = async (game) => (await resumePractice(game)) ?? openPractice(game);

/** What a match's set-up offers, in the form that ../tables/choices.js has for other games. */
export function matchChoices(game) {
  const name = textBox({ maxlength: MAX_NAME });
  const timer = select(TIMERS, 30);
  const computers = wholeNumber(0, { min: 0, max: game.sides[1] - 1 });
  const element = html("div", { class: "fields" },
    field("Name of the table", name),
    field("Time for a move", timer, "With stakes, it is never over five minutes."),
    field("Computers", computers, "With a computer, nobody can stake chips."));
  const buttons = [
    submitButton("Open a table for friends", { value: "friends" }),
    submitButton("Play the computer", { class: "button", value: "computer" }),
  ];

  async function open(whom, body) {
    const table = { ...body, computers: computers.valueAsNumber };
    const forFriends = () => hostTable({
      ...table, game: game.id, name: name.value.trim() || undefined, seconds: Number(timer.value) || null,
    });
    const id = whom === "computer" ? await openPractice(game, table) : (await forFriends()).id;
    location.hash = `table/${id}`;
  }

  return { element, buttons, open };
}
