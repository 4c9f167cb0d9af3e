// Shows the view that the address names: #, #simulate, #table/<id>, #<game> or
// #<game>/<session id>.

import { clearBanners, report, wordsFor } from "./common/banners.js";
import { guardPresses } from "./common/presses.js";
import { newVisit } from "./common/visit.js";
import { GAMES } from "./games/index.js";
import { lobby } from "./views/lobby.js";
import { missing } from "./views/missing.js";
import { setup } from "./views/setup.js";
import { simulation } from "./views/simulation.js";
import { sitting } from "./views/sitting.js";
import { sharedTable } from "./views/table.js";

const main = document.getElementById("view");

async function viewOf([name, id, part], query, signal) {
  if (!name) return lobby();
  if (name === "simulate") return simulation(query);
  if (name === "table" && id) {
    return sharedTable(id, { hostKey: query.get("host"), isProjector: part === "board" }, signal);
  }
  const game = GAMES.find((each) => each.id === name);
  if (!game) return missing("No such game", "This address names no game that is played here.");
  return id ? sitting(game, id, signal) : setup(game);
}

async function route(change) {
  const signal = newVisit();
  const [path, query] = location.hash.slice(1).split("?");
  const names = path.split("/");
  clearBanners();
  main.inert = true;
  const view = await viewOf(names, new URLSearchParams(query), signal).catch((error) =>
    signal.aborted || missing("This page could not be opened", wordsFor(error), { canRetry: true }),
  );
  if (signal.aborted) return;

  main.replaceChildren(view);
  main.inert = false;
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${names[0]}` ? "page" : null;
  }
  const heading = main.querySelector("h1");
  document.title = `${heading.textContent} · Parlour`;
  heading.tabIndex = -1;
  const first = view.querySelector("[data-first-focus]") ?? (change && heading);
  first?.focus({ preventScroll: true });
  if (change) scrollTo(0, 0);
  change?.afterwards?.();
}

addEventListener("hashchange", route);
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  report(event.reason);
});
guardPresses();
route();
