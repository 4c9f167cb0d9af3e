// The button that checks, what it found, and the command that checks more.

import { button, copyable } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { quoted } from "../common/exchange.js";
import { bringIntoView } from "../common/motion.js";

const MOST_LISTED = 200;

function working(draws) {
  const heads = ["Nonce", "Client seed", "Shown", "From the seed"];
  const rows = draws.slice(-MOST_LISTED).map(({ nonce, clientSeed, shown, redrawn }) =>
    html("tr", { "data-outcome": shown !== redrawn && "lose" },
      [nonce, clientSeed || "—", shown, redrawn].map((cell) => html("td", {}, cell))));
  return html("details", {},
    html("summary", {}, draws.length > MOST_LISTED ? `The last ${MOST_LISTED}` : "Each draw"),
    html("table", { class: "grid" },
      html("thead", {}, html("tr", {}, heads.map((head) => html("th", { scope: "col" }, head)))),
      html("tbody", {}, rows)));
}

/** `run()` gives a check's { fault, draws }, with the `words` to say if there is no fault. */
export function checker(run) {
  const found = html("div", { id: "verdict", role: "status", tabindex: -1 });
  const command = html("code", { id: "verify-command" });
  const trigger = button({ class: "button small" }, check, "Check every draw");
  const element = html("div", { class: "checker" },
    trigger, found,
    html("p", { class: "hint" },
      "This page comes from the same server. To check on your own machine, payouts too:"),
    copyable("the command", command));

  async function check() {
    const { fault, draws, words } = await run();
    put(found,
      html("p", { "data-outcome": fault ? "lose" : "win" }, fault ? `✗ ${fault}` : `✓ ${words}`),
      draws.length > 0 && working(draws));
    found.focus({ preventScroll: true });
    bringIntoView(found);
  }

  function showCommand(path, commitment) {
    const url = quoted(new URL(path, document.baseURI).href);
    // The commitment is the server's word, and this line is for a shell.
    const flag = /^[0-9a-f]{64}$/.test(commitment) ? ` --commitment ${commitment}` : "";
    command.textContent = `parlour verify ${url}${flag}`;
  }

  return { element, trigger, check, showCommand };
}
