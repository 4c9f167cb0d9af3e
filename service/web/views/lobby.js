// The first page: a door to each game.

import { listGames } from "../common/api.js";
import { html } from "../common/dom.js";
import { GAMES } from "../games/index.js";
import { idForm, myTablesCard } from "../tables/doors.js";

const BELL_CURVE = [8, 18, 38, 68, 100, 84, 52, 26, 12];

function door(address, emblem, name, blurb) {
  return html("a", { class: "door", href: `#${address}` },
    html("div", { class: "emblem felt", "aria-hidden": "true" }, emblem),
    html("h2", {}, name),
    html("p", {}, blurb));
}

export async function lobby() {
  const drawing = Promise.all(GAMES.map((game) => game.emblem()));
  const [games, emblems] = await Promise.all([listGames(), drawing]);
  const names = new Map(games.map((game) => [game.id, game.name]));
  const bars = html("div", { class: "bars" },
    BELL_CURVE.map((height) => html("span", { vars: { share: height / 100 } })));
  return html("div", { class: "lobby" },
    html("h1", {}, "Choose your table"),
    html("p", { class: "lead" }, "Play chips, exact odds and no sign-up."),
    idForm(),
    html("div", { class: "doors" },
      GAMES.map(({ id, blurb }, index) => door(id, emblems[index], names.get(id), blurb)),
      door("simulate", bars, "Simulate", "Compare betting systems over a thousand runs.")),
    myTablesCard(names));
}
