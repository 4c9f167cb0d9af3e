// Uploading a list, and the choices that read the same file again.

import { attempt, card, field, html, put, Refusal, select, textBox } from "../../kit.js";
import { uploadWordList } from "./api.js";
import { fileGrid } from "./grid.js";
import { languageChoice } from "./languages.js";
import { report } from "./report.js";

const MAX_NAME = 40;
const MAX_SEPARATOR = 10;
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
const HOW_TO_POINT =
  "This is the top of your file. Choose the columns of the words and the clues, and the row " +
  "where they start.";
const NOT_READ = "The file could not be read in this way, so the word list above has not changed.";
// What to do, by the parameter that the server asks for.
const QUESTIONS = {
  word_column:
    "Which column has the words? Press Words above it, and Clues above their clues. If every " +
    "cell is a word, set Columns to “All words”.",
  language: "Which language is the list in? The file’s letters cannot be read until you choose it.",
  encoding: "Which alphabet are the clues in? They cannot be read until you choose the Encoding.",
};

/** `lists` is told to `add` each reading, and to `discard` the one that it replaces. */
export function uploadCard(lists) {
  const picker = html("input", { type: "file", onchange: choose });
  const how = {
    language: languageChoice(),
    columns: select(COLUMNS),
    encoding: select(ENCODINGS),
    separator: textBox({ maxlength: MAX_SEPARATOR, placeholder: "Work it out" }),
  };
  const shown = html("div", { id: "upload-file" });
  const found = html("div", { id: "upload-report", role: "status" });
  const element = card("Bring your own list",
    field("A text, CSV, Excel or JSON file", picker,
      "A word or phrase on each line, with or without a clue beside it."),
    html("div", { class: "fields reading", onchange: changeHow },
      field("Language", how.language), field("Columns", how.columns),
      field("Encoding", how.encoding), field("Separator", how.separator)),
    html("div", { class: "upload-outcome" }, shown, found));
  /** The file in hand: its { name, content, sheets }, what is `pointed` at, and its `list`. */
  let file = null;
  let reading = null;
  /** What the file in hand is waiting to be told, and the list that was chosen meanwhile. */
  let asked = null;

  function choose() {
    const [chosen] = picker.files;
    if (!chosen) return;
    // A copy, since a browser will not send a file again once it has changed on disk.
    file = { name: chosen.name, content: chosen.arrayBuffer(), pointed: {} };
    // Emptied, so that the same file can be chosen again once it has been mended.
    picker.value = how.separator.value = "";
    put(shown);
    read();
  }

  function changeHow({ target }) {
    if (!file) return;
    const splitsAnew = target === how.columns || target === how.separator;
    if (splitsAnew) Object.assign(file.pointed, { word_column: null, clue_column: null });
    read();
  }

  function point(choice) {
    // Another sheet has its own columns and rows.
    file.pointed = "sheet" in choice ? choice : { ...file.pointed, ...choice };
    if ("word_column" in choice) how.columns.value = "";
    read();
  }

  function showFile(view, isRead) {
    const { sheets, grid } = view;
    const focused = shown.contains(document.activeElement) && document.activeElement.id;
    const scrolled = shown.querySelector(".scrolls")?.scrollLeft;
    const onchange = ({ target }) => point({ sheet: Number(target.value) });
    const numbered = Object.fromEntries((sheets ?? []).map((name, at) => [at + 1, name]));
    put(shown,
      sheets?.length > 1 &&
        field("Sheet", select(numbered, file.pointed.sheet ?? 1, { id: "sheet", onchange })),
      grid.length > 0 &&
        [html("p", { class: "hint" }, HOW_TO_POINT), fileGrid(view, isRead, point)]);
    shown.querySelector(".scrolls")?.scrollTo(scrolled, 0);
    if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
    file.sheets = sheets;
  }

  async function send({ name, content, sheets, pointed }) {
    const title = pointed.sheet ? `${sheets[pointed.sheet - 1]} in ${name}` : name;
    const query = { ...pointed, name: [...title].slice(0, MAX_NAME).join("") };
    for (const [choice, { value }] of Object.entries(how)) query[choice] = value;
    return uploadWordList(new File([await content], name), query);
  }

  /** A reading that a later choice has overtaken is not shown, and not kept. */
  async function upload(isLatest) {
    if (!isLatest()) return;
    const sent = file;
    let list;
    try {
      list = await send(sent);
    } catch (error) {
      if (!isLatest()) return;
      if (error.values?.grid) showFile(error.values, false);
      const { parameter, reason } = error.problem?.errors?.[0] ?? {};
      if (reason === "missing" && parameter in QUESTIONS) {
        asked = { question: QUESTIONS[parameter], list: lists.element.value };
        return put(found, html("ul", { class: "warnings" }, html("li", {}, asked.question)));
      }
      put(found, html("p", { class: "problems" }, NOT_READ));
      throw error;
    }
    if (!isLatest()) return lists.discard(list);
    const replaced = sent.list;
    sent.list = list;
    showFile(list, true);
    put(found, report(list));
    lists.add(list);
    if (replaced) await lists.discard(replaced);
  }

  /** One reading at a time, so that the last choice is the one that stands. */
  function read() {
    const next = () => upload(() => reading === mine);
    const mine = (reading ?? Promise.resolve()).then(next, next);
    reading = mine;
    asked = null;
    element.ariaBusy = "true";
    put(found, html("p", { class: "hint" }, "Reading…"));
    attempt(() => mine.finally(() => {
      if (reading === mine) reading = element.ariaBusy = null;
    }));
  }

  /** Waits until no file is being read. It throws if one that was has been refused. */
  async function finished() {
    const notRead = (why) => new Refusal(`Your file was not read, so nothing was started. ${why}`);
    while (reading) {
      await reading.catch((error) => {
        throw notRead(error.message);
      });
    }
    // Only once, since someone may have given up on their file.
    const { question, list } = asked ?? {};
    asked = null;
    if (list === lists.element.value) throw notRead(question);
  }

  element.classList.add("upload");
  return { element, finished };
}
