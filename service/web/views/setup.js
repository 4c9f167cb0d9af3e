// A game's rules, and the choices that open a session of it.

import { emblemOf } from "../catalog/emblem.js";
import { getGame } from "../common/api.js";
import { form, submitButton } from "../common/controls.js";
import { html } from "../common/dom.js";
import { matchChoices } from "../matches/opening.js";
import { lastSessionOf, sitDown } from "../session/opening.js";
import { instructions } from "../session/paytable.js";
import { tableChoices } from "../tables/choices.js";

const FAILED =
  "This game’s own table could not be loaded, so you get a plain one. Reloading may bring it back.";

export async function setup(game) {
  const info = await getGame(game.id);
  const last = lastSessionOf(game.id);
  const before = { bankroll: last?.bankroll, options: { ...info.options, ...last?.options } };
  const { fields, body, about, beside } = await game.choices(before, info);
  const sharing = game.sides ? matchChoices(game) : tableChoices(game);

  async function start({ submitter }) {
    const [whom, chosen] = [submitter?.value, await body()];
    await (whom ? sharing.open(whom, chosen, about?.()) : sitDown(game.id, chosen));
  }

  return html("div", { class: "setup" },
    html("div", { class: "invitation" },
      emblemOf(game),
      form({}, start,
        html("h1", {}, info.name),
        html("p", { class: "lead" }, instructions(game, info)),
        game.hasFailed && html("p", { class: "hint" }, FAILED),
        html("div", { class: "fields" }, fields),
        sharing.element,
        html("div", { class: "ways-on" },
          !game.sides && submitButton("Play"), sharing.buttons,
          last?.status === "active" &&
            html("a", { class: "button", href: `#${game.id}/${last.id}` }, "Back to your table")))),
    beside);
}
