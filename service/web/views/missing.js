// What is shown in place of a view that cannot be, with a way on.

import { button } from "../common/controls.js";
import { html } from "../common/dom.js";

export function missing(title, detail, { game = null, canRetry = false, form = null } = {}) {
  return html("div", { class: "missing card" },
    html("h1", {}, title),
    html("p", {}, detail), form,
    html("div", { class: "ways-on" },
      canRetry && button({ class: "button primary" }, () => location.reload(), "Try again"),
      game && html("a", { class: "button primary", href: `#${game.id}` }, "Start a new session"),
      html("a", { class: "button", href: "#" }, "All games")));
}
