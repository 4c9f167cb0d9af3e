// The games that this server offers. A game is what the API lists for it, with whatever its page
// module exports, and with the defaults of ./defaults.js for the rest.

import { listGames, lookUpGames } from "../common/api.js";
import { html } from "../common/dom.js";
import { withDefaults } from "./defaults.js";

let listed = null;
const loaded = new Map();

/** The API's list, which is fetched once. */
export const listedGames = async () => (listed ??= await lookUpGames());

/** The same list afresh, with its request shown in the curl panel. */
export const askForGames = async () => (listed = await listGames());

function addStyles(href) {
  return new Promise((onload, reject) => {
    const onerror = () => reject(new Error(`${href} could not be loaded.`));
    document.head.append(html("link", { rel: "stylesheet", href, onload, onerror }));
  });
}

async function load(summary) {
  if (!summary.page) return withDefaults(summary, {});
  try {
    const url = new URL(summary.page, document.baseURI);
    const module = await import(url.href);
    if (module.styles) await addStyles(new URL(module.styles, url));
    return withDefaults(summary, module);
  } catch (error) {
    console.error(`The page module of ${summary.id} failed to load.`, error);
    return withDefaults(summary, { hasFailed: true });
  }
}

/** The game with this id, or null if it is not served. Only its own module is fetched. */
export async function findGame(id) {
  const summary = (await listedGames()).find((each) => each.id === id);
  if (!summary) return null;
  if (!loaded.has(id)) loaded.set(id, load(summary));
  return loaded.get(id);
}
