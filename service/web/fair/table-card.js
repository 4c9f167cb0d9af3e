// The fair play card of a table that is played together, which has one seed after another.

import { copyable } from "../common/controls.js";
import { card, html } from "../common/dom.js";
import { counted } from "../common/words.js";
import { lookUpEvents, tablePath } from "../tables/api.js";
import { step, unpromisedCard } from "./card.js";
import { checkTable } from "./checks.js";
import { checker } from "./verdict.js";

function agreement(game, { seeds, draws }) {
  if (seeds === 0) return "No seed has been shown yet, so there is nothing to check.";
  const promised = `Each seed shown so far (${seeds}) matches the commitment that came before it.`;
  if (!game.chance) return `${promised} ${game.wording.unchecked}`;
  return `${promised} They give the table’s ${counted(draws.length, "draw", "draws")}.`;
}

export function tableFairness(game, live) {
  const { id, mode, options } = live.table;
  if (mode !== "fair") return unpromisedCard(mode);
  const commitment = html("code", { id: "commitment" });
  const noting = step("Note this commitment before you play.",
    `It is the SHA-256 of the secret seed for ${game.together.seedServes}.`,
    copyable("the commitment", commitment));
  const checking = checker(run);
  const element = card("Fair play",
    html("ol", { class: "steps" },
      noting, step("Check at any time.", "Each seed is shown once it has been used.")),
    checking.element);

  /** What this page heard for itself outranks what the server now says that it said. */
  async function run() {
    const heard = live.events;
    const told = await lookUpEvents(id, null);
    const earlier = told.filter(({ number }) => number < (heard[0]?.number ?? Infinity));
    const found = await checkTable(game, options, [...earlier, ...heard]);
    return { ...found, words: agreement(game, found) };
  }

  function show() {
    noting.hidden = !live.table.commitment;
    commitment.textContent = live.table.commitment;
  }

  checking.showCommand(tablePath(id));
  return { element, show };
}
