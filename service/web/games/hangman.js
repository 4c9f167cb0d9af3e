// Hangman: guesses come from the keys on the screen, the real keyboard, or the text box.

import { withArrowKeys } from "../common/arrows.js";
import { attempt } from "../common/banners.js";
import { button, enable, field, form, moveButton, submitButton } from "../common/controls.js";
import { card, html, put, setVars } from "../common/dom.js";
import { onLetters } from "../common/presses.js";
import { counted } from "../common/words.js";
import { gallows } from "../pieces/gallows.js";

export { choices } from "./hangman/choices.js";

const ALPHABET = [..."abcdefghijklmnopqrstuvwxyz"];

export const id = "hangman";
export const blurb = "Our words, your own list, or one set for a friend.";
export const tags = ({ lives }) => [lives && counted(lives, "life", "lives")];

export function emblem() {
  const drawing = gallows();
  drawing.show({ turns: 11, turns_left: 2, round: "playing" });
  return drawing.element;
}

/** The word as tiles, grouped so that a phrase breaks at its spaces. */
function tiles({ masked, word }) {
  const answer = [...(word ?? "")];
  const groups = [[]];
  [...masked].forEach((sign, at) => {
    if (sign === " ") return groups.push([]);
    const kind = sign !== "_" ? "found" : word ? "missed" : "blank";
    groups.at(-1).push(html("span", { class: `tile ${kind}` }, sign === "_" ? answer[at] : sign));
  });
  return groups.map((group) => html("span", { class: "tiles" }, group));
}

function finishedWords(moves) {
  const endings = moves.filter((move) => move.result?.word);
  if (endings.length === 0) return html("li", { class: "hint" }, "None finished yet.");
  return endings.map(({ result, outcome }) =>
    html("li", { class: "tag", "data-outcome": outcome },
      `${outcome === "win" ? "✓" : "✗"} ${result.word}`));
}

export function table({ options, play, playAgain, signal }) {
  const drawing = gallows();
  const word = html("div", { id: "word", role: "img", dir: "auto" });
  const turns = html("p", { id: "turns" });
  const wrong = html("ul", { class: "settled", "aria-label": "Wrong guesses" });
  const finished = html("ul", { id: "finished-words", class: "settled" });
  const keys = ALPHABET.map((letter) =>
    button({ class: "key" }, () => guessLetter(letter), letter));
  const typed = html("input", {
    required: true,
    placeholder: "in any script",
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
  });
  const next = moveButton({ class: "button primary" }, nextWord, "Next word");
  const guessing = form({ class: "guessing" }, guessTyped,
    field("The word, or any letter", typed), submitButton("Guess"));
  const element = html("div", { class: "hangman-table" },
    html("div", { class: "scene" },
      drawing.element, html("div", { class: "puzzle" }, word, turns, wrong)),
    withArrowKeys(html("div", { class: "keyboard", role: "group", "aria-label": "Letters" }, keys)),
    guessing, next);
  let session = null;

  /** Typing can outrun the network, so whether a guess is still wanted is decided in its turn. */
  function guess(text, isWanted = () => true) {
    return play("guesses", () => session.actions.includes("guesses") && isWanted() && { guess: text });
  }

  function guessLetter(letter) {
    return guess(letter, () => !session.state.guessed.includes(letter));
  }

  async function guessTyped() {
    const text = typed.value;
    await guess(text);
    if (typed.value === text) typed.value = "";
  }

  async function nextWord() {
    try {
      await play("words", {});
    } catch (error) {
      // A word set by a friend is the only one in its session.
      if (error.code !== "script_exhausted") throw error;
      await playAgain();
    }
  }

  function showWord(state) {
    const longest = Math.max(...state.masked.split(" ").map((part) => [...part].length));
    put(word, tiles(state));
    setVars(word, { letters: longest });
    word.dataset.round = state.round;
    word.ariaLabel = state.word ?? [...state.masked].join(" ").replaceAll("_", "blank");
  }

  function showKeys({ guessed, wrong }, canGuess) {
    for (const key of keys) {
      const letter = key.textContent;
      const verdict = wrong.includes(letter) ? "wrong" : guessed.includes(letter) ? "right" : "";
      key.dataset.verdict = verdict;
      key.ariaLabel = verdict ? `${letter}, ${verdict}` : letter;
      enable(key, canGuess && !verdict);
    }
  }

  function show(latest, moves) {
    const wasOver = session?.actions.includes("words");
    session = latest;
    const { state, actions } = session;
    const names = options.lives ? ["life", "lives"] : ["turn", "turns"];
    drawing.show(state);
    showWord(state);
    showKeys(state, actions.includes("guesses"));
    turns.textContent = `${counted(state.turns_left, ...names)} left of ${state.turns}`;
    put(wrong, state.wrong.map((guess) =>
      html("li", { class: "tag", "data-outcome": "lose" }, guess)));
    put(finished, finishedWords(moves));
    guessing.hidden = !actions.includes("guesses");
    next.hidden = !actions.includes("words");
    if (!next.hidden) next.focus({ preventScroll: true });
    else if (wasOver) keys[0].focus({ preventScroll: true });
  }

  onLetters(signal, (letter) => attempt(() => guessLetter(letter.toLowerCase())));
  return { element, aside: card("Your words", finished), show };
}
