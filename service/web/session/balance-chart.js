// The balance after each move, as a line against the bankroll.

import { card, html, svg } from "../common/dom.js";
import { dollars, outcomeOf } from "../common/words.js";

const WIDTH = 280;
const HEIGHT = 90;
const MARGIN = 6;

/** The bankroll, and then the balance after each move. */
export function balancesOf(session, moves) {
  if (moves.length === 0) return [session.balance];
  const [first] = moves;
  return [first.balance + first.stake - first.payout, ...moves.map((move) => move.balance)];
}

export function balanceChart() {
  const area = svg("polygon");
  const line = svg("polyline");
  const bankroll = svg("line", { x2: WIDTH });
  const now = svg("circle", { r: 3.5 });
  const chart = svg("svg", { id: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img" },
    area, bankroll, line, now);
  const range = html("p", { id: "chart-range", class: "hint" });

  function show(balances) {
    const low = balances.reduce((a, b) => Math.min(a, b));
    const high = balances.reduce((a, b) => Math.max(a, b));
    const across = (share, length) => (MARGIN + share * (length - 2 * MARGIN)).toFixed(1);
    const x = (index) => across(index / Math.max(balances.length - 1, 1), WIDTH);
    const y = (balance) => across(high === low ? 0.5 : (high - balance) / (high - low), HEIGHT);
    const [first, last, end] = [balances[0], balances.at(-1), x(balances.length - 1)];
    const points = balances.map((balance, index) => `${x(index)},${y(balance)}`).join(" ");

    line.setAttribute("points", points);
    area.setAttribute("points", `${points} ${end},${y(first)}`);
    bankroll.setAttribute("y1", y(first));
    bankroll.setAttribute("y2", y(first));
    now.setAttribute("cx", end);
    now.setAttribute("cy", y(last));
    chart.dataset.outcome = outcomeOf(last - first);
    chart.ariaLabel = `The balance has gone from ${dollars(first)} to ${dollars(last)}`;
    range.textContent = `Start ${dollars(first)} · low ${dollars(low)} · high ${dollars(high)}`;
  }

  return { element: card("Balance history", chart, range), show };
}
