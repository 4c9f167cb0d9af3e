// Hangman's opening form. Its words come from a built-in list, an uploaded one, or a friend.

import { attempt, checkbox, field, html, kept, tick, wholeNumber } from "../../kit.js";
import { lookUpWordLists } from "./api.js";
import { friendCard } from "./friend.js";
import { adoptLinkedList, listChoice } from "./lists.js";
import { uploadCard } from "./upload.js";

const MOST_WORDS = 100;

// What was last chosen on this form, though no game may have been opened with it.
const drafts = kept("hangman");

export async function choices({ options }) {
  await attempt(async () => {
    const linked = await adoptLinkedList();
    if (linked) drafts.set("word_list", linked);
  });
  const optional = (value, attributes) => wholeNumber(value, { required: false, ...attributes });
  const lives = optional(options.lives, { max: 26, placeholder: "None" });
  const wordCount = optional(options.word_count, { max: MOST_WORDS, placeholder: "No end" });
  const firstList = drafts.get("word_list") ?? options.word_list;
  const lists = listChoice(await lookUpWordLists(), firstList, chooseList);
  const uploading = uploadCard(lists);
  const clues = checkbox(options.clues ?? Boolean(lists.upload()));
  const accents = checkbox((drafts.get("accents") ?? options.accents) === "exact");
  const number = (input) => input.valueAsNumber || undefined;
  let isCountTyped = false;
  let areCluesChosen = false;

  /** Someone's own list is usually played through once, with its clues. */
  function suggest(upload) {
    if (!areCluesChosen) clues.checked = Boolean(upload);
    if (!isCountTyped) wordCount.value = upload?.size <= MOST_WORDS ? upload.size : "";
  }

  function chooseList(upload) {
    drafts.set("word_list", lists.element.value);
    suggest(upload);
  }

  async function body() {
    await uploading.finished();
    // Setting `clues` at all would keep a win off the leaderboard, so the default is left out.
    const isUsual = clues.checked === Boolean(lists.upload());
    return {
      options: {
        word_list: lists.take(),
        word_count: number(wordCount),
        clues: isUsual ? undefined : clues.checked,
        lives: number(lives),
        accents: accents.checked ? "exact" : undefined,
      },
    };
  }

  if (lists.element.value !== options.word_list) suggest(lists.upload());
  wordCount.addEventListener("input", () => (isCountTyped = true));
  clues.addEventListener("change", () => (areCluesChosen = true));
  accents.addEventListener("change", () =>
    drafts.set("accents", accents.checked ? "exact" : "ignored"));
  return {
    fields: [
      html("div", { class: "list-choice" }, field("Word list", lists.element), lists.erase),
      lists.link,
      field("Lives", lives, "With lives, only wrong guesses cost a turn."),
      field("Words in a game", wordCount),
      tick("Show clues, where the list has them", clues),
      tick("Accents count", accents, "“papa” then does not solve “papá”."),
    ],
    body,
    about: lists.title,
    beside: [uploading.element, friendCard()],
  };
}
