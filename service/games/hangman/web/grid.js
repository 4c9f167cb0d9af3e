// The top of an uploaded file as a grid, in which to point at the words and their clues.

import { html } from "../../kit.js";

const letterOf = (column) => String.fromCharCode(64 + column);

/**
 * `view` is the part of an upload's answer that shows the file. `onPoint` gets the query's
 * `word_column` and `clue_column`, or its `first_row`. Until the file `isRead`, no cell is marked
 * as a word unless its column is chosen.
 */
export function fileGrid(view, isRead, onPoint) {
  const { grid, first_row: firstRow } = view;
  const width = Math.max(...grid.map((cells) => cells.length));
  let word = view.word_column;
  // The reader may look for clues in a column that the file does not have.
  let clue = view.clue_column <= width ? view.clue_column : 0;
  const columns = Array.from({ length: width }, (_, at) => at + 1);

  const radio = (name, value, checked, label, onchange, text) =>
    html("label", {},
      html("input",
        { type: "radio", id: `${name}-${value}`, name, checked, "aria-label": label, onchange }),
      text);

  function pointAt(words, clues) {
    [word, clue] = [words, clues];
    onPoint({ word_column: word, clue_column: clue });
  }

  // Pointing at the column that the other kind has makes the two change places.
  const wordsIn = (column) => () => pointAt(column, (column === clue ? word : clue) ?? 0);
  const cluesIn = (column) => () => pointAt(column === word ? clue || null : word, column);

  function roleOf(row, column) {
    if (row < firstRow) return null;
    return (word === null && isRead) || column === word ? "word" : column === clue && "clue";
  }

  const choices = (kind, chosen, choose) => columns.map((column) =>
    html("td", {},
      radio(kind, column, column === chosen, `${kind} in column ${letterOf(column)}`,
        choose(column), kind)));
  const line = (cells, at) =>
    html("tr", {},
      html("th", { scope: "row" },
        radio("Row", at + 1, at + 1 === firstRow, `Start at row ${at + 1}`,
          () => onPoint({ first_row: at + 1 }), "Start")),
      columns.map((column) =>
        html("td", { "data-role": roleOf(at + 1, column) }, html("bdi", {}, cells[column - 1]))));

  return html("div", { class: "scrolls", tabindex: 0, role: "group", "aria-label": "The file" },
    html("table", { id: "file-grid", class: "grid" },
      width > 1 && html("thead", {},
        html("tr", {}, html("td"), choices("Words", word, wordsIn)),
        html("tr", {},
          html("td", {}, radio("Clues", 0, !clue, "No clues", cluesIn(0), "No clues")),
          choices("Clues", clue, cluesIn))),
      html("tbody", {}, grid.map(line))));
}
