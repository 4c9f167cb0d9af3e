// Where hangman's words come from: a built-in list, an uploaded one, or a friend.

import {
  card, checkbox, field, form, hostTable, html, put, submitButton, tableLink, textBox, tick,
  wholeNumber,
} from "../../kit.js";
import { lookUpWordLists } from "./api.js";
import { listChoice } from "./lists.js";
import { uploadCard } from "./upload.js";

const MOST_WORDS = 100;
const MAX_CLUE = 200;

/** A table of one word, at which each friend plays alone. */
function friendCard(livesOption) {
  const word = textBox({ required: true });
  const clue = textBox({ maxlength: MAX_CLUE });
  const result = html("div", { id: "friend-link", role: "status" });

  async function setWord() {
    put(result);
    const entry = { word: word.value, clue: clue.value.trim() || undefined };
    const { id } = await hostTable({
      game: "hangman",
      play: "apart",
      name: "A word for friends",
      options: { word_count: 1, ...livesOption() },
      chance: { mode: "scripted", outcomes: [entry] },
    });
    put(result,
      html("p", {}, "Send this link to as many friends as you like. The word is not in it."),
      tableLink(id),
      html("p", { class: "hint" }, "Open it yourself to see how they do."));
    word.value = clue.value = "";
  }

  return card("Set a word for a friend",
    form({ class: "friend-form" }, setWord,
      field("Secret word", word), field("Clue, if you like", clue),
      submitButton("Make a link", { class: "button" })),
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
