// The keys on the screen: the language's own, or else a to z.

import { button, enable, html, withArrowKeys } from "../../kit.js";
import { directionOf } from "./word.js";

const A_TO_Z = [..."abcdefghijklmnopqrstuvwxyz"];
// For accents that count, when no language says which there are.
const ACCENTED = [..."áàâäãåçéèêëíìîïñóòôöõøúùûü"];

/** A language with no alphabet of keys, such as Korean, is played from the text box. */
export function keyboard({ language, accents }, alphabet, onLetter) {
  const latin = accents === "exact" ? [...A_TO_Z, ...ACCENTED] : A_TO_Z;
  const letters = alphabet ?? (language ? [] : latin);
  const keys = letters.map((letter) => button({ class: "key" }, () => onLetter(letter), letter));
  const element = html("div",
    {
      class: "keyboard",
      role: "group",
      "aria-label": "Letters",
      lang: language,
      dir: directionOf(letters.join()),
      hidden: keys.length === 0,
    },
    keys);

  function show({ guessed, wrong }, canGuess) {
    for (const key of keys) {
      const letter = key.textContent;
      const verdict = wrong.includes(letter) ? "wrong" : guessed.includes(letter) ? "right" : "";
      key.dataset.verdict = verdict;
      key.ariaLabel = verdict ? `${letter}, ${verdict}` : letter;
      enable(key, canGuess && !verdict);
    }
  }

  return { element: withArrowKeys(element), first: keys[0], show };
}
