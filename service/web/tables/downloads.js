// The host's files for a spreadsheet.

import { download, enable, moveButton, select } from "../common/controls.js";
import { kept } from "../common/kept.js";
import { fetchCsv } from "./api.js";

const SEPARATORS = { comma: "Commas between columns", semicolon: "Semicolons between columns" };

const chosen = kept("downloads");

/** Excel splits at semicolons wherever a comma is the decimal mark, and in Switzerland too. */
function separator() {
  const { language } = navigator;
  const usesSemicolons = (1.5).toLocaleString(language).includes(",") || /-(CH|LI)$/.test(language);
  return chosen.get("separator") ?? (usesSemicolons ? "semicolon" : "comma");
}

/** For a host whose spreadsheet is set to another country than their browser is. */
export function separatorChoice() {
  const onchange = () => chosen.set("separator", element.value);
  const element = select(SEPARATORS, separator(), { "aria-label": "Form of the files", onchange });
  return element;
}

/** `what` is "results" or "moves". With an `action`, the file has only the moves of that name. */
export function downloadButton(host, what, label, action = null) {
  const element = moveButton({ class: "button small" }, save, label);

  async function save() {
    enable(element, false);
    const how = { separator: separator(), action };
    const file = await fetchCsv(host, what, how).finally(() => enable(element, true));
    download(file, `table-${host.id}-${action ?? what}.csv`);
  }

  return element;
}
