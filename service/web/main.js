// Shows the view that the address names: #, #simulate, #<game> or #<game>/<session id>.

import { clearError, showError } from "./common/errors.js";
import { GAMES } from "./games/index.js";
import { lobby } from "./views/lobby.js";
import { missing } from "./views/missing.js";
import { setup } from "./views/setup.js";
import { simulation } from "./views/simulation.js";
import { sitting } from "./views/sitting.js";

const main = document.getElementById("view");
let visit = null;

async function viewOf(name, id, signal) {
  if (!name) return lobby();
  if (name === "simulate") return simulation();
  const game = GAMES.find((each) => each.id === name);
  if (!game) return missing("No such game", "This address names no game that is played here.");
  return id ? sitting(game, id, signal) : setup(game);
}

async function route() {
  const isFirst = visit === null;
  visit?.abort();
  visit = new AbortController();
  const { signal } = visit;
  const [name, id] = location.hash.slice(1).split("/");
  clearError();
  main.inert = true;
  const view = await viewOf(name, id, signal).catch((error) =>
    missing("This page could not be opened", error.message, { canRetry: true }),
  );
  if (signal.aborted) return;

  main.replaceChildren(view);
  main.inert = false;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  }
  const heading = main.querySelector("h1");
  document.title = `${heading.textContent} · Parlour`;
  if (isFirst) return;
  heading.tabIndex = -1;
  heading.focus({ preventScroll: true });
  scrollTo(0, 0);
}

addEventListener("hashchange", route);
addEventListener("unhandledrejection", (event) => showError(event.reason.message));
route();
