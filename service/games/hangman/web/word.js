// The word as tiles.

import { html, put, setVars } from "../../kit.js";

const RIGHT_TO_LEFT = /[\p{Script=Hebrew}\p{Script=Arabic}]/u;
const MARK = /\p{M}/u;

/** Tiles in groups, so that a phrase breaks at its spaces. */
function tiles({ masked, word }, areMarksGiven) {
  const answer = [...(word ?? "")];
  const groups = [[]];
  [...masked].forEach((sign, at) => {
    const group = groups.at(-1);
    if (sign === " ") return groups.push([]);
    // A vowel point that shows from the start belongs on its letter's tile.
    if (areMarksGiven && MARK.test(sign) && group.length) return group.at(-1).append(sign);
    const kind = sign !== "_" ? "found" : word ? "missed" : "blank";
    group.push(html("span", { class: `tile ${kind}` }, sign === "_" ? answer[at] : sign));
  });
  return groups;
}

export const directionOf = (text) => (RIGHT_TO_LEFT.test(text) ? "rtl" : "ltr");

export function wordTiles(language) {
  const element = html("div", { id: "word", role: "img", tabindex: -1, lang: language });

  function show(state) {
    const groups = tiles(state, Boolean(language));
    put(element, groups.map((group) => html("span", { class: "tiles" }, group)));
    setVars(element, { letters: Math.max(...groups.map((group) => group.length)) });
    element.dir = directionOf([state.masked, state.word, state.keys].join());
    element.dataset.round = state.round === "lost" && state.turns_left ? "stopped" : state.round;
    element.ariaLabel = state.word ?? [...state.masked].join(" ").replaceAll("_", "blank");
  }

  return { element, show };
}
