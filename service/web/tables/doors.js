// The ways in to a table: its id and link to hand out, and the boxes for an id and for a name.

import { Refusal } from "../common/banners.js";
import { button, copyable, field, form, submitButton, textBox } from "../common/controls.js";
import { card, html } from "../common/dom.js";
import { visitAgain } from "../common/visit.js";
import { keepSeat, lastName, linkTo, myTables, takeSeat } from "./keys.js";

const ID_LENGTH = 10;
const MAX_NAME = 40;
const LISTED = 12;

export function tableLink(id) {
  return copyable("the link", html("a", { class: "table-link", href: linkTo(id) }, linkTo(id)));
}

export function invitation({ id }, isOnAWall) {
  const halves = [id.slice(0, ID_LENGTH / 2), id.slice(ID_LENGTH / 2)];
  return html("section", { class: "invite card", "aria-label": "Invitation" },
    html("p", { id: "table-id" }, halves.map((half) => html("span", {}, half))),
    html("div", {},
      html("p", { class: "hint" },
        isOnAWall ? "To join, type this id at " : "Send the link, or have them type this id at ",
        html("b", {}, `${location.host}${location.pathname}`.replace(/\/$/, ""))),
      !isOnAWall && tableLink(id)));
}

/** A host may only want to watch, so their box does not take the focus. */
export function joinForm(table, isHost) {
  const name = textBox({
    required: true,
    maxlength: MAX_NAME,
    value: lastName(),
    autocomplete: "nickname",
    "data-first-focus": !isHost,
    onfocus: () => name.select(),
  });

  async function sitDown() {
    await takeSeat(table, name.value.trim());
    visitAgain();
  }

  return form({ class: "join card" }, sitDown,
    html("div", { class: "one-field" },
      field(isHost ? "Your name, to play as well" : "Your name", name), submitButton("Sit down")));
}

/** For a seat that has ended, and for a computer that pupils share. */
export function anotherSeat(table, label, attributes = {}) {
  return button(attributes, () => (keepSeat(table, null), visitAgain()), label);
}

export function idForm() {
  const typed = textBox({ required: true, autocapitalize: "characters" });

  function go() {
    const id = typed.value.split("#table/").at(-1).split(/[/?]/)[0].replace(/[\s-]/g, "");
    if (id.length !== ID_LENGTH) {
      throw new Refusal(`A table’s id has ${ID_LENGTH} letters and digits.`);
    }
    location.hash = `table/${encodeURIComponent(id.toUpperCase())}`;
  }

  return form({ class: "one-field id-form" }, go,
    field("Joining friends or a class? The table’s id", typed), submitButton("Join"));
}

/** `names` are the names of the games that are served, by id. */
export function myTablesCard(names) {
  const mine = myTables().filter(({ game, key, session }) => names.has(game) && (key || session));
  const items = mine.map(({ id, game, name, key }) =>
    html("li", {},
      html("a", { href: `#table/${id}`, dir: "auto" }, name ?? names.get(game)), " ",
      html("span", { class: "hint" }, [id, key ? "you host" : "you sat here"].join(" · "))));
  const list = (some) => html("ul", { class: "my-tables" }, some);
  return items.length > 0 && card("Your tables",
    list(items.slice(0, LISTED)),
    items.length > LISTED &&
      html("details", {}, html("summary", {}, "Older"), list(items.slice(LISTED))));
}
