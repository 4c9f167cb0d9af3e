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

/**
 * A link that holds a key, for its owner to keep. It stays folded, as the screen may be projected.
 * It has this page's own address, which lasts, and not the network's, which a school may change.
 * @type {(what: string, fragment: string, ...more: Child[]) => HTMLElement}
 */
export function linkToKeep(what, fragment, ...more) {
  const { href } = new URL(`#${fragment}`, location.href);
  return html("details", { class: "link-to-keep" },
    html("summary", {}, `Keep a link to this ${what}`),
    html("p", { class: "hint" },
      `Safari forgets your ${what}s after a week away, and other browsers can too. Save this ` +
      "link to get back. It holds your key, so keep it private."),
    copyable(`the link to this ${what}`, html("code", { id: `${what}-link` }, href)), more);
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
