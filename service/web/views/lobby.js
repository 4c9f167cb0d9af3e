// The first page: a door to each game.

import { emblemOf } from "../catalog/emblem.js";
import { askForGames, findGame } from "../catalog/games.js";
import { html, put } from "../common/dom.js";
import { inProgressCard } from "../session/in-progress.js";
import { idForm, myTablesCard } from "../tables/doors.js";

const BELL_CURVE = [8, 18, 38, 68, 100, 84, 52, 26, 12];
// The lobby waits this long for the games' modules. A slower one fills in its door afterwards.
const PATIENCE_MS = 1000;

export const hasPlans = (games) => games.some((game) => game.plans);

const door = (address) => html("a", { class: "door", href: `#${address}` });

function dress(element, game) {
  put(element,
    emblemOf(game), html("h2", { dir: "auto" }, game.name), html("p", { dir: "auto" }, game.blurb));
  return element;
}

function simulationDoor() {
  const emblem = () => html("div", { class: "bars" },
    BELL_CURVE.map((height) => html("span", { vars: { share: height / 100 } })));
  const blurb = "Compare betting systems over a thousand runs.";
  return dress(door("simulate"), { name: "Simulate", blurb, emblem });
}

export async function gameDoors(games) {
  const doors = games.map(({ id, name }) => dress(door(id), { name, emblem: () => "" }));
  const dressing = games.map(async ({ id }, at) => dress(doors[at], await findGame(id)));
  await Promise.race([Promise.all(dressing), new Promise((go) => setTimeout(go, PATIENCE_MS))]);
  return doors;
}

export async function lobby() {
  const games = await askForGames();
  const names = new Map(games.map((game) => [game.id, game.name]));
  const hasChips = games.some((game) => game.has_chips);
  const doors = await gameDoors(games);
  return html("div", { class: "lobby" },
    html("h1", {}, "Choose your table"),
    html("p", { class: "lead" },
      hasChips ? "Play chips, exact odds and no sign-up." : "Play at once, with no sign-up."),
    idForm(),
    myTablesCard(names),
    inProgressCard(names),
    html("div", { class: "doors" }, doors, hasPlans(games) && simulationDoor()));
}
