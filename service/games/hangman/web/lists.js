// The choice of a word list: the built-in ones, and those that this browser has uploaded.

import {
  button, confirmed, counted, html, kept, languageName, linkToKeep, openHostedTables, option, put,
  query, Refusal,
} from "../../kit.js";
import { deleteWordList, lookUpWordList } from "./api.js";

/** Each is { id, name, size, key, language? }. */
const uploads = kept("lists");
const used = kept("lists in use");

/** Makes the list of a kept link this browser's own, and gives its id. The key leaves the address. */
export async function adoptLinkedList() {
  const [page, rest] = location.hash.split("?");
  const { list, key } = Object.fromEntries(new URLSearchParams(rest));
  if (list === undefined) return undefined;
  history.replaceState(null, "", page);
  if (!/^[0-9a-f]{64}$/.test(key)) {
    throw new Refusal("This link to a list is not right. It may have been cut short.");
  }
  const { id, name, size, language } = await lookUpWordList(list);
  if (!uploads.get(id)) uploads.set(id, { id, name, size, key, language });
  return id;
}

/** Uploads of one name are numbered from the oldest. */
function titleOf(list) {
  const namesakes = uploads.all().filter(({ name }) => name === list.name).reverse();
  const number = namesakes.findIndex(({ id }) => id === list.id) + 1;
  return namesakes.length > 1 && number ? `${list.name}, upload ${number}` : list.name;
}

function group(label, lists) {
  const options = lists.map((list) => {
    const { id, size, language } = list;
    const facts = [counted(size, "word", "words"), language && languageName(language)];
    return option(id, `${titleOf(list)} (${facts.filter(Boolean).join(", ")})`);
  });
  return lists.length > 0 && html("optgroup", { label }, options);
}

async function questionAbout(list) {
  const tables = (await openHostedTables("hangman"))
    .filter(({ options }) => options.word_list === list.id)
    .map(({ id, name }) => (name ? `“${name}”` : id));
  if (tables.length === 0) {
    return `Delete “${titleOf(list)}”? Games that use it will get no more words.`;
  }
  return (
    `“${titleOf(list)}” is in use at ${counted(tables.length, "open table", "open tables")}: ` +
    `${tables.join(", ")}. If you delete it, those who play there will get no more words.`
  );
}

/** `onChoice` gets the upload that is chosen, or undefined for a built-in list. */
export function listChoice(builtIn, first, onChoice) {
  const element = html("select", { onchange: chosen });
  const erase = button({ class: "button small" }, eraseChosen, "Delete this list");
  const link = html("div", { class: "list-link" });
  const upload = () => uploads.get(element.value);
  const title = () => titleOf(upload() ?? builtIn.find(({ id }) => id === element.value));

  function showOwn() {
    const list = upload();
    erase.hidden = link.hidden = !list;
    put(link, list && linkToKeep("list", `hangman${query({ list: list.id, key: list.key })}`));
  }

  function chosen() {
    showOwn();
    onChoice(upload());
  }

  function show(id) {
    put(element, group("Your lists", uploads.all()), group("Built in", builtIn));
    element.value = id;
    element.value ||= builtIn[0].id;
    showOwn();
  }

  function add({ id, name, size, key, language }) {
    uploads.set(id, { id, name, size, key, language });
    show(id);
    chosen();
  }

  async function remove(list) {
    await deleteWordList(list);
    uploads.delete(list.id);
    show(element.value);
  }

  /** For a reading that was replaced. It stays if any tab has opened a game with it. */
  async function discard(list) {
    if (!used.get(list.id)) await remove(list);
  }

  /** The id of the chosen list, for a game that is about to be opened with it. */
  function take() {
    if (upload()) used.set(element.value, true);
    return element.value;
  }

  async function eraseChosen() {
    const list = upload();
    if (!(await confirmed({ question: await questionAbout(list), yes: "Delete" }))) return;
    await remove(list);
    chosen();
    element.focus();
  }

  show(first);
  return { element, erase, link, upload, title, take, add, discard };
}
