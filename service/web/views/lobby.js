// The first page: a door to each game.

import { listGames } from "../common/api.js";
import { html } from "../common/dom.js";
import { GAMES } from "../games/index.js";

const BELL_CURVE = [8, 18, 38, 68, 100, 84, 52, 26, 12];

function door(address, emblem, name, blurb) {
  return html("a", { class: "door", href: `#${address}` },
    html("div", { class: "emblem felt", "aria-hidden": "true" }, emblem),
    html("h2", {}, name),
    html("p", {}, blurb));
}

export async function lobby() {
  const names = new Map((await listGames()).map((game) => [game.id, game.name]));
  const bars = html("div", { class: "bars" },
    BELL_CURVE.map((height) => html("span", { vars: { share: height / 100 } })));
  return html("div", { class: "lobby" },
    html("h1", {}, "Choose your table"),
    html("p", { class: "lead" }, "Play chips, exact odds and no sign-up."),
    html("div", { class: "doors" },
      GAMES.map((game) => door(game.id, game.emblem(), names.get(game.id), game.blurb)),
      door("simulate", bars, "Simulate", "Try a betting system a thousand times over.")));
}
