// Slots: set a stake, and one press spins. At a shared table one spin serves everyone.

import {
  dollars, enable, html, moveButton, oneDrawReferee, onTyping, outcomeOf, put, stackOthers,
  stakeBox,
} from "../../kit.js";
import { reels } from "./reels.js";

// The page has the rules too, so that the fairness check need not take the server's word.
const REEL = [..."🍒🍋🔔🍇🍒⭐🍋🔔🍒🍇🍋💎"];
const PRIZES = {
  "💎💎💎": 200, "⭐⭐⭐": 100, "🔔🔔🔔": 20, "🍇🍇🍇": 15, "🍋🍋🍋": 8, "🍒🍒🍒": 5, "💎💎": 4, "🍒🍒": 1,
};

export const styles = "page.css";
export const blurb = "Three reels, one line, and a jackpot for three diamonds.";
export const together = { verb: "Spin", seedServes: "the next spin" };
export const wording = { revealing: "The reels are spinning…" };
// The table shows the prizes better than a sentence can.
export const reword = (text) => text.replace(/ Prizes: .*/, "");

export function emblem() {
  const machine = reels(["🍒", "💎", "🔔"]);
  machine.show(["💎", "💎", "💎"]);
  return html("div", { class: "slots-emblem" }, machine.element);
}

/** The symbols that are on more than one reel. */
const matched = (drawn) =>
  drawn.filter((symbol) => drawn.indexOf(symbol) < drawn.lastIndexOf(symbol));

export const chance = {
  draw(below) {
    const stops = REEL.length;
    const drawn = below(stops ** 3);
    return [stops ** 2, stops, 1].map((place) => REEL[Math.floor(drawn / place) % stops]);
  },
  shown: (result) => result.drawn,
  resultIn: (state) => ({ drawn: state.last_drawn }),
  referee: oneDrawReferee(({ amount }, { drawn }) =>
    amount * (PRIZES[matched(drawn).join("")] ?? -1)),
};

const prizeOf = ({ net }) => (net > 0 ? `Win ${dollars(net)}` : "No prize");

function prizeTable(prizes) {
  const rows = prizes.map(({ example, pays, probability }) => {
    const [ways, of] = probability.split("/");
    const symbols = matched(example).join("");
    return html("tr", { "data-symbols": symbols },
      html("th", { scope: "row" }, symbols),
      html("td", {}, pays),
      html("td", {}, `1 in ${Math.round(of / ways).toLocaleString("en-US")}`));
  });
  const heads = ["Reels", "Pays", "About"].map((head) => html("th", { scope: "col" }, head));
  const element = html("table", { id: "prizes", "aria-label": "Prizes" },
    html("thead", {}, html("tr", {}, heads)), html("tbody", {}, rows));

  function mark(drawn) {
    const symbols = matched(drawn ?? []).join("");
    for (const row of rows) row.ariaCurrent = row.dataset.symbols === symbols ? "true" : null;
  }

  return { element, mark };
}

export function table(seat) {
  const { prizes, isShared, play, signal } = seat;
  const action = isShared ? "bets" : "spins";
  const machine = reels([...new Set(prizes.flatMap(({ example }) => example))]);
  const won = prizeTable(prizes);
  const meter = html("p", { id: "meter" });
  const spin = moveButton({ class: "button primary", "aria-keyshortcuts": "S" },
    () => stake.amount() && play(action, { bets: [{ type: "line", amount: stake.amount() }] }),
    isShared ? "Bet" : "Spin");
  const takeBack = moveButton({ hidden: !isShared }, () => play("takedowns"), "Take back");
  const stake = stakeBox(seat, { onEnter: () => spin.click(), beside: [takeBack, spin] });
  const cabinet = html("div", { class: "stage" },
    html("p", { class: "marquee", "aria-hidden": "true" }, "Slots"), machine.element, meter);
  const element = html("div", { class: "slots" },
    cabinet,
    stake.element,
    html("p", { class: "hint" },
      `Set your stake, then press ${spin.textContent}, or S. ` +
      "Two diamonds or two cherries win on any reels, and other pairs lose."),
    won.element);

  function showMeter(text, net = null) {
    put(meter, text);
    meter.dataset.outcome = cabinet.dataset.outcome = net === null ? "" : outcomeOf(net);
  }

  function show(session, moves) {
    const { last_drawn: drawn, bets } = session.state;
    // There is none for a spin that a seat did not bet on.
    const settled = moves.findLast(({ result }) => result)?.result.settlements?.[0];
    const riding = bets?.[0]?.amount;
    machine.show(drawn);
    won.mark(drawn);
    stake.show(session, settled?.amount);
    if (riding) showMeter(`Your bet is ${dollars(riding)}`);
    else if (settled) showMeter(prizeOf(settled), settled.net);
    else showMeter("Place your bet");
    enable(takeBack, riding);
    enable(spin, session.actions.includes(action));
  }

  function reveal({ result }) {
    won.mark(null);
    showMeter("Good luck");
    return machine.spinTo(result.drawn);
  }

  onTyping(signal, (sign) => sign.toUpperCase() === "S" && spin.click());
  return { element, show, reveal, showOthers: (bets) => stackOthers(cabinet, bets) };
}
