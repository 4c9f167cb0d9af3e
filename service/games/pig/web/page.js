// Pig: a race of scores, one die, and the choice to roll or to hold.

import {
  animate, enable, face, field, html, moveButton, onTyping, put, wholeNumber,
} from "../../kit.js";

const KEYS = { rolls: "R", holds: "H" };
const AT_REST = 5;

export const styles = "page.css";
export const blurb = "Roll for points, and hold before a 1 takes them. Play the computer or friends.";
export const hidesNothing = true;
export const emblem = () => html("div", { class: "pig-emblem" }, [6, 1].map(face));
export const tags = ({ target }) => [`First to ${target}`];

export function rules(options) {
  const target = wholeNumber(options.target, { name: "target" });
  return { fields: field("Points to win", target), options: () => ({ target: target.valueAsNumber }) };
}

export function table({ options: { target }, play, signal }) {
  const lanes = html("ol", { id: "scores", "aria-label": "Scores" });
  const die = html("div", { id: "die", role: "img" });
  const points = html("b", { id: "points" });
  const buttons = Object.entries({ rolls: "Roll", holds: "Hold" }).map(([action, label]) =>
    moveButton({ class: "button primary", value: action, "aria-keyshortcuts": KEYS[action] },
      () => play(action), label));
  const bar = html("div", { class: "ways-on" }, buttons);
  const thisTurn = html("p", {}, points, " this turn");
  const element = html("div", { class: "pig" },
    html("div", { class: "stage" }, die, thisTurn), bar, lanes);
  let banked = [];

  function showDie(pips) {
    put(die, face(pips ?? AT_REST));
    die.dataset.pips = pips ?? "";
    die.ariaLabel = pips ? `The die, on ${pips}` : "The die";
  }

  function show({ state, side, names, to_move, actions }) {
    banked = state.scores;
    showDie(state.last_roll);
    points.textContent = state.points;
    thisTurn.hidden = to_move.length === 0;
    bar.hidden = side === null || to_move.length === 0;
    for (const each of buttons) enable(each, actions.includes(each.value));
    put(lanes, state.scores.map((score, at) => {
      const isToMove = to_move.includes(at);
      const vars = { banked: score / target, risked: isToMove ? state.points / target : 0 };
      return html("li", { "aria-current": isToMove && "true", vars },
        html("span", {}, html("bdi", {}, names[at]), at === side && html("small", {}, " you")),
        html("b", {}, score));
    }));
  }

  /** A move that banks nothing is a roll. */
  async function reveal({ result }) {
    if (result.scores.some((score, at) => score !== banked[at])) return;
    showDie(result.last_roll);
    const tumble = { rotate: ["-200deg", "0deg"], scale: [0.5, 1.1, 1] };
    await animate(die, tumble, { duration: 300, easing: "ease-out" });
  }

  onTyping(signal, (sign) => buttons.find(({ value }) => KEYS[value] === sign.toUpperCase())?.click());
  return { element, show, reveal };
}
