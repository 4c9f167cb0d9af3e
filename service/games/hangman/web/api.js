// The calls about word lists.

import { ask, erase, lookUp, query } from "../../kit.js";

export const lookUpWordLists = async () => (await lookUp("v1/word-lists")).items;
export const lookUpWordList = (id) => lookUp(`v1/word-lists/${encodeURIComponent(id)}`);
export const deleteWordList = ({ id, key }) => erase(`v1/word-lists/${id}`, key);

export function uploadWordList(file, how) {
  return ask({ method: "POST", path: `v1/word-lists${query(how)}`, file });
}
