// The lobby's list of the games that this browser has left unfinished.

import { lookUpMoves, lookUpSession } from "../common/api.js";
import { card, html } from "../common/dom.js";
import { dollars } from "../common/words.js";
import { fateOfDoubt, isInDoubt } from "./doubts.js";
import { forgetSession, unfinishedSessions } from "./opening.js";

const LISTED = 6;

const chipsOf = ({ balance }) => (balance === null ? "" : dollars(balance));

/** The row is drawn at once from what is kept, and then put right by the server. */
function row(session, name, onGone) {
  const chips = html("span", { class: "hint" }, chipsOf(session));
  const fate = html("p", { class: "hint" });
  const element = html("li", {},
    html("a", { href: `#${session.game}/${session.id}` }, "Back to ", html("bdi", {}, name)),
    " ", chips, fate);

  async function refresh() {
    const latest = await lookUpSession(session).catch((error) => {
      if (error.code !== "not_found") throw error;
    });
    if (latest && isInDoubt(latest)) {
      fate.textContent = fateOfDoubt(latest, await lookUpMoves(latest));
    } else if (latest?.status !== "active") {
      forgetSession(session);
      element.remove();
      return onGone();
    }
    chips.textContent = chipsOf(latest);
  }

  refresh();
  return element;
}

/** `names` are the names of the games that are served, by id. */
export function inProgressCard(names) {
  const sessions = unfinishedSessions().filter(({ game }) => names.has(game)).slice(0, LISTED);
  const onGone = () => list.children.length === 0 && element.remove();
  const list = html("ul", { id: "in-progress", class: "my-tables" },
    sessions.map((session) => row(session, names.get(session.game), onGone)));
  const element = card("Games in progress", list);
  return sessions.length > 0 && element;
}
