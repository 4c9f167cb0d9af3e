// Where hangman's words come from: a built-in list, an uploaded one, or a friend.

import { lookUpWordLists, openSession } from "../../common/api.js";
import {
  button, checkbox, copy, field, form, submitButton, tick, wholeNumber,
} from "../../common/controls.js";
import { card, html, put } from "../../common/dom.js";
import { listChoice } from "./lists.js";
import { uploadCard } from "./upload.js";

const MOST_WORDS = 100;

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
  const optional = (value, attributes) => wholeNumber(value, { required: false, ...attributes });
  const lives = optional(options.lives, { max: 26, placeholder: "None" });
  const wordCount = optional(options.word_count, { max: MOST_WORDS, placeholder: "No end" });
  const lists = listChoice(await lookUpWordLists(), options.word_list, suggest);
  const clues = checkbox(options.clues ?? Boolean(lists.upload()));
  const number = (input) => input.valueAsNumber || undefined;
  const livesOption = () => ({ lives: number(lives) });
  let isCountTyped = false;

  /** Someone's own list is usually played through once, with its clues. */
  function suggest(upload) {
    clues.checked = Boolean(upload);
    if (!isCountTyped) wordCount.value = upload?.size <= MOST_WORDS ? upload.size : "";
  }

  function body() {
    // Setting `clues` at all would keep a win off the leaderboard, so the default is left out.
    const isUsual = clues.checked === Boolean(lists.upload());
    return {
      options: {
        word_list: lists.element.value,
        word_count: number(wordCount),
        clues: isUsual ? undefined : clues.checked,
        ...livesOption(),
      },
    };
  }

  wordCount.addEventListener("input", () => (isCountTyped = true));
  return {
    fields: [
      html("div", { class: "list-choice" }, field("Word list", lists.element), lists.erase),
      field("Lives", lives, "With lives, only wrong guesses cost a turn."),
      field("Words in a game", wordCount),
      tick("Show clues, where the list has them", clues),
    ],
    body,
    beside: [uploadCard(lists), friendCard(livesOption)],
  };
}
