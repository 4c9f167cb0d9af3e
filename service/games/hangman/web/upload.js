// Uploading a list: how the file was read, and the choices that read it again.

import { attempt, card, counted, field, html, languageName, put, select } from "../../kit.js";
import { deleteWordList, uploadWordList } from "./api.js";

const MAX_NAME = 40;
const LANGUAGES = "ar cs da de el en es fi fr he it ko nl no pl pt ru sv tr uk".split(" ");
const COLUMNS = { "": "Work it out", words: "All words", clues: "Word, then clue" };
const ENCODINGS = {
  "": "Work it out",
  "utf-8": "UTF-8",
  "utf-16": "UTF-16",
  "windows-1252": "Western (Windows)",
  "mac-roman": "Western (Mac)",
  "windows-1250": "Central European",
  "windows-1251": "Cyrillic",
  "windows-1253": "Greek",
  "windows-1254": "Turkish",
  "windows-1255": "Hebrew",
  "windows-1256": "Arabic",
  cp949: "Korean",
};
// The API's own warnings tell a program what to send. These point at the choices on the card.
const WARNINGS = {
  encoding_guessed:
    "The file does not say how its letters are stored. If any look wrong, choose its language or " +
    "its encoding.",
  columns_guessed:
    "The lines have several parts, and no heading says what they are. If the words and clues are " +
    "not as you meant them, choose the columns.",
  language_unset: "Choose the list’s language, so that players get its alphabet as keys.",
  mostly_skipped: "More entries were skipped than kept. Check the columns, language and encoding.",
};

function languageChoice() {
  const named = LANGUAGES.map((code) => [code, languageName(code)]);
  named.sort(([, a], [, b]) => a.localeCompare(b));
  return select({ "": "Not set", ...Object.fromEntries(named) });
}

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

function report(list) {
  const { name, size, skipped, problems, warnings } = list;
  const unlisted = skipped - problems.length;
  return [
    html("p", { role: "status" },
      `“${name}” is ready to play, with ${counted(size, "word", "words")}. `,
      "It is chosen above, for you, for friends or for a class."),
    html("ul", { class: "warnings" },
      warnings.map(({ code, message }) => html("li", {}, WARNINGS[code] ?? message))),
    preview(list),
    skipped > 0 && html("h3", {}, `Skipped ${counted(skipped, "entry", "entries")}`),
    html("ul", { class: "problems" },
      problems.map(({ line, reason }) => html("li", {}, `Line ${line}: ${reason}`)),
      unlisted > 0 && html("li", {}, `and ${unlisted} more`)),
  ];
}

/** `lists` is told to `add` each reading, and to `forget` the one that it replaces. */
export function uploadCard(lists) {
  const picker = html("input", { type: "file", onchange: () => attempt(choose) });
  const how = { language: languageChoice(), columns: select(COLUMNS), encoding: select(ENCODINGS) };
  const found = html("div", { id: "upload-report" });
  let file = null;
  let latest = null;
  let reading = Promise.resolve();

  async function choose() {
    const [chosen] = picker.files;
    if (!chosen) return;
    // A copy, since a browser will not send a file again once it has changed on disk.
    file = new File([await chosen.arrayBuffer()], chosen.name);
    // Emptied, so that the same file can be chosen again once it has been mended.
    picker.value = "";
    await read();
  }

  async function upload() {
    put(found, html("p", { class: "hint" }, "Reading…"));
    const sent = file;
    const name = [...sent.name].slice(0, MAX_NAME).join("");
    const choices = Object.entries(how).map(([choice, { value }]) => [choice, value]);
    const list = await uploadWordList(sent, { name, ...Object.fromEntries(choices) })
      .finally(() => put(found));
    put(found, report(list));
    lists.add(list);
    const replaced = latest?.file === sent && latest.list;
    latest = { file: sent, list };
    if (!replaced) return;
    lists.forget(replaced);
    await deleteWordList(replaced);
  }

  /** One reading at a time, so that the last choice is the one that stands. */
  function read() {
    if (file) reading = reading.then(upload, upload);
    return reading;
  }

  return card("Bring your own list",
    field("A text, CSV, Excel or JSON file", picker,
      "A word or phrase on each line, with or without a clue beside it."),
    html("div", { class: "fields reading", onchange: () => attempt(read) },
      field("Language", how.language), field("Columns", how.columns),
      field("Encoding", how.encoding)),
    found);
}
