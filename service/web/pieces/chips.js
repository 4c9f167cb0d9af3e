// Chips: the rack that one is picked from, and the stacks that stand on a table.

import { html } from "../common/dom.js";
import { dollars } from "../common/words.js";

/** @import { Limits } from "../types.js" */

const VALUES = [1, 5, 25, 100, 500];
const FIRST_PICK = 5;
const compact = new Intl.NumberFormat("en-US", { notation: "compact" });

/** @type {(amount: number) => HTMLElement} */
export function chip(amount) {
  const value = VALUES.findLast((each) => each <= amount);
  return html("span", { class: "chip", "data-value": value }, compact.format(amount));
}

export function chipRack() {
  const element = html("div", { class: "rack", role: "radiogroup", "aria-label": "Chip" },
    VALUES.map((value) =>
      html("label", {},
        html("input", {
          type: "radio",
          name: "chip",
          value,
          checked: value === FIRST_PICK,
          "aria-label": dollars(value),
        }),
        chip(value))));
  const radios = [...element.querySelectorAll("input")];
  return { element, picked: () => Number(radios.find(({ checked }) => checked).value) };
}

/**
 * The least amount from `wanted` up that a bet takes, or else the most. 0 if it takes none.
 * @type {(wanted: number, limits: Limits) => number}
 */
export function fitted(wanted, { min, max, unit }) {
  const raised = Math.ceil(Math.max(wanted, min) / unit) * unit;
  const amount = Math.min(raised, Math.floor(max / unit) * unit);
  return amount >= Math.max(min, 1) ? amount : 0;
}

/**
 * Why the bet called `name` is not for the chip that was picked, or null if it is.
 * @type {(name: string, picked: number, amount: number, limits: Limits) => string | null}
 */
export function whyFitted(name, picked, amount, { min, max, unit }) {
  if (amount === picked) return null;
  const became = `so your ${dollars(picked)} chip became ${dollars(amount)}.`;
  if (amount > picked && min > Math.max(picked, unit)) {
    return `${name} takes at least ${dollars(amount)}, ${became}`;
  }
  if (amount > picked) return `${name} goes in steps of ${dollars(unit)}, ${became}`;
  if (amount + unit > max) return `${name} has room for ${dollars(amount)}, ${became}`;
  return `Your balance covers no more on ${name}, ${became}`;
}

/**
 * Stands chips on a spot's button, or clears it, and names the button to match.
 * @type {(spot: HTMLElement, name: string, amount: number) => void}
 */
export function stack(spot, name, amount) {
  spot.ariaLabel = amount ? `${name}, ${dollars(amount)}` : name;
  if (Number(spot.dataset.amount ?? 0) === amount) return;
  spot.dataset.amount = String(amount);
  spot.querySelector(".chip")?.remove();
  if (amount) spot.append(chip(amount));
}

/**
 * Shows what other seats have on a spot, each bet as { name, amount }, apart from one's own.
 * @type {(spot: HTMLElement, bets: { name: string, amount: number }[]) => void}
 */
export function stackOthers(spot, bets) {
  const total = bets.reduce((sum, bet) => sum + bet.amount, 0);
  const who = bets.map(({ name, amount }) => `${name} ${dollars(amount)}`).join(", ");
  if ((spot.dataset.others ?? "") === who) return;
  spot.dataset.others = spot.title = who;
  spot.querySelector(".others")?.remove();
  if (total) spot.append(html("span", { class: "others" }, compact.format(total)));
}
