// A plan in words: a name that tells it from the others, and all that it bets.

import { counted, dollars } from "../common/words.js";
import { sizeName } from "./amounts.js";
import { progressionName } from "./progression.js";

const MOST_BETS = 2;
const FLAT = "no progression";
const POINTS = { on: "with a point on", off: "on a come-out" };

/** The conditions on a bet that its row has no field for. They can be changed in the JSON. */
export function fineprint({ when, working }) {
  const { min_hits, max_hits, fewer_than } = when ?? {};
  const hits = (count) => counted(count, "hit", "hits");
  return [
    min_hits > 0 && `from ${hits(min_hits)}`,
    max_hits != null && `up to ${hits(max_hits)}`,
    fewer_than && `while fewer than ${fewer_than} are up`,
    working != null && `${working ? "working" : "off"} on come-outs`,
  ].filter(Boolean);
}

function conditions(bet) {
  const point = bet.when?.point;
  const time = Array.isArray(point) ? `with the point on ${point.join(", ")}` : POINTS[point];
  return [time, ...fineprint(bet)].filter(Boolean).join(", ");
}

/**
 * Each bet, and then the progression and the stops. A part is written both `brief` and `whole`, and
 * an edit leaves it with the same `key`.
 */
function partsOf({ bets, progression, stop_win, stop_loss }, betName) {
  const ofBets = bets.map((bet) => {
    const brief = `${betName(bet)} ${sizeName(bet)}`.trim();
    const whole = conditions(bet) ? `${brief} (${conditions(bet)})` : brief;
    return { key: betName(bet), brief, whole, isBet: true };
  });
  const others = Object.entries({
    progression: progressionName(progression) ?? FLAT,
    stop_win: stop_win && `stop when up ${dollars(stop_win)}`,
    stop_loss: stop_loss && `stop when down ${dollars(stop_loss)}`,
  }).map(([key, text]) => ({ key, brief: text, whole: text, isBet: false }));
  return [...ofBets, ...others.filter(({ brief }) => brief)];
}

/** That a plan has no progression goes without saying, unless that is a change. */
const worthSaying = (strategy, betName) =>
  partsOf(strategy, betName).filter(({ brief }) => brief !== FLAT);

export const inFull = (strategy, betName) =>
  worthSaying(strategy, betName).map(({ whole }) => whole).join("; ");

/** A long list of bets is cut short. The progression and the stops are always named. */
function listed(parts) {
  const texts = (areBets) => parts.filter(({ isBet }) => isBet === areBets).map((p) => p.brief);
  const bets = texts(true);
  const more = bets.length - MOST_BETS;
  if (more > 1) bets.splice(MOST_BETS, more, `${more} more bets`);
  return [...bets, ...texts(false)].join(", ");
}

/** The parts that are left once each of `others` has taken away one with the same `field`. */
function without(parts, others, field) {
  const left = [...parts];
  for (const other of others) {
    const index = left.findIndex((part) => part[field] === other[field]);
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

/** What is new in a strategy, and what it has lost. Empty if it is as the system has it. */
export function changes(strategy, system, betName) {
  const [now, before] = [strategy, system.strategy].map((each) => partsOf(each, betName));
  const isNew = ({ brief }) => !before.some((old) => old.brief === brief);
  const added = without(now, before, "whole")
    .map((part) => (isNew(part) ? part : { ...part, brief: part.whole }));
  const lost = without(without(before, now, "whole"), added, "key");
  const said = [added.length && `with ${listed(added)}`, lost.length && `without ${listed(lost)}`];
  if (said.some(Boolean)) return `but ${said.filter(Boolean).join(", and ")}`;
  const isSame = inFull(strategy, betName) === inFull(system.strategy, betName);
  return isSame ? "" : "but with its bets rearranged";
}

/** `system` is the named system that the plan started as, if any. */
export function planName({ strategy, unit }, system, betName) {
  if (!system) return listed(worthSaying(strategy, betName));
  const scale = unit && `in units of ${dollars(unit)}`;
  return [system.name, scale, changes(strategy, system, betName)].filter(Boolean).join(", ");
}
