// A session's fair play card: what to note before playing, and how to check it afterwards.

import { lookUpMoves, lookUpSession, pathOf, randomHex } from "../common/api.js";
import { Refusal } from "../common/banners.js";
import { copyable, field, textBox } from "../common/controls.js";
import { card, html, put } from "../common/dom.js";
import { kept } from "../common/kept.js";
import { checkSession } from "./checks.js";
import { sessionFindings } from "./findings.js";
import { recordOf, sessionWitness } from "./record.js";
import { checker } from "./verdict.js";

const UNPROMISED = {
  scripted: "Whoever set this game up chose its outcomes, so there is nothing to check.",
  seeded: "Outcomes come from a seed that was chosen when this game was set up.",
};

const commitments = kept("commitments");
const clientSeeds = kept("client-seeds");

export const step = (title, ...rest) => html("li", {}, html("b", {}, title), " ", rest);

export function unpromisedCard(mode) {
  return { element: card("Fair play", html("p", { class: "hint" }, UNPROMISED[mode])), show() {} };
}

/** The commitment as this browser first saw it, while the seed was still secret. */
function noted({ id, status, chance }) {
  if (status === "active" && chance.mode === "fair" && !commitments.get(id)) {
    commitments.set(id, chance.commitment);
  }
  return commitments.get(id) ?? null;
}

/** It never starts from the seed that the server shows, which the server could have chosen. */
function clientSeedBox(turns) {
  const { id, status } = turns.session;
  const random = randomHex(8);
  const box = textBox({ maxlength: 64, placeholder: random, oninput: use });
  box.value = clientSeeds.get(id) ?? (status === "active" ? random : "");

  function use() {
    turns.clientSeed = box.value || random;
    clientSeeds.set(id, turns.clientSeed);
  }

  if (status === "active") use();
  else box.placeholder = "";
  return box;
}

/** The client seed, if this browser saw the session from its start and only ever sent the one. */
function onlySeed({ moves, seen }) {
  const sent = new Set(moves.map(({ request }) => request.client_seed).filter(Boolean));
  return seen[0]?.version === 0 && sent.size === 1 ? [...sent][0] : null;
}

export function sessionFairness(game, info, turns) {
  const { session } = turns;
  const first = noted(session);
  if (!first && session.chance.mode !== "fair") return unpromisedCard(session.chance.mode);
  const commitment = first ?? session.chance.commitment;
  const clientSeed = clientSeedBox(turns);
  const serverSeed = html("div");
  const ownRecord = () => recordOf({ session, commitment: first });
  const checking = checker(run, ownRecord);
  const element = card("Fair play",
    html("ol", { class: "steps" },
      step("The server has made a promise.",
        "This commitment is the SHA-256 of a secret seed, from which every outcome is drawn.",
        copyable("the commitment", html("code", { id: "commitment" }, commitment))),
      step("Your own seed goes into each draw.",
        "This browser made it after the promise, so the server cannot have planned for it. " +
          "You may type another.",
        field("Client seed", clientSeed)),
      step("Quit, and check.", "The secret seed is shown at the end.", serverSeed)),
    checking.element);
  turns.witness = sessionWitness(game, turns);

  async function run() {
    if (turns.session.status === "active") {
      throw new Refusal("The seed is secret until the game ends. Quit, and then check.");
    }
    // Afresh, because the moves that the page holds are the very answers that it has to check.
    const told = await lookUpSession(session);
    const [history, record] = await Promise.all([lookUpMoves(told), ownRecord()]);
    const evidence = { serverSeed: told.chance.server_seed, commitment, history, record };
    const found = await checkSession(game, info, evidence);
    return { ...found, ...sessionFindings(game, { ...evidence, ...found, chance: told.chance }) };
  }

  function show() {
    const { chance, status } = turns.session;
    turns.witness.showing();
    clientSeed.disabled = status === "ended";
    put(serverSeed, chance.server_seed &&
      copyable("the seed", html("code", { id: "server-seed" }, chance.server_seed)));
    if (status === "ended") {
      ownRecord().then((own) => checking.showCommand(pathOf(session), commitment, onlySeed(own)));
    }
  }

  checking.showCommand(pathOf(session), commitment);
  return { element, show, check: checking.check };
}
