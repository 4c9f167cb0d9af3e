// A plan in words: a name that tells it from the others, and all that it bets.

import { counted, dollars } from "../common/words.js";
import { sizeName } from "./amounts.js";
import { progressionName } from "./progression.js";

const MOST_CHANGES = 2;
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

/** Each bet, the progression and the stops, both `brief` and `whole`. */
function partsOf({ bets, progression, stop_win, stop_loss }, betName) {
  const ofBets = bets.map((bet) => {
    const brief = `${betName(bet)} ${sizeName(bet)}`.trim();
    return { brief, whole: conditions(bet) ? `${brief} (${conditions(bet)})` : brief };
  });
  const others = [
    progressionName(progression),
    stop_win && `stop when up ${dollars(stop_win)}`,
    stop_loss && `stop when down ${dollars(stop_loss)}`,
  ];
  return [...ofBets, ...others.filter(Boolean).map((text) => ({ brief: text, whole: text }))];
}

export const inFull = (strategy, betName) =>
  partsOf(strategy, betName).map(({ whole }) => whole).join("; ");

function shortened(texts) {
  const more = texts.length - MOST_CHANGES;
  if (more <= 1) return texts.join(", ");
  return `${texts.slice(0, MOST_CHANGES).join(", ")} and ${more} more`;
}

/** What is new in a strategy, or else what it has lost. Empty if it is as the system has it. */
export function changes(strategy, system, betName) {
  const [now, before] = [strategy, system.strategy].map((each) => partsOf(each, betName));
  const notIn = (parts, others) => parts.filter((p) => !others.some((o) => o.whole === p.whole));
  const isNew = ({ brief }) => !before.some((old) => old.brief === brief);
  const added = notIn(now, before).map((part) => (isNew(part) ? part.brief : part.whole));
  if (added.length) return `but with ${shortened(added)}`;
  const lost = notIn(before, now).map(({ brief }) => brief);
  if (lost.length) return `but without ${shortened(lost)}`;
  const isSame = inFull(strategy, betName) === inFull(system.strategy, betName);
  return isSame ? "" : "but with its bets rearranged";
}

/** `system` is the named system that the plan started as, if any. */
export function planName({ strategy, unit }, system, betName) {
  if (!system) return shortened(partsOf(strategy, betName).map(({ brief }) => brief));
  const scale = unit && `in units of ${dollars(unit)}`;
  return [system.name, scale, changes(strategy, system, betName)].filter(Boolean).join(", ");
}
