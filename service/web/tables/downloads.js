// The host's files for a spreadsheet.

import { download, enable, moveButton } from "../common/controls.js";
import { fetchCsv } from "./api.js";

/** `what` is "results" or "moves". */
export function downloadButton(host, what, label) {
  const element = moveButton({ class: "button small" }, save, label);

  async function save() {
    enable(element, false);
    const file = await fetchCsv(host, what).finally(() => enable(element, true));
    download(file, `table-${host.id}-${what}.csv`);
  }

  return element;
}
