// Chips: the rack that one is picked from, and the stacks that stand on a table.

import { html } from "../common/dom.js";
import { betName, dollars, profit } from "../common/words.js";

const VALUES = [1, 5, 25, 100, 500];
const FIRST_PICK = 5;
const compact = new Intl.NumberFormat("en-US", { notation: "compact" });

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
  return { element, picked: () => Number(element.querySelector(":checked").value) };
}

/** The least amount from `wanted` up that a bet takes, or else the most. 0 if it takes none. */
export function fitted(wanted, { min, max, unit }) {
  const raised = Math.ceil(Math.max(wanted, min) / unit) * unit;
  const amount = Math.min(raised, Math.floor(max / unit) * unit);
  return amount >= Math.max(min, 1) ? amount : 0;
}

/** Stands chips on a spot's button, or clears it, and names the button to match. */
export function stack(spot, name, amount) {
  spot.ariaLabel = amount ? `${name}, ${dollars(amount)}` : name;
  if (Number(spot.dataset.amount ?? 0) === amount) return;
  spot.dataset.amount = amount;
  spot.querySelector(".chip")?.remove();
  if (amount) spot.append(chip(amount));
}

/** How each bet fared, winners first. */
export function settled(settlements = []) {
  return settlements
    .toSorted((a, b) => b.net - a.net)
    .map((bet) =>
      html("li", { class: "tag", "data-outcome": bet.outcome },
        `${betName(bet)} ${bet.net ? profit(bet.net) : "pushes"}`));
}
