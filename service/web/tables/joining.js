// Sitting down at a table, and making way for someone else.

import { button, field, form, submitButton, textBox } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { visitAgain } from "../common/visit.js";
import { player } from "../wallet/player.js";
import { forgetName, seatsLeft, standUp, takeSeat } from "./my-seat.js";
import { nameOf } from "./seats.js";

const MAX_NAME = 40;
const LOCKED = "The host has locked this table. You can watch, and sit down if they unlock it.";
const WAY_BACK =
  "Were you playing on another device? Ask the host to let you back in, and type the same name.";

/** A host may only want to watch, so their box does not take the focus. */
export function joinForm(table, isHost, offeredName) {
  // The browser's own memory of names is off too, since it would offer one that was removed.
  const name = textBox({
    required: true,
    maxlength: MAX_NAME,
    value: offeredName,
    "data-first-focus": !isHost,
    onfocus: () => name.select(),
  });
  const waysBack = html("div", { class: "ways-on" });
  const isShutOut = table.locked && !isHost;
  const wayBack = html("p", { id: "way-back", class: "hint", hidden: !isShutOut }, WAY_BACK);
  const element = form({ class: "join card" }, sitDown,
    html("div", { class: "one-field" },
      player
        ? html("p", { class: "field" }, "You are watching.")
        : field(isHost ? "Your name, to play as well" : "Your name", name),
      submitButton("Sit down")),
    isShutOut && html("p", { class: "hint" }, LOCKED), !player && wayBack, waysBack);
  let listed = null;

  async function sitDown() {
    await takeSeat(table, player ? undefined : name.value.trim()).catch((error) => {
      if (["name_taken", "table_locked"].includes(error.code)) wayBack.hidden = false;
      throw error;
    });
    visitAgain();
  }

  function show(latest) {
    const seats = seatsLeft(latest);
    const numbers = seats.map(({ number }) => number).join();
    element.hidden = latest.status !== "open";
    waysBack.hidden = seats.length === 0;
    if (numbers === listed) return;
    listed = numbers;
    put(waysBack, seats.map((seat) =>
      button({ class: "button small" }, () => (seat.goBack(), visitAgain()),
        "Carry on as ", html("bdi", {}, nameOf(seat)))));
  }

  return { element, show };
}

/** A class gets one go each. With chips and no set number of rounds, a seat is only a bankroll. */
export const isOneGo = ({ play, bankroll, rounds }) =>
  play === "apart" && (!bankroll || Boolean(rounds));

export function sitAgainButton(table) {
  const sitAgain = () => (standUp(table), visitAgain());
  return button({ class: "button primary" }, sitAgain, "Sit down again");
}

/** For a computer that is shared. The seat stays in play, and the name box offers the way back. */
export function notYouButton(table) {
  const makeWay = () => (standUp(table), forgetName(), visitAgain());
  return !player && button({ class: "link" }, makeWay, "Not you? Take another seat");
}
