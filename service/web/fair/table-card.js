// The fair play card of a table that has one seed after another: for each draw, or for each match.

import { lookUpMoves, lookUpSession } from "../common/api.js";
import { copyable } from "../common/controls.js";
import { card, html } from "../common/dom.js";
import { lookUpEvents, tablePath } from "../tables/api.js";
import { step, unpromisedCard } from "./card.js";
import { checkTable } from "./checks.js";
import { matchFindings, tableFindings } from "./findings.js";
import { recordOf, sessionWitness, tableWitness } from "./record.js";
import { checker } from "./verdict.js";

export function tableFairness(game, info, live) {
  const { table, turns } = live;
  if (table.mode !== "fair") return unpromisedCard(table.mode);
  const isMatch = table.play === "against";
  // Only `parlour verify` has the rules that a side's moves could be checked by.
  const session = isMatch ? null : turns.session;
  const serves = isMatch ? "the match in play, or else the next" : game.together.seedServes;
  const shownWhen = isMatch ? "when its match ends" : "once it has been used";
  const commitment = html("code", { id: "commitment" });
  const noting = step("The server has made a promise.",
    `This commitment is the SHA-256 of the secret seed for ${serves}.`,
    copyable("the commitment", commitment));
  const ownRecord = () => recordOf({ session, table });
  const checking = isMatch ? checker(run, null, "Check the seeds") : checker(run, ownRecord);
  const element = card("Fair play",
    html("ol", { class: "steps" },
      noting, step("Check at any time.", `Each seed is shown ${shownWhen}.`)),
    checking.element);
  const noteEvents = tableWitness(table);
  turns.witness = session && sessionWitness(game, turns);

  async function run() {
    // Play goes on meanwhile, and each of these must hold all of the one before it.
    const record = await ownRecord();
    const history = session ? await lookUpMoves(await lookUpSession(session)) : [];
    const events = await lookUpEvents(table.id, null);
    const evidence = { events, history, record };
    const found = await checkTable(isMatch ? {} : game, info, evidence);
    return { ...found, ...(isMatch ? matchFindings : tableFindings)(game, { ...evidence, ...found }) };
  }

  function show() {
    noteEvents(live.events, session && turns.session);
    turns.witness?.showing();
    noting.hidden = !live.table.commitment;
    commitment.textContent = live.table.commitment;
  }

  checking.showCommand(tablePath(table.id));
  return { element, show };
}
