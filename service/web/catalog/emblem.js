// A game's picture, in the lobby and beside its rules.

import { html } from "../common/dom.js";

/** A module whose picture fails loses only the picture. */
export function emblemOf(game) {
  const element = html("div", { class: "emblem felt", "aria-hidden": "true" });
  try {
    element.append(game.emblem());
  } catch (error) {
    console.error(`The emblem of ${game.id} could not be drawn.`, error);
  }
  return element;
}
