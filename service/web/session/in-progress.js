// The lobby's list of the games that this browser has left unfinished.

import { lookUpSession } from "../common/api.js";
import { button } from "../common/controls.js";
import { card, html } from "../common/dom.js";
import { dollars } from "../common/words.js";
import { forgetSession, unfinishedSessions } from "./opening.js";
import { isInDoubt, settleDoubt } from "./posting.js";

// The rest are shown when they are asked for, since each row asks the server about its game.
const AT_FIRST = 6;
const IN_DOUBT = "Your last move got no answer. The page is asking the server about it.";

const chipsOf = ({ balance }) => (balance === null ? "" : dollars(balance));

/** The row is drawn at once from what is kept, and `refresh` puts it right. */
function row(session, name, onGone) {
  const chips = html("span", { class: "hint" }, chipsOf(session));
  const fate = html("p", { class: "hint" });
  const dismiss = button({ class: "dismiss", "aria-label": `Dismiss ${name}` }, remove, "×");
  dismiss.title = "Take this game off the list. It does not end.";
  const element = html("li", {},
    html("a", { href: `#${session.game}/${session.id}` }, "Back to ", html("bdi", {}, name)),
    " ", chips, dismiss, fate);

  function remove() {
    forgetSession(session);
    onGone(element);
  }

  async function refresh() {
    const latest = await lookUpSession(session).catch((error) => {
      if (error.code !== "not_found") throw error;
    });
    if (latest && isInDoubt(latest)) {
      fate.textContent = IN_DOUBT;
      fate.textContent = await settleDoubt(latest);
      chips.textContent = chipsOf(await lookUpSession(session));
    } else if (latest?.status === "active") chips.textContent = chipsOf(latest);
    else remove();
  }

  return { element, refresh };
}

/** `names` are the names of the games that are served, by id. */
export function inProgressCard(names) {
  const rows = unfinishedSessions()
    .filter(({ game }) => names.has(game))
    .map((session) => row(session, names.get(session.game), onGone));
  const waiting = rows.slice(AT_FIRST);
  const list = html("ul", { id: "in-progress", class: "my-tables" });
  const older = button({ class: "button small" }, showOlder, "Show older games");
  const element = card("Games in progress", list, older);

  function add(some) {
    list.append(...some.map((each) => each.element));
    older.hidden = waiting.length === 0;
    for (const { refresh } of some) refresh();
  }

  function showOlder() {
    const [first] = waiting;
    add(waiting.splice(0, 4 * AT_FIRST));
    first.element.querySelector("a").focus();
  }

  function onGone(gone) {
    const next = gone.nextElementSibling ?? gone.previousElementSibling;
    if (gone.contains(document.activeElement)) next?.querySelector("button").focus();
    gone.remove();
    add(waiting.splice(0, 1));
    if (list.children.length === 0) element.remove();
  }

  add(rows.slice(0, AT_FIRST));
  return rows.length > 0 && element;
}
