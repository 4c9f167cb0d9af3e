// The host's files for a spreadsheet.

import { enable, moveButton } from "../common/controls.js";
import { html } from "../common/dom.js";
import { fetchCsv } from "./api.js";

/** `what` is "results" or "moves". */
export function downloadButton(host, what, label) {
  const element = moveButton({ class: "button small" }, download, label);

  async function download() {
    enable(element, false);
    const file = await fetchCsv(host, what).finally(() => enable(element, true));
    const href = URL.createObjectURL(file);
    html("a", { href, download: `table-${host.id}-${what}.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }

  return element;
}
