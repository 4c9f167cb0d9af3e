// The table of any other game that has no module: its state, and a button or form for each move.

import { form, moveButton, submitButton } from "../common/controls.js";
import { card, html, put } from "../common/dom.js";
import { dollars, outcomeOf } from "../common/words.js";
import { choiceLabel, resolved, schemaFields } from "./fields.js";
import { readable } from "./state.js";

// A choice among this many or fewer is made with buttons, each of which plays the move.
const FEW_CHOICES = 6;

/** The last property that a move needs and that has only a few choices, as [name, choices]. */
function shortChoice(body) {
  return (body.required ?? [])
    .map((name) => [name, resolved(body.properties[name], body).enum])
    .findLast(([, choices]) => choices?.length <= FEW_CHOICES) ?? [];
}

function moveControl({ action, summary, body }, play) {
  const [chosen, choices] = shortChoice(body);
  // The client seed has its own box, on the fair play card.
  const asked = Object.entries(body.properties ?? {}).filter(
    ([name]) => name !== "client_seed" && name !== chosen);
  if (asked.length === 0 && !choices) {
    return moveButton({ class: "button primary" }, () => play(action), summary);
  }
  const { fields, value } = schemaFields({ ...body, properties: Object.fromEntries(asked) });
  const send = ({ submitter }) =>
    play(action, { ...value(), ...(choices && { [chosen]: choices[submitter.value] }) });
  // Enter in a field presses a form's first button, and must not make the choice for the player.
  const onkeydown = (event) =>
    choices?.length > 1 && event.key === "Enter" && event.target.matches("input") &&
    event.preventDefault();
  return form({ class: "move", "aria-label": summary, onkeydown }, send,
    choices && html("h2", {}, summary),
    html("div", { class: "fields" }, fields),
    html("div", { class: "ways-on" },
      choices?.map((choice, value) => submitButton(choiceLabel(choice), { value })) ??
        submitButton(summary)));
}

/** What a move won or lost, since a game's own message may not say. */
function winnings({ net, outcome }) {
  if (net) return `You ${net > 0 ? "won" : "lost"} ${dollars(Math.abs(net))}.`;
  return outcome ? "You broke even." : "";
}

export function plainTable({ moves: offered, has_chips, play }) {
  const won = html("p", { id: "winnings", role: "status" });
  const state = html("section", { id: "state", "aria-label": "The game" });
  const result = html("section", { id: "last-result" });
  const aside = card("The last move’s result", result);
  const moves = offered.filter(({ action }) => action !== "quit");
  const controls = new Map(moves.map((move) => [move.action, moveControl(move, play)]));
  const bar = html("div", { class: "moves" }, [...controls.values()]);
  const element = html("div", { class: "plain-table" }, has_chips && won, state, bar);
  let shownResult;

  function show(session, played) {
    const hadFocus = bar.contains(document.activeElement);
    const last = played.at(-1)?.result;
    const move = played.at(-1) ?? { net: 0, outcome: null };
    won.textContent = winnings(move);
    won.dataset.outcome = outcomeOf(move.net);
    put(state, readable(session.state));
    state.hidden = Object.keys(session.state ?? {}).length === 0;
    put(result, last != null && readable(last));
    aside.hidden = last == null;
    for (const [action, control] of controls) control.hidden = !session.actions.includes(action);
    // What was typed stays for the next move, and typing replaces it.
    const focused = document.activeElement;
    if (hadFocus && last !== shownResult && focused instanceof HTMLInputElement) focused.select();
    shownResult = last;
    if (hadFocus && !focused.closest(".moves > :not([hidden])")) {
      const next = [...controls.values()].find(({ hidden }) => !hidden);
      (next?.querySelector("input, select, button") ?? next)?.focus();
    }
  }

  return { element, aside, show };
}
