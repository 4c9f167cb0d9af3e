// The table of a betting game that has no module of its own.

import { withArrowKeys } from "../common/arrows.js";
import { button, enable, field, textBox } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { groupBy } from "../common/lists.js";
import { animate } from "../common/motion.js";
import { dollars, finePercent, valueOfFraction } from "../common/words.js";
import { betControls } from "../pieces/bet-controls.js";
import { stack, stackOthers } from "../pieces/chips.js";
import { settledList } from "../pieces/settled.js";
import { spotKey } from "../pieces/slip.js";
import { caption, recentList } from "../pieces/stage.js";
import { outcomeText, prizesCard } from "./prizes.js";

const RECENT_DRAWS = 8;
// With more bets than this, there is a box to search them with.
const FEW_BETS = 24;
const VERBS = { rolls: "Roll", spins: "Spin", flips: "Flip", deals: "Deal", draws: "Draw" };

/** An outcome as cards, one for each of its parts. */
function drawnCards() {
  const element = html("div", { id: "drawn", role: "img" });

  function show(drawn) {
    const parts = [drawn ?? "?"].flat();
    put(element, parts.map((part) => html("bdi", { class: drawn == null && "unknown" }, part)));
    element.dataset.size = parts.join("").length > 8 ? "long" : "short";
    element.ariaLabel = drawn == null ? "Nothing has been drawn" : `Drawn: ${outcomeText(drawn)}`;
  }

  async function turnTo(drawn) {
    show([drawn].flat().map(() => "?"));
    const turns = [...element.children].map((card) =>
      animate(card, { rotate: ["y 0deg", "y 810deg"] }, { duration: 900, easing: "ease-in" }));
    await Promise.all(turns);
    show(drawn);
  }

  return { element, show, turnTo };
}

function searchBox(spots, board) {
  const typed = textBox({ type: "search", oninput });
  const none = html("p", { class: "hint", role: "status" });

  function oninput() {
    const wanted = typed.value.trim().toLowerCase();
    for (const { name, element } of spots) element.hidden = !name.toLowerCase().includes(wanted);
    const first = board.querySelector("button:not([hidden])");
    for (const { element } of spots) element.tabIndex = element === first ? 0 : -1;
    none.textContent = first ? "" : "No bet has that in its name.";
  }

  return html("div", { class: "bet-search" }, field("Find a bet", typed), none);
}

export function bettingTable(seat) {
  const { action, paytable, prizes, betName, isShared } = seat;
  const verb = Object.hasOwn(VERBS, action) ? VERBS[action] : "Play";
  const line = caption(`Pick a chip and press a bet${isShared ? "" : `. Then press ${verb}`}.`);
  const controls = betControls(seat, { action, verb, line, onChange });
  const cards = drawnCards();
  const recent = recentList("Recent draws");
  const results = settledList(betName);
  const spots = paytable.map(spotOf);
  const board = withArrowKeys(
    html("div", { class: "plain-bets", role: "group", "aria-label": "Bets" },
      spots.map(({ element }) => element)));
  const isCrowded = spots.length > FEW_BETS;
  const element = html("div", { class: `betting-table${isCrowded ? " crowded" : ""}` },
    html("div", { class: "stage" }, cards.element),
    html("div", { class: "past" }, recent, results.element),
    isCrowded && searchBox(spots, board), board, controls.element);

  function spotOf(row) {
    const bet = { type: row.type };
    const name = betName(bet);
    const steps = row.unit > 1 ? `, in steps of ${dollars(row.unit)}` : "";
    const chance = finePercent(valueOfFraction(row.probability));
    const point = () => line.point(`${name} wins ${chance} of the time${steps}.`);
    const unpoint = () => line.point(null);
    const element = button(
      {
        class: "spot bet-box",
        "aria-description": `Pays ${row.pays}${steps}`,
        onpointerenter: point,
        onpointerleave: unpoint,
        onfocus: point,
        onblur: unpoint,
      },
      () => controls.place(bet),
      html("strong", { dir: "auto" }, name), html("span", {}, `pays ${row.pays}`));
    return { key: spotKey(bet), name, element };
  }

  function onChange({ amounts }, isOpen) {
    for (const { key, name, element } of spots) {
      stack(element, name, amounts.get(key) ?? 0);
      enable(element, isOpen);
    }
  }

  function show(session, moves) {
    const draws = moves.filter((move) => move.result).slice(-RECENT_DRAWS).reverse();
    cards.show(session.state.last_drawn);
    put(recent, draws.map(({ result }) =>
      html("li", { class: "black", dir: "auto" }, outcomeText(result.drawn))));
    results.show(draws[0]?.result.settlements);
    controls.show(session, moves);
  }

  function showOthers(bets) {
    const bySpot = groupBy(bets, spotKey);
    for (const { key, element } of spots) stackOthers(element, bySpot.get(key) ?? []);
  }

  async function reveal({ result }) {
    results.show(null);
    line.say(null);
    await cards.turnTo(result.drawn);
    controls.sweep();
  }

  return { element, aside: prizesCard(prizes, betName), show, showOthers, reveal };
}
