// The bets that are up, each with what can still be done to it.

import { attempt, card, dollars, enable, html, moveButton, tick } from "../../kit.js";
import { betName } from "./names.js";
import { whatWins } from "./wins.js";

function betRow({ type, number, dice }, takesWorking, play) {
  const spot = { type, number, dice };
  const name = betName(spot);
  const amount = html("b");
  const progress = html("small");
  const wins = html("small", { class: "wins" });
  const working = html("input", {
    type: "checkbox",
    "aria-label": `${name} works on come-outs`,
    onchange: () => attempt(switchWorking),
  });
  const takeDown = moveButton({ class: "button small" }, () => play("takedowns", { bets: [spot] }));
  const element = html("li", {},
    html("span", { class: "what" }, name, " ", amount, " ", progress),
    takeDown, wins,
    takesWorking && tick("Works on come-outs", working));
  let shown;

  async function switchWorking() {
    const played = play("bets", { bets: [{ ...spot, working: working.checked }] });
    await played.finally(() => (working.checked = shown.working));
  }

  function show(bet, point, actions) {
    shown = bet;
    wins.textContent = whatWins(bet, point);
    amount.textContent = dollars(bet.amount);
    progress.textContent = bet.progress?.length ? `has hit ${bet.progress.join(", ")}` : "";
    working.checked = bet.working;
    takeDown.textContent = bet.locked ? "Locked" : "Take down";
    takeDown.ariaLabel = `${takeDown.textContent}: ${name}`;
    enable(takeDown, !bet.locked && actions.includes("takedowns"));
  }

  return { element, show };
}

/** Rows are kept from move to move for the sake of the focus, which goes to `refuge` with one. */
export function betList(paytable, play, refuge) {
  const rows = new Map();
  const list = html("ul", { class: "bet-list" });
  const empty = html("p", { class: "hint" }, "Nothing is on the table.");
  const element = card("Your bets", list, empty);

  function show({ state, actions }) {
    const bets = new Map(state.bets.map((bet) => [betName(bet), bet]));
    for (const [name, row] of rows) {
      if (bets.has(name)) continue;
      if (row.element.contains(document.activeElement)) refuge.focus({ preventScroll: true });
      row.element.remove();
      rows.delete(name);
    }
    for (const [name, bet] of bets) {
      if (!rows.has(name)) {
        const { takes_working } = paytable.find(({ type }) => type === bet.type);
        rows.set(name, betRow(bet, takes_working, play));
        list.append(rows.get(name).element);
      }
      rows.get(name).show(bet, state.point, actions);
    }
    empty.hidden = bets.size > 0;
    list.hidden = bets.size === 0;
  }

  return { element, show };
}
