// The table of any other game that has no module: its state, and a way to make each move.

import { controlsIn, form, moveButton, submitButton } from "../common/controls.js";
import { card, html, put } from "../common/dom.js";
import { groupBy } from "../common/lists.js";
import { dollars, outcomeOf } from "../common/words.js";
import { boards } from "./boards.js";
import { choiceControl } from "./choices.js";
import { choiceLabel, resolved, schemaFields } from "./fields.js";
import { readable } from "./state.js";

// A choice among this many or fewer is made with buttons, each of which plays the move.
const FEW_CHOICES = 6;
const AROUND_A_MATCH = ["entries", "takedowns", "quit"];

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

/** Who is which side of a match. A game's state counts them from 0. */
function sidesOf({ names = [], side, to_move }) {
  return names.map((name, at) =>
    html("li", { "aria-current": to_move.includes(at) && "true" },
      html("bdi", {}, name), " ", html("small", {}, at === side && "you, ", `side ${at}`)));
}

export function plainTable({ moves: offered, has_chips, sides: isMatch, play }) {
  const won = html("p", { id: "winnings", role: "status" });
  const sides = html("ol", { id: "sides", "aria-label": "The sides" });
  const state = html("section", { id: "state", "aria-label": "The game" });
  const nextClick = html("p", { id: "next-click", class: "hint", role: "status" });
  const result = html("section", { id: "last-result" });
  const aside = card("The last move’s result", result);
  const moves = offered.filter(({ action }) => !(isMatch ? AROUND_A_MATCH : ["quit"]).includes(action));
  const choose = ({ action, body }) => play(action, body);
  const clickable = boards(moves, choose, () => show(...shown));
  const forms = new Map(moves.map((move) => [move.action, moveControl(move, play)]));
  const listed = html("div", { class: "moves" });
  const bar = html("div", { class: "moves" }, listed, [...forms.values()]);
  const element = html("div", { class: "plain-table" },
    isMatch ? sides : has_chips && won, state,
    clickable.elements, clickable.elements.length > 0 && nextClick, bar);
  let shown, shownResult, shownChoices;
  aside.hidden = true;

  function showMoves({ state, actions, choices }) {
    const byAction = groupBy(choices ?? [], ({ action }) => action);
    const open = moves.filter(({ action }) => actions.includes(action));
    const all = open.flatMap((move) => byAction.get(move.action) ?? clickable.unlisted(move, state));
    for (const [action, control] of forms) {
      control.hidden = !actions.includes(action) || all.some((each) => each.action === action);
    }
    const { left, hint } = clickable.show(state, all);
    nextClick.textContent = hint || "";
    listed.hidden = left.length === 0;
    // The same choices keep their controls, and so the focus and what a menu was set to.
    if (shownChoices === (shownChoices = JSON.stringify(left))) return;
    put(listed, open.map(({ action, summary }) => {
      const own = left.filter((each) => each.action === action);
      return own.length > 0 && choiceControl(own, summary, choose);
    }));
  }

  function show(session, played) {
    shown = [session, played];
    const before = document.activeElement;
    const hadFocus = bar.contains(before);
    const last = played.at(-1)?.result;
    const move = played.at(-1) ?? { net: 0, outcome: null };
    const isOnABoard = ([name, part]) => clickable.lists.includes(name) && Array.isArray(part);
    const facts = Object.entries(session.state ?? {}).filter((fact) => !isOnABoard(fact));
    won.textContent = winnings(move);
    won.dataset.outcome = outcomeOf(move.net);
    put(sides, sidesOf(session));
    put(state, readable(Object.fromEntries(facts)));
    state.hidden = facts.length === 0;
    put(result, last != null && readable(last));
    aside.hidden = last == null;
    showMoves({ ...session, state: session.state ?? {} });
    // What was typed stays for the next move, and typing replaces it.
    if (hadFocus && last !== shownResult && before instanceof HTMLInputElement) before.select();
    shownResult = last;
    if (hadFocus && before.getClientRects().length === 0) {
      const controls = controlsIn(element);
      (controls.find((each) => each.textContent === before.textContent) ?? controls[0])?.focus();
    }
  }

  return { element, aside, show };
}
