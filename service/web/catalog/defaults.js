// What a game is on the page where its module says nothing, or it has none.
// docs/page-modules.md describes each of these parts.

import { lookUpGame } from "../common/api.js";
import { field, wholeNumber } from "../common/controls.js";
import { betNamer, dollars } from "../common/words.js";
import { tokens } from "../pieces/stage.js";
import { bettingChance } from "../plain/betting-chance.js";
import { bettingTable } from "../plain/betting-table.js";
import { schemaFields } from "../plain/fields.js";
import { plainTable } from "../plain/table.js";
import { player } from "../wallet/player.js";

const WORDING = {
  win: "win",
  wins: "wins",
  lost: "lost",
  outcomes: "outcomes",
  revealing: "No more bets…",
  unchecked:
    "That the seeds give what you were shown, since this page does not know the game’s rules. " +
    "The command below checks that.",
};

const firstLetter = (text) => [...new Intl.Segmenter().segment(text)][0]?.segment;

/** A stake counts as on the table until it has been paid back, won or lost. */
function quitWarning(_session, moves) {
  const riding = moves.reduce((sum, { stake, payout, net }) => sum + stake - payout + net, 0);
  return riding > 0 && `If you quit now, you may lose the ${dollars(riding)} on the table.`;
}

function forfeitWarning({ side, table }) {
  const stake = table.match.amount ? ` and your stake of ${dollars(table.match.amount)}` : "";
  return side !== null && `If you quit now, you lose this match${stake}.`;
}

/** The opening form: a bankroll where there are chips, and then the game's options. */
function choices(game, before, info) {
  const bankroll = game.has_chips && !player ? wholeNumber(before.bankroll ?? game.bankroll) : null;
  const { fields, options } = game.rules?.(before.options) ?? everyOption(before.options, info);
  return {
    fields: [bankroll && field("Bankroll ($)", bankroll), fields],
    body: () => ({ bankroll: bankroll?.valueAsNumber, options: options() }),
  };
}

function everyOption(chosen, info) {
  const { fields, value } = schemaFields(info.options_schema ?? {}, chosen);
  return { fields, options: value };
}

export function withDefaults(summary, module) {
  const { id, name, instructions, has_chips, is_betting_game, sides } = summary;
  const together = { verb: has_chips && "Draw", seedServes: "the next draw", ...module.together };
  const game = {
    blurb: instructions.replaceAll("`", ""),
    emblem: () => tokens([["green", firstLetter(name)]]),
    reword: (text) => text,
    bankroll: 100,
    choices: (before, info) => choices(game, before, info),
    table: is_betting_game ? bettingTable : plainTable,
    chance: is_betting_game ? bettingChance(id) : null,
    betName: betNamer(),
    quitWarning: sides ? forfeitWarning : has_chips && !is_betting_game ? quitWarning : null,
    ...module,
    ...summary,
    payOptions: summary.pay_options,
    isPlain: !module.table,
    wording: { ...WORDING, ...module.wording },
    together: summary.together ? together : null,
    plan: summary.plans ? { takesSeveral: is_betting_game, ...module.plan } : null,
    /** Fetches the game's paytable and moves under some options. */
    describe: (options) =>
      lookUpGame(id, Object.fromEntries(game.payOptions.map((each) => [each, options[each]]))),
  };
  return game;
}
