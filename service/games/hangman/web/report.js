// What came of an upload: the list as it was read, the doubts, and the lines that were left out.

import { counted, html } from "../../kit.js";

// The API's own warnings tell a program what to send. These point at the choices on the card.
const WARNINGS = {
  encoding_guessed:
    "The file does not say how its letters are stored. If any look wrong, choose its language or " +
    "its encoding.",
  columns_guessed:
    "No heading says which column holds the words and which the clues. If they are not as you " +
    "meant them, point at their columns.",
  language_unset: "Choose the list’s language, so that players get its alphabet as keys.",
  mostly_skipped: "More entries were skipped than kept. Check the columns, language and encoding.",
};

function preview({ preview: entries, size, language }) {
  const hasClues = entries.some(({ clue }) => clue);
  const title = `The ${size > entries.length ? `first ${entries.length}` : "list"}, as read`;
  return [
    html("h3", {}, title),
    html("ul", { id: "preview", class: hasClues ? "with-clues" : "settled" },
      entries.map(({ word, clue }) =>
        html("li", { class: !hasClues && "tag" },
          html("bdi", { lang: language }, word),
          clue && [" ", html("bdi", { class: "hint" }, clue)]))),
  ];
}

export function report(list) {
  const { name, size, skipped, problems, warnings } = list;
  const heading = skipped ? `Skipped ${counted(skipped, "entry", "entries")}` : "Notes";
  const unlisted = skipped - problems.length;
  return [
    html("p", {},
      `“${name}” is ready to play, with ${counted(size, "word", "words")}. `,
      "It is chosen above, for you, for friends or for a class."),
    html("ul", { class: "warnings" },
      warnings.map(({ code, message }) => html("li", {}, WARNINGS[code] ?? message))),
    preview(list),
    problems.length > 0 && html("h3", {}, heading),
    html("ul", { class: "problems" },
      problems.map(({ line, reason }) => html("li", {}, `Line ${line}: ${reason}`)),
      unlisted > 0 && html("li", {}, `and ${unlisted} more`)),
  ];
}
