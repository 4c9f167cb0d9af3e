// Craps: each chip goes to the API as it is placed, and the answer says what may be bet next.

import {
  caption, chipRack, confirmed, dice, diceChance, dollars, enable, field, fitted, html, moveButton,
  put, recentList, recentTotals, Refusal, select, settledList, totalOf, wholeNumber, whyFitted,
} from "../../kit.js";
import { betList } from "./bet-list.js";
import { news, putWarning, whyDimmed } from "./calls.js";
import { allowance, cloth, HOPS } from "./cloth.js";
import { betName } from "./names.js";
import { referee } from "./referee.js";
import { whatWins } from "./wins.js";

export { announce, outcomeOfMove as outcomeOf, quitWarning } from "./calls.js";
export { betName };

const HINT = "Pick a chip and press a bet. Point at a dimmed one, or press it, to learn why.";
const ODDS = { "3-4-5": "3-4-5×", 1: "1×", 2: "2×", 10: "10×", 100: "100×" };
const COMMISSIONS = { exact: "Exactly 5%", rounded: "5%, to the nearest $1" };

export const styles = "page.css";
export const blurb = "Pass line, odds, hardways and every other bet of a casino table.";
export const bankroll = 500;
export const tags = ({ max_odds, min_bet }) =>
  [`${max_odds}× odds`, ...(min_bet > 1 ? [`${dollars(min_bet)} table`] : [])];
export const together = { verb: "Roll", seedServes: "this shooter’s rolls" };
export const tally = ["Passes", "Misses"];
export const chance = { ...diceChance, referee };

export const plan = {
  takesSeveral: true,
  canReact: true,
  spots({ paytable }) {
    const spots = paytable.flatMap(({ type, number }) => {
      if (type === "hop") return HOPS.map((pair) => ({ type, dice: pair }));
      // Line odds go by the point, and come odds with no number back every come bet.
      if (type.endsWith("pass_odds")) return [{ type }];
      return [type.endsWith("come_odds") && { type }, { type, number: number ?? undefined }];
    });
    return [...new Map(spots.filter(Boolean).map((spot) => [betName(spot), spot])).values()];
  },
  isRowOf(row, { type, number = null, dice: faces }) {
    if (row.type !== type || row.number !== number) return false;
    return type !== "hop" || row.pair === (faces?.[0] === faces?.[1]);
  },
};

export function emblem() {
  const pair = dice();
  pair.show([5, 6]);
  const puck = html("b", { class: "puck on" }, "ON");
  return html("div", { class: "craps-emblem" }, pair.element, puck);
}

export function rules(chosen = {}) {
  const { max_odds = "3-4-5", field_twelve } = chosen;
  const odds = select({ ...ODDS, [max_odds]: `${max_odds}×` }, max_odds);
  const twelve = select({ 2: "Double", 3: "Triple" }, field_twelve);
  const commission = select(COMMISSIONS, chosen.commission);
  const minimum = (name, placeholder) =>
    wholeNumber(chosen[name], { required: false, placeholder, "data-path": `/options/${name}` });
  const [minBet, minSideBet] = [minimum("min_bet", "1"), minimum("min_side_bet", "The same")];
  return {
    fields: [
      field("Most odds", odds),
      field("12 in the field pays", twelve),
      field("Table minimum ($)", minBet),
      field("Side bet minimum ($)", minSideBet),
      field("Buy and lay commission", commission),
    ],
    options: () => ({
      max_odds: Number(odds.value) || odds.value,
      field_twelve: +twelve.value,
      commission: commission.value,
      min_bet: minBet.valueAsNumber || undefined,
      min_side_bet: minSideBet.valueAsNumber || undefined,
    }),
  };
}

export function table({ paytable, isShared, play }) {
  const pair = dice();
  const rack = chipRack();
  const recent = recentList("Recent totals");
  const results = settledList(betName);
  const line = caption(HINT);
  const total = html("output", { id: "total-bet" });
  const roll = moveButton({ class: "button primary", hidden: isShared },
    () => play("rolls"), "Roll");
  const theCloth = cloth(paytable, line, place);
  const list = betList(paytable, play, isShared ? results.element : roll);
  const element = html("div", { class: "craps-table" },
    html("div", { class: "stage" },
      pair.element, html("div", { class: "past" }, recent, results.element)),
    theCloth.element, theCloth.hops,
    html("div", { class: "controls" },
      line.element, rack.element, html("p", { class: "total" }, "On the table ", total), roll));
  let session = null;
  let hasRolled = false;

  async function place(spot) {
    const picked = rack.picked();
    const room = allowance(session.state, spot);
    const question = room && putWarning(spot, fitted(picked, room), session.state);
    if (question && !(await confirmed({ question, yes: "Add it" }))) return;
    let note = null;
    await play("bets", () => {
      const allowed = allowance(session.state, spot);
      if (!allowed) throw new Refusal(whyDimmed(spot, session.state));
      const max = Math.min(allowed.max, session.balance);
      // If the wallet covers nothing, the API is the one to say so.
      const amount = fitted(picked, { ...allowed, max }) || allowed.min;
      note = whyFitted(betName(spot), picked, amount, allowed);
      note ??= `${betName(spot)}: ${whatWins(spot, session.state.point)}`;
      return { bets: [{ ...spot, amount }] };
    });
    line.say(note);
  }

  function show(latest, moves) {
    const { actions } = latest;
    // A watcher is allowed no bets.
    const state = { allowed_bets: [], ...latest.state };
    if (hasRolled) line.say(news(session.state, state));
    [session, hasRolled] = [{ ...latest, state }, false];
    pair.show(state.last_dice);
    theCloth.show(state, actions.includes("bets"));
    list.show(session);
    put(recent, recentTotals(moves));
    results.show(moves.findLast((move) => move.result)?.result.settlements);
    total.textContent = dollars(totalOf(state.bets));
    enable(roll, actions.includes("rolls"));
  }

  function reveal({ result }) {
    hasRolled = true;
    results.show(null);
    return pair.rollTo(result.dice);
  }

  return { element, aside: list.element, show, showOthers: theCloth.showOthers, reveal };
}
