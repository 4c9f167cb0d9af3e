// Money, odds and bets as people read them.

/** @import { Outcome, Spot } from "../types.js" */

const DOLLARS = "${amount}";
let money = DOLLARS;

/** From now on, amounts are written in a group's own way, such as "{amount} gold". */
export const setMoney = (pattern = DOLLARS) => (money = pattern);
/** A field's label, with its unit if that is dollars. */
export const amountLabel = (label) => (money === DOLLARS ? `${label} ($)` : label);

export const grouped = (number) => number.toLocaleString("en-US", { maximumFractionDigits: 2 });
/** @type {(amount: number) => string} */
export const dollars = (amount) =>
  `${amount < 0 ? "−" : ""}${money.replace("{amount}", grouped(Math.abs(amount)))}`;
/** @type {(net: number) => string} */
export const profit = (net) => `${net > 0 ? "+" : ""}${dollars(net)}`;

/** For an average, which is rarely whole and may be well under a dollar. */
export function withCents(amount, { signed = false } = {}) {
  const style = { style: "currency", currency: "USD", signDisplay: signed ? "exceptZero" : "auto" };
  return amount.toLocaleString("en-US", style).replace("-", "−");
}

/** @type {(net: number) => Outcome} */
export const outcomeOf = (net) => (net > 0 ? "win" : net < 0 ? "lose" : "push");
/** @type {(count: number, one: string, many: string) => string} */
export const counted = (count, one, many) => `${grouped(count)} ${count === 1 ? one : many}`;
export const percent = (share, places = 2) => `${(share * 100).toFixed(places)}%`.replace("-", "−");

/** For a chance or an edge. One that is tiny is not rounded down to nothing. */
export function finePercent(share) {
  const isTiny = share !== 0 && Math.abs(share) < 0.0001;
  return percent(share, isTiny ? 4 : 2);
}

/** The API's exact fractions, such as "1/37" or "0". */
export function valueOfFraction(fraction) {
  const [top, bottom = 1] = fraction.split("/");
  return Number(top) / Number(bottom);
}

/** Some run to forty digits, which helps nobody. */
export const readableFraction = (fraction) => (fraction.length <= 9 ? fraction : "");

/** A name from the API, such as "min_bet", as a label. */
export const labelOf = (name) => name.replaceAll("_", " ").replace(/^./u, (c) => c.toUpperCase());

/**
 * Makes a function that names a bet, a settlement or a paytable row. `spellings` has the types
 * whose label would be wrong. No two bets of a game share a name.
 * @type {(spellings?: Record<string, string>) => (spot: Spot) => string}
 */
export function betNamer(spellings = {}) {
  return ({ type, number, numbers, dice, note }) => {
    const name = Object.hasOwn(spellings, type) ? spellings[type] : labelOf(type);
    const on = number ?? (numbers ?? dice)?.join("-");
    return [name, on, note && `(${note})`].filter((word) => word != null).join(" ");
  };
}

const languages = new Intl.DisplayNames("en", { type: "language" });
/** @type {(code: string) => string} */
export const languageName = (code) => languages.of(code);
