// What only the host can do.

import { confirmed } from "../common/confirm.js";
import { copyable, enable, moveButton } from "../common/controls.js";
import { card, html } from "../common/dom.js";
import { visitAgain } from "../common/visit.js";
import { closeTable, deleteTable, drawNow, removeSeat } from "./api.js";
import { forgetTable, linkTo } from "./keys.js";
import { nameOf } from "./seats.js";

const SMALL = { class: "button small" };

export function hostControls(host, verb) {
  const draw = verb && moveButton({ class: "button primary" }, drawOnce, `${verb} now`);
  const close = moveButton(SMALL, closeIfSure, "Close the table");
  const privateLink = `${linkTo(host)}?${new URLSearchParams({ host: host.key })}`;
  const element = card("You are the host",
    html("div", { class: "ways-on" },
      html("a", { ...SMALL, href: `#table/${host.id}/board` }, "Projector view"),
      close, moveButton(SMALL, deleteIfSure, "Delete")),
    html("details", {},
      html("summary", {}, "Host from another device"),
      html("p", { class: "hint" }, "Whoever opens this link is the host, so keep it private."),
      copyable("the host’s link", html("code", { id: "host-link" }, privateLink))));
  element.classList.add("host");
  let isClosed = false;

  async function drawOnce() {
    enable(draw, false);
    await drawNow(host).finally(() => enable(draw, true));
  }

  async function closeIfSure() {
    const question = "Close the table? Every seat ends, and the results can still be read.";
    if (await confirmed({ question, yes: "Close it" })) await closeTable(host);
  }

  async function deleteIfSure() {
    const question = "Delete the table, with its seats and results? This cannot be undone.";
    if (!(await confirmed({ question, yes: "Delete it" }))) return;
    await deleteTable(host);
    forgetTable(host.id);
    location.hash = "";
  }

  async function remove(seat) {
    const question = `Remove ${nameOf(seat)}? Their seat is erased.`;
    if (!(await confirmed({ question, yes: "Remove" }))) return;
    await removeSeat(host, seat.number);
    // A closed table has no stream to bring the news.
    if (isClosed) visitAgain();
  }

  function show({ status }) {
    isClosed = close.hidden = status === "closed";
    if (draw) draw.hidden = isClosed;
  }

  return { element, draw, remove, show };
}
