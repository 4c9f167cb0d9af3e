// What only the host can do.

import { query } from "../common/api.js";
import { Refusal, showNote } from "../common/banners.js";
import { confirmed } from "../common/confirm.js";
import { copyable, enable, moveButton } from "../common/controls.js";
import { card, html } from "../common/dom.js";
import { visitAgain } from "../common/visit.js";
import { counted } from "../common/words.js";
import { changeTable, closeTable, deleteTable, drawNow, readmitTo, removeSeat } from "./api.js";
import { linkToKeep } from "./invitation.js";
import { forgetTable, linkTo } from "./keys.js";
import { nameOf } from "./seats.js";

const SMALL = { class: "button small" };
const UNLOCKED = "Anyone who has the link can sit down again.";

export function hostControls(host, verb, isLocked) {
  const draw = verb && moveButton({ class: "button primary" }, drawOnce, `${verb} now`);
  const start = moveButton({ class: "button primary" }, startAndLock);
  const close = moveButton(SMALL, closeIfSure, "Close the table");
  const lock = moveButton(SMALL, switchLock);
  const secret = query({ host: host.key });
  const fromAfar = linkTo(host) !== linkTo({ ...host, url: null }) && [
    html("p", { class: "hint" }, "To host from another device, use this one:"),
    copyable("the link for another device", html("code", {}, linkTo(host) + secret)),
  ];
  const element = card("You are the host",
    html("div", { class: "ways-on" },
      html("a", { ...SMALL, href: `#table/${host.id}/board` }, "Projector view"),
      lock, close, moveButton(SMALL, deleteIfSure, "Delete")),
    linkToKeep("table", `table/${host.id}${secret}`, fromAfar));
  element.classList.add("host");
  let isClosed = false;
  let isInAMatch = false;
  let seated = 0;

  async function startAndLock() {
    if (seated === 0) throw new Refusal("Nobody has sat down yet, and Start locks the table.");
    await changeTable(host, { started: true, locked: true });
  }

  async function drawOnce() {
    enable(draw, false);
    await drawNow(host).finally(() => enable(draw, true));
  }

  async function switchLock() {
    isLocked = (await changeTable(host, { locked: !isLocked })).locked;
    showLock();
    showNote(isLocked ? "Nobody else can sit down. Those who are seated play on." : UNLOCKED);
  }

  const showLock = () => (lock.textContent = isLocked ? "Unlock the table" : "Lock the table");

  async function closeIfSure() {
    const when = isInAMatch ? " once this match is over" : "";
    const question = `Close the table? Every seat ends${when}, and the results can still be read.`;
    if (await confirmed({ question, yes: "Close it" })) await closeTable(host);
  }

  async function deleteIfSure() {
    const question = "Delete the table, with its seats and results? This cannot be undone.";
    if (!(await confirmed({ question, yes: "Delete it" }))) return;
    await deleteTable(host);
    forgetTable(host.id);
    location.hash = "";
  }

  /** A row of the standings is a person, who may have had several seats. */
  async function remove(row) {
    const question = `Remove ${nameOf(row)}? Their name and their rounds leave the table.`;
    if (!(await confirmed({ question, yes: "Remove" }))) return;
    for (const number of row.seats) await removeSeat(host, number);
    // A closed table has no stream to bring the news.
    if (isClosed) visitAgain();
  }

  async function readmit(row) {
    await readmitTo(host, row.seats.at(-1));
    showNote(`${nameOf(row)} can now carry on from another device, by typing the same name.`);
  }

  function show({ status, started, seats, match }) {
    isInAMatch = match?.status === "playing";
    isClosed = close.hidden = lock.hidden = status === "closed";
    showLock();
    if (draw) draw.hidden = isClosed;
    seated = seats.length;
    start.hidden = started || isClosed;
    start.textContent = seated ? `Start with ${counted(seated, "pupil", "pupils")}` : "Start";
  }

  return { element, draw, start, remove, readmit, show };
}
