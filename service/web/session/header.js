// The line above a table: its name and rules, the score, and the way out.

import { confirmed } from "../common/confirm.js";
import { enable, moveButton } from "../common/controls.js";
import { html } from "../common/dom.js";
import { scoreboard } from "./score.js";

const QUIT_QUESTION =
  "Quit? Your score stays on the scoreboard, and you cannot carry on from here.";

function warningFor(game, { session, moves, isShared }) {
  const isApart = session.table && !isShared && !game.sides;
  const leavesPlay = isApart && session.actions.some((each) => each !== "quit");
  return game.quitWarning?.(session, moves) || (leavesPlay && QUIT_QUESTION);
}

function quitButton(game, turns) {
  const element = moveButton({}, quit, "Quit");

  async function quit() {
    element.textContent = "Quitting…";
    enable(element, false);
    try {
      // What would be lost is known only once the moves before this press are over.
      const question = await turns.inTurn(() => warningFor(game, turns));
      const asking = { question, yes: "Quit anyway", no: "Keep playing" };
      if (!question || (await confirmed(asking))) await turns.quit();
    } finally {
      element.textContent = "Quit";
      enable(element, true);
    }
  }

  return element;
}

export function header(game, turns, title, tags, ...extras) {
  const score = scoreboard(game);
  const quit = quitButton(game, turns);
  const element = html("header", {},
    html("div", { class: "title" },
      html("h1", { dir: "auto" }, title),
      tags.filter(Boolean).map((tag) => html("span", { class: "tag" }, tag))),
    extras, score.element, quit);

  function show(session) {
    score.element.hidden = !session;
    quit.hidden = !session?.actions.includes("quit");
    if (session) score.show(session);
  }

  return { element, show };
}
