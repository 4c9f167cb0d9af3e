// The bar under a game in which one draw settles every bet. Alone, chips gather on the page and go
// to the API together with the draw. At a shared table each goes as it is placed, for all to see.

import { Refusal } from "../common/banners.js";
import { button, enable, moveButton } from "../common/controls.js";
import { html } from "../common/dom.js";
import { dollars } from "../common/words.js";
import { chipRack, fitted, whyFitted } from "./chips.js";
import { Slip, totalOf } from "./slip.js";

/** @import { Move, Seat, Session, Spot } from "../types.js" */

/**
 * `action` is the move that draws, and `verb` is on its button. `line` is a caption.
 * `onChange(slip, isOpen)` is called whenever the chips on the table have to be drawn again.
 * @param {Seat} seat
 * @param {object} how
 * @param {string} how.action
 * @param {string} how.verb
 * @param {{ element: Element, say(news: string | null): void }} how.line
 * @param {(slip: Slip, isOpen: boolean) => void} how.onChange
 */
export function betControls(seat, { action, verb, line, onChange }) {
  const { options, paytable, betName, isShared, play, press } = seat;
  const rack = chipRack();
  const slip = new Slip();
  const total = html("output", { id: "total-bet" });
  const undo = button({ hidden: isShared }, () => edit(() => slip.canUndo && slip.undo()), "Undo");
  const clear = button({}, clearBets, isShared ? "Take back" : "Clear");
  const repeat = moveButton({}, () => add(betsAgain), "Repeat");
  const draw = moveButton({ class: "button primary", hidden: isShared },
    () => play(action, () => slip.total > 0 && { bets: slip.bets }), verb);
  const element = html("div", { class: "controls bet-controls" },
    line.element, rack.element,
    html("div", { class: "edits" }, undo, clear, repeat),
    html("p", { class: "total" }, "Bet ", total),
    draw);
  let session = null;
  let lastBets = [];

  const inHand = () => session.balance - (isShared ? 0 : slip.total);

  /** One chip as a bet, at an amount that the spot, the limits and the wallet allow. */
  function chipOn(spot, picked) {
    const name = betName(spot);
    const held = slip.amountOn(spot);
    const { unit } = paytable.find((row) => row.type === spot.type);
    const room = { min: options.min_bet - held, max: options.max_bet - held, unit };
    const amount = fitted(picked, { ...room, max: Math.min(room.max, inHand()) });
    line.say(amount ? whyFitted(name, picked, amount, room) : null);
    if (amount) return { ...spot, amount };
    const least = fitted(1, room);
    throw new Refusal(
      least
        ? `${name} takes ${dollars(least)}, and you have ${dollars(inHand())} left to bet.`
        : `${name} is at the table’s limit of ${dollars(options.max_bet)}.`,
    );
  }

  /** Chips that are already down stay, and count towards the bets that are repeated. */
  function betsAgain() {
    const bets = slip.shortOf(lastBets);
    const needed = totalOf(bets);
    if (needed <= inHand()) return bets;
    throw new Refusal(`Repeating takes ${dollars(needed)}, and you have ${dollars(inHand())}.`);
  }

  function edit(change) {
    return press(() => {
      change();
      showSlip();
    });
  }

  /** `betsNow` is called in its turn, once the presses before it have been dealt with. */
  function add(betsNow) {
    if (!isShared) return edit(() => slip.add(betsNow()));
    return play("bets", () => {
      const bets = betsNow();
      return bets.length > 0 && { bets };
    });
  }

  /** @param {Spot} spot */
  function place(spot) {
    const picked = rack.picked();
    return add(() => [chipOn(spot, picked)]);
  }

  function clearBets() {
    if (isShared) return play("takedowns", () => slip.total > 0 && {});
    return edit(() => slip.replace([]));
  }

  function showSlip() {
    const isOpen = session.actions.includes(isShared ? "bets" : action);
    total.textContent = dollars(slip.total);
    enable(undo, isOpen && slip.canUndo);
    enable(clear, isOpen && slip.total > 0);
    enable(repeat, isOpen && slip.shortOf(lastBets).length > 0);
    enable(draw, isOpen && slip.total > 0);
    onChange(slip, isOpen);
  }

  /** @type {(session: Session, moves: Move[]) => void} */
  function show(latest, moves) {
    session = latest;
    lastBets = moves.findLast((move) => move.result?.settlements)?.result.settlements ?? [];
    if (isShared || session.status === "ended") slip.reset(session.state.bets);
    showSlip();
  }

  /** `sweep` takes the chips away once a draw has been shown. */
  return { element, place, show, sweep: () => slip.reset() };
}
