// An experiment in the page's address, so that Back and sharing work.
//
// An experiment is { game, options, bankroll, rounds, runs, seed, plans }, and each of its plans
// is { system?, unit?, strategy }: the API's strategy, and the named system that it started as.

import { Refusal } from "../common/banners.js";

export const MOST_PLANS = 4;

export function addressOf(experiment) {
  return `#simulate?${new URLSearchParams({ plan: JSON.stringify(experiment) })}`;
}

export function parsed(text) {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

/** Whether the form can show it. What else is wrong with it is for the API to say. */
export function isStrategy(strategy) {
  const isBet = (bet) => typeof bet?.type === "string" && bet.type !== "";
  return Array.isArray(strategy?.bets) && strategy.bets.every(isBet);
}

/** The experiment in an address's query, or null if it has none. */
export function experimentIn(query, games) {
  if (!query.has("plan")) return null;
  const experiment = parsed(query.get("plan"));
  const { game, plans } = experiment ?? {};
  const hasPlans = Array.isArray(plans) && plans.length > 0 && plans.length <= MOST_PLANS;
  if (games.includes(game) && hasPlans && plans.every((plan) => isStrategy(plan?.strategy))) {
    return experiment;
  }
  throw new Refusal("The plan in this address cannot be read. The link may have been cut short.");
}
