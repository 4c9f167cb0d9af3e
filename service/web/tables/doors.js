// The ways in to a table: the boxes for an id and for a name, and this browser's tables.

import { Refusal } from "../common/banners.js";
import { button, field, form, submitButton, textBox } from "../common/controls.js";
import { card, html } from "../common/dom.js";
import { visitAgain } from "../common/visit.js";
import { lookUpTable } from "./api.js";
import { keepSeat, lastName, myTables, takeSeat } from "./keys.js";
import { checkFirstGo } from "./one-go.js";

const ID_LENGTH = 10;
const MAX_NAME = 40;
const LISTED = 12;
const OPENED = new Intl.DateTimeFormat("en", {
  month: "short", day: "numeric", hour: "numeric", minute: "2-digit",
});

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
    checkFirstGo(await lookUpTable(table.id), name.value.trim());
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
  const items = mine.map(({ id, game, name, about, created_at, key }) => {
    const title = [names.get(game), about, created_at && OPENED.format(new Date(created_at))];
    return html("li", {},
      html("a", { href: `#table/${id}`, dir: "auto" }, name ?? title.filter(Boolean).join(", ")),
      " ", html("span", { class: "hint" }, [id, key ? "you host" : "you sat here"].join(" · ")));
  });
  const list = (some) => html("ul", { class: "my-tables" }, some);
  return items.length > 0 && card("Your tables",
    list(items.slice(0, LISTED)),
    items.length > LISTED &&
      html("details", {}, html("summary", {}, "Older"), list(items.slice(LISTED))));
}
