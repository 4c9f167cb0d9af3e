// What a host hands out: the table's id, its link and its QR code.

import { copyable } from "../common/controls.js";
import { html } from "../common/dom.js";
import { tablePath } from "./api.js";
import { linkTo } from "./keys.js";

/** @import { Child, SharedTable } from "../types.js" */

const LOOPBACK = /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/;

/** A link to this computer's own name for itself leads nowhere from a pupil's device. */
function onlyHere(table) {
  return LOOPBACK.test(new URL(linkTo(table)).hostname) && html("p", { class: "only-here" },
    "This address works only on this computer. To let others join, stop the server, start it with ",
    html("code", {}, "parlour serve --share"), " and reload this page.");
}

/** @type {(table: SharedTable) => Child} */
export function tableLink(table) {
  const link = html("a", { class: "table-link", href: linkTo(table) }, linkTo(table));
  return [copyable("the link", link), onlyHere(table)];
}

export function invitation(table, isOnAWall) {
  const { id, url } = table;
  const halves = [id.slice(0, id.length / 2), id.slice(id.length / 2)];
  const { protocol, host, pathname } = new URL(linkTo(table));
  // Without its scheme, some browsers would search for a plain name, or try it with https.
  const address = `${protocol === "http:" ? "http://" : ""}${host}${pathname}`.replace(/\/$/, "");
  const first = isOnAWall ? url && "Scan the code" : "Send the link";
  return html("section", { class: "invite card", "aria-label": "Invitation" },
    url && html("img", { class: "qr", src: `${tablePath(id)}/qr`, alt: "The link, as a QR code" }),
    html("div", {},
      html("p", { id: "table-id" }, halves.map((half) => html("span", {}, half))),
      html("p", { class: "hint" },
        first ? `${first}, or type this id at ` : "To join, type this id at ",
        html("b", { id: "address" }, address)),
      isOnAWall ? onlyHere(table) : tableLink(table)));
}
