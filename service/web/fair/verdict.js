// The button that checks, what it found, and the command that checks more.

import { button, copyable, download } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { quoted } from "../common/exchange.js";
import { bringIntoView } from "../common/motion.js";
import { player } from "../wallet/player.js";
import { visible } from "./differences.js";

const MOST_LISTED = 200;
const RECORD_FILE = "parlour-record.json";

function working(draws) {
  const heads = ["Nonce", "Client seed", "Shown", "From the seed"];
  const rows = draws.slice(-MOST_LISTED).map(({ nonce, clientSeed, shown, redrawn }) =>
    html("tr", { "data-outcome": shown !== redrawn && "lose" },
      [nonce, visible(clientSeed) || "—", shown, redrawn].map((cell) => html("td", {}, cell))));
  return html("details", {},
    html("summary", {}, draws.length > MOST_LISTED ? `The last ${MOST_LISTED}` : "Each draw"),
    html("table", { class: "grid" },
      html("thead", {}, html("tr", {}, heads.map((head) => html("th", { scope: "col" }, head)))),
      html("tbody", {}, rows)));
}

function listed(id, title, points) {
  const items = points.filter(Boolean).map((point) => html("li", {}, point));
  return items.length > 0 && [html("b", {}, title), html("ul", { id }, items)];
}

/** A tick is only for a check that had this browser's own word for everything. */
function verdict({ fault, limit, gaps, checked, unchecked }) {
  if (fault) return html("p", { "data-outcome": "lose" }, `✗ ${fault}`);
  const gap = gaps.filter(Boolean).join(" ");
  const agrees = ["✓ Everything that was checked agrees.", limit].filter(Boolean).join(" ");
  return [
    html("p", { "data-outcome": gap ? "push" : "win" },
      gap ? `? Only partly checked. ${gap}` : agrees),
    listed("checked", "Checked", checked),
    listed("unchecked", "Not checked", unchecked),
  ];
}

/**
 * `record()` gives the player's record, where the command takes one. `run()` gives a check's
 * { fault, draws, limit }, and lists of sentences: what it `checked`, what it left `unchecked`, and
 * the record's `gaps`.
 */
export function checker(run, record, label = "Check every draw") {
  const found = html("div", { id: "verdict", role: "status", tabindex: -1 });
  const command = html("code", { id: "verify-command" });
  const element = html("div", { class: "checker" },
    html("div", { class: "ways-on" },
      button({ class: "button small" }, check, label),
      record && button({ class: "button small" }, save, "Download my record")),
    found,
    html("p", { class: "hint" },
      "This page comes from the same server. To check on your own machine, run this.",
      record &&
        [" Add ", html("code", {}, `--record ${RECORD_FILE}`), " to check against your record too."]),
    copyable("the command", command));

  async function check() {
    put(found);
    const findings = await run();
    put(found, verdict(findings), findings.draws.length > 0 && working(findings.draws));
    found.focus({ preventScroll: true });
    bringIntoView(found);
  }

  async function save() {
    const text = JSON.stringify(await record(), null, 2);
    download(new Blob([text], { type: "application/json" }), RECORD_FILE);
  }

  function showCommand(path, commitment, clientSeed) {
    command.textContent = [
      player && path.includes("/sessions/") && "PARLOUR_TOKEN=YOUR_TOKEN",
      "parlour verify", quoted(new URL(path, document.baseURI).href),
      // The commitment is the server's word, and this line is for a shell.
      /^[0-9a-f]{64}$/.test(commitment) && `--commitment ${commitment}`,
      clientSeed && `--client-seed ${quoted(clientSeed)}`,
    ].filter(Boolean).join(" ");
  }

  return { element, check, showCommand };
}
