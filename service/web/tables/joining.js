// Sitting down at a table, and making way for someone else.

import { button, field, form, submitButton, textBox } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { visitAgain } from "../common/visit.js";
import { player } from "../wallet/player.js";
import { lookUpTable } from "./api.js";
import { forgetName, seatsLeft, standUp, takeSeat } from "./my-seat.js";
import { checkFirstGo } from "./one-go.js";
import { nameOf } from "./seats.js";

const MAX_NAME = 40;
const LOCKED = "The host has locked this table. You can watch, and sit down if they unlock it.";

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
  const element = form({ class: "join card" }, sitDown,
    html("div", { class: "one-field" },
      !player && field(isHost ? "Your name, to play as well" : "Your name", name),
      submitButton("Sit down")),
    table.locked && !isHost && html("p", { class: "hint" }, LOCKED), waysBack);
  let listed = null;

  async function sitDown() {
    const typed = player?.name ?? name.value.trim();
    if (table.play === "apart") checkFirstGo(await lookUpTable(table.id), typed);
    await takeSeat(table, player ? undefined : typed);
    visitAgain();
  }

  function show(latest) {
    const seats = seatsLeft(latest);
    const numbers = seats.map(({ number }) => number).join();
    element.hidden = latest.status === "closed";
    waysBack.hidden = seats.length === 0;
    if (numbers === listed) return;
    listed = numbers;
    put(waysBack, seats.map((seat) =>
      button({ class: "button small" }, () => (seat.goBack(), visitAgain()),
        "Carry on as ", html("bdi", {}, nameOf(seat)))));
  }

  return { element, show };
}

export function sitAgainButton(table) {
  const sitAgain = () => (standUp(table), visitAgain());
  return button({ class: "button primary" }, sitAgain, "Sit down again");
}

/** For a computer that is shared. The seat stays in play, and the name box offers the way back. */
export function notYouButton(table) {
  const makeWay = () => (standUp(table), forgetName(), visitAgain());
  return !player && button({ class: "link" }, makeWay, "Not you? Take another seat");
}
