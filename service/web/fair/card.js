// A session's fair play card: what to note before playing, and how to check it afterwards.

import { pathOf } from "../common/api.js";
import { Refusal } from "../common/banners.js";
import { copyable, field, textBox } from "../common/controls.js";
import { card, html, put } from "../common/dom.js";
import { kept } from "../common/kept.js";
import { counted } from "../common/words.js";
import { checkSession } from "./checks.js";
import { checker } from "./verdict.js";

const UNPROMISED = {
  scripted: "Whoever set this game up chose its outcomes, so there is nothing to check.",
  seeded: "Outcomes come from a seed that was chosen when this game was set up.",
};

const commitments = kept("commitments");

export const step = (title, ...rest) => html("li", {}, html("b", {}, title), " ", rest);

export function unpromisedCard(mode) {
  return { element: card("Fair play", html("p", { class: "hint" }, UNPROMISED[mode])), show() {} };
}

/** The commitment as this browser first saw it, while the seed was still secret. */
function noted({ id, status, chance }) {
  if (status === "active" && !commitments.get(id)) commitments.set(id, chance.commitment);
  return commitments.get(id);
}

function agreement(game, draws, isNoted) {
  const promise = isNoted
    ? "The seed matches the commitment that this browser noted."
    : "The seed matches the commitment shown now. Compare that with the one that you noted.";
  if (!game.chance) return `${promise} ${game.wording.unchecked}`;
  if (draws.length === 0) return `${promise} Nothing was drawn.`;
  return `${promise} It gives the ${counted(draws.length, "draw", "draws")} that you were shown.`;
}

export function sessionFairness(game, turns) {
  const { mode, client_seed } = turns.session.chance;
  if (mode !== "fair") return unpromisedCard(mode);
  const first = noted(turns.session);
  const commitment = first ?? turns.session.chance.commitment;
  const clientSeed = textBox({
    maxlength: 64,
    value: client_seed,
    oninput: () => (turns.clientSeed = clientSeed.value),
  });
  const serverSeed = html("div");
  const checking = checker(run);
  const element = card("Fair play",
    html("ol", { class: "steps" },
      step("Note this commitment before you play.",
        "It is the SHA-256 of a secret seed, from which every outcome is drawn.",
        copyable("the commitment", html("code", { id: "commitment" }, commitment))),
      step("Add a seed of your own.",
        "The server cannot have planned for it. It counts from your next draw.",
        field("Client seed", clientSeed)),
      step("Quit, and check.", "The secret seed is shown at the end.", serverSeed)),
    checking.element);

  async function run() {
    const { session, moves } = turns;
    if (!session.chance.server_seed) {
      throw new Refusal("The seed is secret until the game ends. Quit, and then check.");
    }
    const found = await checkSession(game, session, moves, commitment);
    return { ...found, words: agreement(game, found.draws, Boolean(first)) };
  }

  function show() {
    const { chance, status } = turns.session;
    clientSeed.disabled = status === "ended";
    put(serverSeed, chance.server_seed &&
      copyable("the seed", html("code", { id: "server-seed" }, chance.server_seed)));
  }

  checking.showCommand(pathOf(turns.session), commitment);
  return { element, show, check: checking.check };
}
