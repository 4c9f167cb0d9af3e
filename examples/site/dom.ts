// Small helpers for the page. Text goes in as text and never as HTML, since names are users' own.
import { SignedOut } from "./api.js";

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function item(...content: (string | Node)[]): HTMLLIElement {
  const li = document.createElement("li");
  li.append(...content);
  return li;
}

export function show(view: "sign-in" | "lobby" | "table") {
  for (const section of document.querySelectorAll("section")) section.hidden = section.id !== view;
}

/** Do something, and tell the visitor if it goes wrong. */
export async function attempt(work: () => Promise<void>) {
  try {
    await work();
  } catch (error) {
    if (error instanceof SignedOut) show("sign-in");
    element("notice").textContent = error instanceof Error ? error.message : String(error);
  }
}

export function onSubmit(id: string, work: (fields: FormData) => Promise<void>) {
  const form = element<HTMLFormElement>(id);
  form.onsubmit = (event) => {
    event.preventDefault();
    element("notice").textContent = "";
    void attempt(() => work(new FormData(form, event.submitter)));
  };
}
