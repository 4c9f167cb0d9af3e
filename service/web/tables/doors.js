// The ways to a table: the box for an id, and this browser's tables.

import { Refusal } from "../common/banners.js";
import { field, form, submitButton, textBox } from "../common/controls.js";
import { card, html } from "../common/dom.js";
import { myTables } from "./keys.js";

const ID_LENGTH = 10;
const LISTED = 6;
const OPENED = new Intl.DateTimeFormat("en", {
  month: "short", day: "numeric", hour: "numeric", minute: "2-digit",
});

/** `value` is an id that led nowhere, for its owner to mend. */
export function idForm(value = "") {
  const typed = textBox({
    required: true, autocapitalize: "characters", value, "data-first-focus": value !== "",
  });

  function go() {
    const id = typed.value.split("#table/").at(-1).split(/[/?]/)[0].replace(/[\s-]/g, "");
    if (id.length !== ID_LENGTH) {
      throw new Refusal(`A table’s id has ${ID_LENGTH} letters and digits.`);
    }
    const hash = `#table/${encodeURIComponent(id.toUpperCase())}`;
    if (location.hash === hash) throw new Refusal("That is the same id. Check each letter.");
    location.hash = hash;
  }

  return form({ class: "one-field id-form" }, go,
    field("Joining friends or a class? The table’s id", typed), submitButton("Join"));
}

/** `names` are the names of the games that are served, by id. */
export function myTablesCard(names) {
  const mine = myTables().filter(({ game, key, session, held, asking }) =>
    names.has(game) && (key || session || held || asking));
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
