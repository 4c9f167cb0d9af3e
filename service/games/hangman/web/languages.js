// The choice of a language, which decides the keys and which letters are one guess.

import { languageName, select } from "../../kit.js";

const LANGUAGES = "ar cs da de el en es fi fr he it ko nl no pl pt ru sv tr uk".split(" ");
// The first that matches wins, so the letters that only Ukrainian has come before Russian.
const BY_SCRIPT = {
  el: /\p{Script=Greek}/u,
  he: /\p{Script=Hebrew}/u,
  ar: /\p{Script=Arabic}/u,
  ko: /\p{Script=Hangul}/u,
  uk: /[ґєії]/iu,
  ru: /\p{Script=Cyrillic}/u,
};

export function languageChoice() {
  const named = LANGUAGES.map((code) => [code, languageName(code)]);
  named.sort(([, a], [, b]) => a.localeCompare(b));
  return select({ "": "Not set", ...Object.fromEntries(named) });
}

/** The language that a word's letters suggest, or "" if they are Latin or unknown. */
export function likelyLanguage(word) {
  return Object.keys(BY_SCRIPT).find((code) => BY_SCRIPT[code].test(word)) ?? "";
}
