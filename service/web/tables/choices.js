// What a game's set-up offers beside playing alone.

import { randomHex } from "../common/api.js";
import {
  checkbox, field, select, submitButton, textBox, tick, wholeNumber,
} from "../common/controls.js";
import { html } from "../common/dom.js";
import { FALLBACK_SECONDS } from "./countdown.js";
import { hostTable } from "./keys.js";

const MAX_NAME = 40;
const MOST_ROUNDS = 10_000;
const COMPANY = { friends: "Play with friends", class: "Give to a class" };
const TIMERS = {
  10: "10 s after the first bet",
  30: "30 s after the first bet",
  60: "A minute after the first bet",
};
// Where quitting costs something, a host who left would strand the others for good.
const WITH_A_FALLBACK = {
  [FALLBACK_SECONDS]: "When the host says, or by itself if they leave",
};
const AWAY_SECONDS = 20;
const HOST_ONLY = { host: "Only when the host says" };

export function tableChoices(game) {
  const verb = game.together?.verb;
  const name = textBox({ maxlength: MAX_NAME });
  const byHost = game.quitWarning ? WITH_A_FALLBACK : HOST_ONLY;
  const timer = select({ ...TIMERS, ...byHost }, 30);
  const rounds = wholeNumber(null, { required: false, max: MOST_ROUNDS, placeholder: "No end" });
  // A teacher compares answers. With chips, whoever had seen the outcomes could bet on them.
  const isSame = checkbox(!game.has_chips);
  // Otherwise a pupil could give up each word under one name, and then find them under another.
  const waits = checkbox(true);
  const element = html("details", { class: "table-choices" },
    html("summary", {}, "Choices for friends or a class"),
    html("div", { class: "fields" },
      field("Name of the table", name),
      verb && field(`With friends, it ${verb.toLowerCase()}s`, timer),
      game.has_chips && field("Rounds for each pupil", rounds),
      tick(`A class all get the same ${game.wording.outcomes}`, isSame,
        "One pupil can then tell another what is coming, so leave this off for a contest."),
      tick("A class waits until you press Start", waits,
        "Start also locks the table. Untick this for homework.")));
  const buttons = Object.entries(COMPANY).map(([value, label]) =>
    submitButton(label, { class: "button", value }));

  function howFor(whom) {
    if (whom === "class") {
      const chance = isSame.checked ? { mode: "seeded", seed: randomHex() } : undefined;
      const started = !waits.checked;
      return { play: "apart", chance, rounds: rounds.valueAsNumber || undefined, started };
    }
    if (!game.together) return { play: "apart" };
    const seconds = verb ? Number(timer.value) || null : undefined;
    const away_seconds = seconds === FALLBACK_SECONDS ? AWAY_SECONDS : undefined;
    return { play: "together", seconds, away_seconds };
  }

  /** `whom` is the value of one of the buttons, and `body` is what would open a session. */
  async function open(whom, body, about) {
    const table = { game: game.id, name: name.value.trim() || undefined, ...body, ...howFor(whom) };
    location.hash = `table/${(await hostTable(table, about)).id}`;
  }

  return { element, buttons, open };
}
