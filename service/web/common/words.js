// Money, odds and bets as people read them.

const NAMES = {
  dont_pass: "Don’t pass",
  dont_come: "Don’t come",
  dont_pass_odds: "Don’t pass odds",
  dont_come_odds: "Don’t come odds",
  c_and_e: "C and E",
  jeu_zero: "Jeu zéro",
};

export const grouped = (number) => number.toLocaleString("en-US", { maximumFractionDigits: 2 });
export const dollars = (amount) => `${amount < 0 ? "−" : ""}$${grouped(Math.abs(amount))}`;
export const profit = (net) => `${net > 0 ? "+" : ""}${dollars(net)}`;

/** For an average, which is rarely whole and may be well under a dollar. */
export function withCents(amount, { signed = false } = {}) {
  const style = { style: "currency", currency: "USD", signDisplay: signed ? "exceptZero" : "auto" };
  return amount.toLocaleString("en-US", style).replace("-", "−");
}

export const outcomeOf = (net) => (net > 0 ? "win" : net < 0 ? "lose" : "push");
export const counted = (count, one, many) => `${grouped(count)} ${count === 1 ? one : many}`;
export const percent = (share, places = 2) => `${(share * 100).toFixed(places)}%`.replace("-", "−");

/** The API's exact fractions, such as "1/37" or "0". */
export function valueOfFraction(fraction) {
  const [top, bottom = 1] = fraction.split("/");
  return Number(top) / Number(bottom);
}

/** Some run to forty digits, which helps nobody. */
export const readableFraction = (fraction) => (fraction.length <= 9 ? fraction : "");

/** Names a bet, a settlement or a paytable row. No two bets of a game share a name. */
export function betName({ type, number, numbers, dice, note }) {
  const name = NAMES[type] ?? type[0].toUpperCase() + type.slice(1).replaceAll("_", " ");
  const on = number ?? (numbers ?? dice)?.join("-");
  return [name, on, note && `(${note})`].filter((word) => word != null).join(" ");
}

const languages = new Intl.DisplayNames("en", { type: "language" });
export const languageName = (code) => languages.of(code);
