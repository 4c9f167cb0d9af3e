// A box for the stake of a game that takes one bet at a time, with chips that fill it in.

import { button, field, wholeNumber } from "../common/controls.js";
import { html } from "../common/dom.js";
import { amountLabel, dollars } from "../common/words.js";
import { chip, fitted } from "./chips.js";

/** @import { Child, Seat, Session } from "../types.js" */

const STAKES = [1, 5, 25, 100];

/**
 * `first` is the stake to start with. `beside` are more controls for the same row.
 * @param {Pick<Seat, "options" | "paytable">} seat
 * @param {{ first?: number, onEnter?: () => unknown, beside?: Child }} [how]
 */
export function stakeBox({ options, paytable: [{ unit }] }, { first = 5, onEnter, beside } = {}) {
  const limits = { min: options.min_bet, max: options.max_bet, unit };
  const onkeydown = (event) => event.key === "Enter" && !event.repeat && onEnter?.();
  const box = wholeNumber(fitted(first, limits), {
    name: "amount", min: unit, step: unit, onkeydown,
  });
  const set = (amount) => (box.valueAsNumber = fitted(amount, limits));
  let balance = null;
  const element = html("div", { class: "stakes" },
    field(amountLabel("Stake"), box),
    [...new Set(STAKES.map((amount) => (amount % unit ? amount * unit : amount)))].map((amount) =>
      button({ class: "chip-button", "aria-label": `Stake ${dollars(amount)}` },
        () => set(amount), chip(amount))),
    button({}, () => set(balance - (balance % unit)), "All in"), beside);

  /**
   * After a reload, the box starts from `lastStake`.
   * @type {(session: Session, lastStake?: number) => void}
   */
  function show(session, lastStake) {
    if (balance === null && lastStake) set(lastStake);
    balance = session.balance;
  }

  return {
    element,
    show,
    /** False if what is typed is no stake, which the browser then points out. */
    amount: () => box.reportValidity() && box.valueAsNumber,
  };
}
