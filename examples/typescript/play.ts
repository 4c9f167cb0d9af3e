// Signs up, plays roulette, meets an error, and plays hangman on a list of its own.
import createClient from "openapi-fetch";
import type { paths } from "./parlour.js";

const baseUrl = "http://127.0.0.1:8000";

const signUp = await createClient<paths>({ baseUrl }).POST("/v1/players", { body: { name: "Ann" } });
if (signUp.error) throw new Error(signUp.error.detail);
const headers = { Authorization: `Bearer ${signUp.data.token}` };
const parlour = createClient<paths>({ baseUrl, headers });

const wheel = await parlour.POST("/v1/games/roulette/sessions", {
  body: { options: { wheel: "american" } },
});
if (wheel.error) throw new Error(wheel.error.detail);

for (const amount of [10, 5000]) {
  const { data, error } = await parlour.POST("/v1/games/roulette/sessions/{id}/spins", {
    params: { path: { id: wheel.data.id } },
    body: { bets: [{ type: "straight", number: "00", amount }] },
  });
  console.log(error ? `${error.code}: ${error.message}` : data.message);
}

const list = await parlour.POST("/v1/word-lists", { body: { words: ["otter"] } });
if (list.error) throw new Error(list.error.detail);
await parlour.POST("/v1/games/hangman/sessions", { body: { options: { word_list: list.data.id } } });
const guess = await parlour.POST("/v1/games/hangman/sessions/{id}/guesses", {
  params: { path: { id: "current" } },
  body: { guess: "otter" },
});
console.log(`Hangman: ${guess.data?.outcome}`);
