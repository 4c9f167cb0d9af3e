// Where hangman's words come from: a built-in list, an uploaded one, or a friend.

import { lookUpWordLists, openSession, uploadWordList } from "../../common/api.js";
import {
  button, copy, field, form, option, submitButton, wholeNumber,
} from "../../common/controls.js";
import { card, html, put } from "../../common/dom.js";
import { attempt } from "../../common/banners.js";
import { counted } from "../../common/words.js";

const MAX_NAME = 40;

function listOption({ id, name, size }) {
  return option(id, `${name} (${counted(size, "word", "words")})`);
}

function uploadReport({ name, size, skipped, problems }) {
  const unlisted = skipped - problems.length;
  return [
    html("p", {},
      `“${name}” is ready to play, with ${counted(size, "word", "words")}.`,
      skipped > 0 && ` Skipped ${counted(skipped, "entry", "entries")}:`),
    html("ul", { class: "problems" },
      problems.map(({ line, reason }) => html("li", {}, `Line ${line}: ${reason}`)),
      unlisted > 0 && html("li", {}, `and ${unlisted} more`)),
  ];
}

function uploadCard(onUploaded) {
  const picker = html("input", { type: "file", onchange: () => attempt(upload) });
  const report = html("div", { id: "upload-report", role: "status" });

  async function upload() {
    const [file] = picker.files;
    if (!file) return;
    put(report);
    const name = [...file.name].slice(0, MAX_NAME).join("");
    // Emptied, so that the same file can be chosen again once it has been mended.
    const list = await uploadWordList(file, { name }).finally(() => (picker.value = ""));
    put(report, uploadReport(list));
    onUploaded(list);
  }

  return card("Bring your own list",
    field("A text or CSV file", picker, "One word or phrase a line, in any script."), report);
}

function friendCard(livesOption) {
  const word = html("input", {
    required: true,
    dir: "auto",
    autocomplete: "off",
    spellcheck: "false",
  });
  const result = html("div", { class: "friend-link", role: "status" });

  async function setWord() {
    put(result);
    const chance = { mode: "scripted", outcomes: [word.value] };
    const session = await openSession("hangman", { options: livesOption(), chance });
    const { href } = new URL(`#hangman/${session.id}`, location.href);
    const link = html("a", { id: "friend-link", href }, href);
    const copyButton = button({ class: "button small" }, () => copy(link, copyButton), "Copy");
    put(result, html("p", {}, "Send this link. The word is not in it."), link, copyButton);
    word.value = "";
  }

  return card("Set a word for a friend",
    form({ class: "guessing" }, setWord,
      field("Secret word", word), submitButton("Make a link", { class: "button" })),
    result);
}

export async function choices({ options }) {
  const lists = html("select", {}, (await lookUpWordLists()).map(listOption));
  const lives = wholeNumber(options.lives, { required: false, placeholder: "None" });
  const livesOption = () => (lives.value ? { lives: lives.valueAsNumber } : {});
  lists.value = options.word_list;
  lists.selectedIndex = Math.max(lists.selectedIndex, 0);

  function choose(list) {
    lists.append(listOption(list));
    lists.value = list.id;
  }

  return {
    fields: [
      field("Word list", lists),
      field("Lives", lives, "With lives, only wrong guesses cost a turn."),
    ],
    body: () => ({ options: { word_list: lists.value, ...livesOption() } }),
    beside: [uploadCard(choose), friendCard(livesOption)],
  };
}
