// What the chip games have in common: the stage for the wheel or dice, and boxes to bet on.

import { moveButton } from "../common/controls.js";
import { html } from "../common/dom.js";
import { onTyping } from "../common/presses.js";

/** @import { Child, OnPress, PaytableRow } from "../types.js" */

/** @type {(label: string) => HTMLOListElement} */
export const recentList = (label) => html("ol", { class: "recent", "aria-label": label });

/**
 * The line by the chips. It describes the spot that is pointed at, or else gives the news.
 * @param {string} hint
 */
export function caption(hint) {
  const element = html("p", { class: "hint caption", role: "status" }, hint);
  let news = null;

  /** @param {string | null} description */
  function point(description) {
    element.textContent = description ?? news ?? hint;
    element.classList.toggle("news", !description && Boolean(news));
  }

  /** @param {string | null} latest */
  function say(latest) {
    news = latest;
    point(null);
  }

  return { element, point, say };
}

/**
 * Round tokens for an emblem, each given as its colour and its mark.
 * @type {(marks: [color: string, mark: string][]) => HTMLElement}
 */
export function tokens(marks) {
  return html("div", { class: "tokens" },
    marks.map(([color, mark]) => html("span", { class: color }, mark)));
}

/**
 * A big button that bets on one row of the paytable and plays at once.
 * @type {(row: PaytableRow, title: Child, onPress: OnPress) => HTMLButtonElement}
 */
export function betBox(row, title, onPress) {
  return moveButton({ class: "bet-box", "data-bet": row.type }, onPress,
    html("strong", {}, title), " ", html("span", {}, `pays ${row.pays}`));
}

/**
 * Gives bet boxes the keys that their game's instructions name.
 * @type {(boxes: HTMLElement[], keyOf: (bet: string) => string, signal: AbortSignal) => void}
 */
export function pressByKeys(boxes, keyOf, signal) {
  for (const box of boxes) box.ariaKeyShortcuts = keyOf(box.dataset.bet);
  onTyping(signal, (sign) => {
    boxes.find((box) => box.ariaKeyShortcuts === sign.toUpperCase())?.click();
  });
}
