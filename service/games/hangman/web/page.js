// Hangman: guesses come from the keys on the screen, the real keyboard, or the text box.

import {
  attempt, card, counted, field, form, html, languageName, moveButton, onTyping, put, submitButton,
  textBox,
} from "../../kit.js";
import { gallows } from "./gallows.js";
import { keyboard } from "./keyboard.js";
import { wordTiles } from "./word.js";

export { choices } from "./choices.js";

const LETTER = /[\p{L}\p{M}]/u;
const OUTCOMES = { won: "win", lost: "lose" };
const SIGNS = { win: "✓ ", lose: "✗ " };

export const styles = "page.css";
export const blurb = "Our words, your own list, or one set for a friend.";
export const ranksWords = true;
export const wording = {
  win: "word",
  wins: "words",
  lost: "missed",
  outcomes: "words",
  unchecked: "That the seeds give the words. The command below checks that, for a built-in list.",
};
export const together = { seedServes: "this word", asMoves };
export const tags = ({ lives, language, accents }) => [
  language && languageName(language),
  accents === "exact" && "Accents count",
  lives && counted(lives, "life", "lives"),
];

export function emblem() {
  const drawing = gallows();
  drawing.show({ turns: 11, turns_left: 2, round: "playing" });
  return drawing.element;
}

/** The words that a shared table has finished, in the form of moves. */
function asMoves(events) {
  const endings = events.filter(({ state }, at) => state.word && !events[at - 1]?.state.word);
  return endings.map(({ kind, state: { word, round } }) =>
    ({ word, outcome: kind === "closed" ? null : OUTCOMES[round] }));
}

/** Each word that is over. The quit move has the last, with no `outcome` if it does not count. */
function finishedWords(moves) {
  return moves
    .map((move) => ({ word: move.result?.word ?? move.word, outcome: move.outcome }))
    .filter(({ word }) => word);
}

function wordTags(words) {
  return words.map(({ word, outcome }) =>
    html("li", { class: "tag", "data-outcome": outcome },
      SIGNS[outcome], html("bdi", {}, word), !outcome && " (not counted)"));
}

function endOfList(playAgain) {
  const score = html("p");
  const words = html("ul", { class: "settled" });
  const element = html("section", { id: "end-of-list", class: "card", hidden: true, tabindex: -1 },
    html("h2", {}, "That was the last word"), score, words,
    playAgain && moveButton({ class: "button primary" }, playAgain, "Play again"));

  function show(found, all, finished) {
    score.textContent = `You found ${found} of ${counted(all, "word", "words")}.`;
    put(words, wordTags(finished));
  }

  return { element, show };
}

export function table({ options, state: first, isShared, length, play, playAgain, signal }) {
  const { language, lives, word_count, accents } = options;
  const drawing = gallows();
  const word = wordTiles(language);
  const keys = keyboard(options, first.keys, guessLetter);
  const ending = endOfList(playAgain);
  const clue = html("p", { id: "clue", dir: "auto" });
  const turns = html("p", { id: "turns" });
  // A phone has no room for the header's tags, and this is the one rule that nothing else shows.
  const rule = accents === "exact" && html("p", { id: "accents" }, "Accents count in this game.");
  const progress = html("p", { id: "words-left" });
  const wrong = html("ul", { class: "settled", "aria-label": "Wrong guesses" });
  const finished = html("ul", { id: "finished-words", class: "settled" });
  const typed = textBox({ required: true, autocapitalize: "none", lang: language });
  const next = moveButton({ class: "button primary", hidden: true }, nextWord, "Next word");
  const guessing = form({ class: "one-field guessing" }, guessTyped,
    field("The word, or any letter", typed), submitButton("Guess"));
  const element = html("div", { class: "hangman-table" },
    html("div", { class: "scene" },
      drawing.element,
      html("div", { class: "puzzle" }, progress, clue, word.element, turns, rule, wrong)),
    ending.element, keys.element, guessing, next);
  let session = null;

  const can = (action) => session.actions.includes(action);

  /** Typing can outrun the network, so whether a guess is still wanted is decided in its turn. */
  function guessLetter(guess) {
    const isWanted = () => can("guesses") && !session.state.guessed.includes(guess);
    return play("guesses", () => isWanted() && { guess });
  }

  async function guessTyped() {
    const guess = typed.value;
    await play("guesses", () => can("guesses") && { guess });
    if (typed.value === guess) typed.value = "";
  }

  async function nextWord() {
    try {
      await play("words");
    } catch (error) {
      // A script with no `word_count` gives no warning of its end.
      if (error.code !== "script_exhausted" || !playAgain) throw error;
      await playAgain();
    }
  }

  function showCounts({ turns: all, turns_left, words_left }) {
    const [one, many] = lives ? ["life", "lives"] : ["turn", "turns"];
    turns.textContent = `${counted(turns_left, one, many)} left of ${all}`;
    progress.hidden = words_left == null || word_count === 1;
    const toCome = words_left && counted(words_left, "word", "words");
    progress.textContent = toCome ? `${toCome} to come` : "Last word";
  }

  /** Follows the game, but leaves alone a focus that is outside it, as in a host's controls. */
  function moveFocus() {
    const focused = document.activeElement;
    if (!element.contains(focused) && !focused.matches("body, h1")) return;
    if (!ending.element.hidden) ending.element.focus();
    // Someone else may have moved the game on, under an Enter that was meant for another control.
    else if (isShared) word.element.focus({ preventScroll: true });
    else (can("guesses") ? (keys.first ?? typed) : next).focus({ preventScroll: true });
  }

  function show(latest, moves) {
    const hasTurned = session !== null && session.state.round !== latest.state.round;
    session = latest;
    const { state } = session;
    const words = finishedWords(moves);
    const isListOver = state.words_left === 0 && state.round !== "playing";
    drawing.show(state);
    word.show(state);
    keys.show(state, can("guesses"));
    showCounts(state);
    clue.hidden = !state.clue;
    clue.textContent = state.clue;
    put(wrong, state.wrong.map((guess) =>
      html("li", { class: "tag", "data-outcome": "lose" }, guess)));
    put(finished, wordTags(words),
      words.length === 0 && html("li", { class: "hint" }, "None finished yet."));
    // A shared table's words are everyone's, and the page has only the latest of them.
    ending.show(session.wins, length ?? words.length, isShared ? [] : words);
    ending.element.hidden = !isListOver || session.status === "ended";
    element.classList.toggle("list-over", isListOver);
    guessing.hidden = !can("guesses");
    next.hidden = !can("words") || isListOver;
    if (hasTurned) moveFocus();
  }

  onTyping(signal, (sign) => {
    if (LETTER.test(sign)) attempt(() => guessLetter(sign.toLocaleLowerCase(language ?? "en")));
  });
  return { element, aside: card(isShared ? "Latest words" : "Your words", finished), show };
}
