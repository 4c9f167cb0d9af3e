// The fair play card of a table that is played together, which has one seed after another.

import { lookUpMoves, lookUpSession } from "../common/api.js";
import { copyable } from "../common/controls.js";
import { card, html } from "../common/dom.js";
import { lookUpEvents, tablePath } from "../tables/api.js";
import { step, unpromisedCard } from "./card.js";
import { checkTable } from "./checks.js";
import { tableFindings } from "./findings.js";
import { recordOf, sessionWitness, tableWitness } from "./record.js";
import { checker } from "./verdict.js";

export function tableFairness(game, info, live) {
  const { table, turns } = live;
  if (table.mode !== "fair") return unpromisedCard(table.mode);
  const { session } = turns;
  const commitment = html("code", { id: "commitment" });
  const noting = step("The server has made a promise.",
    `This commitment is the SHA-256 of the secret seed for ${game.together.seedServes}.`,
    copyable("the commitment", commitment));
  const ownRecord = () => recordOf({ session, table });
  const checking = checker(run, ownRecord);
  const element = card("Fair play",
    html("ol", { class: "steps" },
      noting, step("Check at any time.", "Each seed is shown once it has been used.")),
    checking.element);
  const noteEvents = tableWitness(table);
  turns.witness = session && sessionWitness(game, turns);

  async function run() {
    // Play goes on meanwhile, and each of these must hold all of the one before it.
    const record = await ownRecord();
    const history = session ? await lookUpMoves(await lookUpSession(session)) : [];
    const events = await lookUpEvents(table.id, null);
    const found = await checkTable(game, info, { events, history, record });
    return { ...found, ...tableFindings(game, { events, history, record, ...found }) };
  }

  function show() {
    noteEvents(live.events, turns.session);
    turns.witness?.showing();
    noting.hidden = !live.table.commitment;
    commitment.textContent = live.table.commitment;
  }

  checking.showCommand(tablePath(table.id));
  return { element, show };
}
