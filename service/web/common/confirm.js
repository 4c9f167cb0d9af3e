// Asking before something that cannot be undone.

import { html } from "./dom.js";
import { visitSignal } from "./visit.js";

/**
 * Resolves to whether the player went ahead. The focus starts on `no`, and Escape is a no.
 * @type {(words: { question: string, yes: string, no?: string }) => Promise<boolean>}
 */
export function confirmed({ question, yes, no = "Cancel" }) {
  const answer = (value, attributes, label) =>
    html("button", { ...attributes, onclick: () => dialog.close(value) }, label);
  const dialog = html("dialog", { class: "card", "aria-labelledby": "question" },
    html("p", { id: "question" }, question),
    html("div", { class: "ways-on" },
      answer("", { class: "button primary", autofocus: true }, no),
      answer("yes", { class: "button" }, yes)));
  visitSignal().addEventListener("abort", () => dialog.close(""));
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
