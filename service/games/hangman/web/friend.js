// Setting a word for friends: a table of one word, at which each of them plays alone.

import {
  card, checkbox, field, form, hostTable, html, put, submitButton, tableLink, textBox, tick,
  wholeNumber,
} from "../../kit.js";
import { languageChoice, likelyLanguage } from "./languages.js";

const MAX_CLUE = 200;

export function friendCard() {
  const word = textBox({ required: true, oninput: suggestLanguage });
  const clue = textBox({ maxlength: MAX_CLUE });
  const language = languageChoice();
  const lives = wholeNumber(null, { required: false, max: 26, placeholder: "Every guess costs a turn" });
  const accents = checkbox(false);
  const result = html("div", { id: "friend-link", role: "status" });
  let isLanguageChosen = false;

  function suggestLanguage() {
    if (!isLanguageChosen) language.value = likelyLanguage(word.value);
  }

  async function setWord() {
    put(result);
    const entry = { word: word.value, clue: clue.value.trim() || undefined };
    const table = await hostTable({
      game: "hangman",
      play: "apart",
      name: "A word for friends",
      options: {
        word_count: 1,
        language: language.value || undefined,
        lives: lives.valueAsNumber || undefined,
        accents: accents.checked ? "exact" : undefined,
      },
      chance: { mode: "scripted", outcomes: [entry] },
    });
    put(result,
      html("p", {}, "Send this link to as many friends as you like. The word is not in it."),
      tableLink(table),
      // The link may have another address than this page, where this browser would not be the host.
      html("a", { href: `#table/${table.id}` }, "See how they do"));
    word.value = clue.value = "";
  }

  language.addEventListener("change", () => (isLanguageChosen = true));
  return card("Set a word for a friend",
    form({ class: "friend-form" }, setWord,
      field("Secret word", word),
      field("Clue, if you like", clue, "If the word is in it, your friends see a blank there."),
      field("Its alphabet", language, "Your friends get its letters as keys."),
      field("Wrong guesses that end the game", lives),
      tick("Friends must get the accents right", accents),
      submitButton("Make a link", { class: "button" })),
    result);
}
