// On a narrow screen the cards come after the game, a long way down. These buttons are above it,
// and each brings its card up.

import { button } from "../common/controls.js";
import { html } from "../common/dom.js";

/** `cards` are elements by their buttons' labels. Any that is missing gets no button. */
export function drawers(cards) {
  const present = Object.entries(cards).filter(([, card]) => card);
  const buttons = present.map(([label, card]) =>
    button({ class: "button small", "aria-expanded": "false" }, () => toggle(card), label));

  function toggle(chosen) {
    present.forEach(([, card], at) => {
      const isOpen = card.classList.toggle("drawn-up", card === chosen ? undefined : false);
      buttons[at].ariaExpanded = String(isOpen);
    });
  }

  function show() {
    present.forEach(([, card], at) => (buttons[at].hidden = card.hidden));
  }

  return { element: html("div", { class: "drawers" }, buttons), show };
}
