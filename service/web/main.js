// Shows the view that the address names: #, #simulate, #table/<id>, #<game>,
// #<game>/<session id> or #<match>/friends. With a token, some of them are the wallet's own.

import { findGame, listedGames } from "./catalog/games.js";
import { clearBanners, keepClear, report, wordsFor } from "./common/banners.js";
import { html, put } from "./common/dom.js";
import { guardPresses } from "./common/presses.js";
import { newVisit } from "./common/visit.js";
import { CHOICES, playTheComputer } from "./matches/opening.js";
import { hasPlans, lobby } from "./views/lobby.js";
import { missing } from "./views/missing.js";
import { setup } from "./views/setup.js";
import { simulation } from "./views/simulation.js";
import { sitting } from "./views/sitting.js";
import { sharedTable } from "./views/table.js";
import { hasToken, isSignedOut, takeToken } from "./wallet/player.js";
import { showWallet, walletView } from "./wallet/views.js";

const main = document.getElementById("view");
const nav = document.querySelector("nav");

async function viewOf(names, query, signal) {
  const [name, id, part] = names;
  const forWallet = hasToken() && (await walletView(names));
  if (forWallet) return forWallet;
  if (!name) return lobby();
  if (name === "simulate" && hasPlans(await listedGames())) return simulation(query);
  if (name === "table" && id) {
    return sharedTable(id, { hostKey: query.get("host"), isProjector: part === "board" }, signal);
  }
  const game = await findGame(name);
  if (!game) return missing("No such game", "This address names no game that is played here.");
  if (game.sides && !id) return sharedTable(await playTheComputer(game), { hostKey: null }, signal);
  return id && !(game.sides && id === CHOICES) ? sitting(game, id, signal) : setup(game);
}

async function showNavigation(current) {
  const games = await listedGames();
  const simulates = hasPlans(games) && !hasToken();
  const places = [...games, ...(simulates ? [{ id: "simulate", name: "Simulate" }] : [])];
  if (!nav.hasChildNodes()) {
    put(nav, places.map(({ id, name }) => html("a", { href: `#${id}`, dir: "auto" }, name)));
  }
  for (const link of nav.querySelectorAll("a")) {
    link.ariaCurrent = link.hash === `#${current}` ? "page" : null;
  }
}

async function route(change) {
  const signal = newVisit();
  const [path, query] = location.hash.slice(1).split("?");
  const names = path.split("/");
  clearBanners();
  main.inert = true;
  const view = await viewOf(names, new URLSearchParams(query), signal)
    .finally(() => signal.aborted || isSignedOut || showNavigation(names[0]))
    .catch((error) => signal.aborted
      ? null
      : missing("This page could not be opened", wordsFor(error), { canRetry: true }));
  if (signal.aborted) return;

  main.replaceChildren(view);
  main.inert = false;
  const heading = main.querySelector("h1");
  document.title = `${heading.textContent} · Parlour`;
  heading.tabIndex = -1;
  /** @type {HTMLElement} */
  const first = view.querySelector("[data-first-focus]") ?? (change && heading);
  first?.focus({ preventScroll: true });
  if (change) scrollTo(0, 0);
  keepClear();
}

takeToken();
if (hasToken()) showWallet();
addEventListener("hashchange", route);
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  report(event.reason);
});
guardPresses();
route();
