// The choice of a word list: the built-in ones, and those that this browser has uploaded.

import { button, confirmed, counted, html, kept, option, put } from "../../kit.js";
import { deleteWordList } from "./api.js";

const uploads = kept("lists");

function group(label, lists) {
  const options = lists.map(({ id, name, size }) =>
    option(id, `${name} (${counted(size, "word", "words")})`));
  return lists.length > 0 && html("optgroup", { label }, options);
}

/** `onChoice` gets the upload that is chosen, or undefined for a built-in list. */
export function listChoice(builtIn, first, onChoice) {
  const element = html("select", { onchange: chosen });
  const erase = button({ class: "button small" }, eraseChosen, "Delete this list");
  const upload = () => uploads.get(element.value);

  function chosen() {
    erase.hidden = !upload();
    onChoice(upload());
  }

  function show(id) {
    put(element, group("Your lists", uploads.all()), group("Built in", builtIn));
    element.value = id;
    element.value ||= builtIn[0].id;
    erase.hidden = !upload();
  }

  function add({ id, name, size, key }) {
    uploads.set(id, { id, name, size, key });
    show(id);
    chosen();
  }

  function forget({ id }) {
    uploads.delete(id);
    show(element.value);
  }

  async function eraseChosen() {
    const list = upload();
    const question = `Delete “${list.name}”? Games that use it will get no more words.`;
    if (!(await confirmed({ question, yes: "Delete" }))) return;
    await deleteWordList(list);
    forget(list);
    chosen();
    element.focus();
  }

  show(first);
  return { element, erase, upload, add, forget };
}
