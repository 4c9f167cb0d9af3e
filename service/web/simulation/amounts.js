// A bet's size as it is typed: an amount, a ladder of amounts, or for odds a multiple.

import { dollars } from "../common/words.js";

export const FORMS =
  "An amount such as 12 is the same bet every time. A ladder such as 12, 24, 48 moves up one " +
  "step when the bet wins, and goes back to the first step when it loses. For odds, 2x means " +
  "twice the bet that they back, and max means the most that the table allows.";

const WHOLE = "Type a whole amount, such as 10.";
const ANY_FORM = "Type a whole amount such as 10, a ladder such as 10, 20, or for odds 2x or max.";
// No step of a ladder starts with 0, so the commas in such a number can only mark thousands.
const ROUND_THOUSANDS = /^[1-9]\d{0,2}(?=.*,0)(,\d{3})+$/;
const MAYBE_THOUSANDS = /^[1-9]\d{0,2}(,\d{3})+$/;

const withoutCommas = (text) => text.replaceAll(",", "");

export function sizeText({ amount = null, amounts = null, times = null }) {
  if (times) return times === "max" ? times : `${times}x`;
  return Array.isArray(amounts) ? amounts.join(", ") : String(amount ?? "");
}

/** A size in few words, as part of a plan's name. */
export function sizeName({ amount = null, amounts = null, times = null, repeat = false }) {
  if (times) return sizeText({ times });
  if (!Array.isArray(amounts)) return amount ? dollars(amount) : "";
  return amounts.map(dollars).join(" → ") + (repeat ? " repeating" : "");
}

/** Gives the bet's `size`, or else a `fault`. A `caution` says what else the text might mean. */
export function readSize(typed, canReact) {
  const text = typed.toLowerCase().replaceAll("$", "").trim();
  if (canReact && text === "max") return { size: { times: text } };
  if (canReact && /^[1-9]\d* ?[x×]$/.test(text)) return { size: { times: parseInt(text) } };
  if (!/^\d[\d, ]*$/.test(text)) return { fault: canReact ? ANY_FORM : WHOLE };

  const words = text.split(/,? +|,$/).filter(Boolean);
  const steps = words.flatMap((word) =>
    ROUND_THOUSANDS.test(word) ? withoutCommas(word) : word.split(",").filter(Boolean));
  const unsure = words.find((word) => MAYBE_THOUSANDS.test(word) && !ROUND_THOUSANDS.test(word));
  const caution = unsure && `If you meant $${unsure}, type ${withoutCommas(unsure)}.`;
  if (steps.some((step) => Number(step) === 0) && !text.includes(",")) {
    return { fault: "The smallest amount is 1." };
  }
  if (steps.length === 1) return { size: { amount: Number(steps[0]) } };
  if (!canReact) {
    const advice = caution ?? "To change the stake as you go, choose a progression.";
    return { fault: `This game takes one amount, and no ladder. ${advice}` };
  }
  if (steps.some((step) => step.startsWith("0"))) {
    return { fault: "Commas separate the steps of a ladder. Type no comma inside a number." };
  }
  return { size: { amounts: steps.map(Number) }, caution };
}

/** How a size will be played, in a sentence. */
export function reading({ type, amount, amounts, times, repeat }) {
  if (times === "max") return "Read as the most odds that the table allows.";
  if (times) {
    const multiple = `${times} times the bet that they back`;
    return `Read as odds ${type.startsWith("dont_") ? "that would win" : "of"} ${multiple}.`;
  }
  if (!Array.isArray(amounts)) return `Read as one bet of ${dollars(amount)}.`;
  const then = repeat ? "starts again" : "stays there";
  return `Read as a ladder: ${sizeName({ amounts })}. After a win on the last step, it ${then}.`;
}
