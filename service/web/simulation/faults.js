// Which field of the form a refusal is about. Each field has its JSON pointer as `data-path`.

import { labelOf } from "../common/words.js";

const LABELS = {
  amounts: "amount",
  times: "amount",
  min_bet: "table minimum",
  max_bet: "table maximum",
  min_side_bet: "side bet minimum",
  stop_win: "stop when up",
  stop_loss: "stop when down",
  on_win: "multipliers",
  on_loss: "multipliers",
};

/** Gives the refusal's `text`, which names the plan and the field, and the field's `path`. */
export function faultIn({ problem, message }, title, { bets }, betName) {
  const path = problem?.errors?.[0]?.pointer?.slice(1) ?? "";
  const [, index, rest] = path.match(/^(?:\/strategy\/bets\/(\d+))?(.*)$/);
  const bet = bets[index] && `bet ${Number(index) + 1} (${betName(bets[index])})`;
  const name = rest.split("/").findLast((part) => /^\p{L}/u.test(part));
  const label = name && (Object.hasOwn(LABELS, name) ? LABELS[name] : labelOf(name).toLowerCase());
  const place = [title, bet, label].filter(Boolean).join(", ");
  return { text: `${place}: ${problem?.message ?? message}`, path };
}

/** The field of a plan's editor, or else of the table's settings, that is nearest to a path. */
export function fieldAt(path, editor, settings) {
  const wanted = path
    .replace(/^\/strategy\/bets$/, "$&/0/amount")
    .replace(/\/(amounts|times)\b.*/, "/amount");
  const fields = [editor, settings].flatMap((part) => [...part.querySelectorAll("[data-path]")]);
  const holding = fields.filter(({ dataset }) => `${wanted}/`.startsWith(`${dataset.path}/`));
  return holding.sort((a, b) => b.dataset.path.length - a.dataset.path.length)[0];
}
