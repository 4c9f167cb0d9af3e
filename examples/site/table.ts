// One live roulette table. The page plays at it by name, so that a first bet can open it.
import { ask, parlour, type Schemas } from "./api.js";
import { attempt, element, item, onSubmit, show } from "./dom.js";

type TableEvent = Schemas["TableEvents"]["items"][number];
type Place = { name: string; id?: string; draws?: number; stream?: EventSource };

let place: Place = { name: "" };

export async function goTo(name: string, id?: string) {
  place = { name };
  element("table-name").textContent = name;
  for (const part of ["ball", "news", "standings"]) element(part).replaceChildren();
  if (id) {
    const table = await ask((parlour) => parlour.GET("/v1/tables/{id}", { params: { path: { id } } }));
    await watch(id, table.version - 1);
  }
  show("table");
}

/** Quitting frees the seat, and gives back a bet that is waiting for the spin. */
export async function leave() {
  place.stream?.close();
  const params = { path: { id: "current" }, query: { table: place.name } };
  // Someone who has only watched has no seat, so a refusal is of no account here.
  await (await parlour()).client.POST("/v1/games/roulette/sessions/{id}/quit", { params });
}

export async function showWallet() {
  const me = await ask((parlour) => parlour.GET("/v1/players/me"));
  element("wallet").textContent = `${me.name} has ${me.balance} chips.`;
}

async function watch(id: string, after: number) {
  place.stream?.close();
  place.id = id;
  // Whoever has a table's id may watch it, so the stream needs no token.
  place.stream = new EventSource(`${(await parlour()).baseUrl}/v1/tables/${id}/stream?after=${after}`);
  place.stream.onmessage = ({ data }) => attempt(() => onEvent(id, JSON.parse(data)));
  await showStandings(id);
}

async function onEvent(id: string, event: TableEvent) {
  // From here on, the types know that `result` is a roulette spin's.
  if (event.game !== "roulette") return;
  place.draws = event.draws ?? undefined;
  element("news").prepend(item(event.message));
  if (event.kind === "closed") {
    place.stream?.close();
    place = { name: place.name };
  }
  if (event.result) {
    element("ball").textContent = `${event.result.number} ${event.result.color}`;
    await Promise.all([showWallet(), showStandings(id)]);
  }
}

async function showStandings(id: string) {
  const params = { path: { id }, query: { limit: 10 } };
  const { items } = await ask((parlour) => parlour.GET("/v1/tables/{id}/standings", { params }));
  element("standings").replaceChildren(...items.map(({ name, net }) => item(`${name}: ${net}`)));
}

onSubmit("bet", async (fields) => {
  const type = fields.get("colour") === "red" ? "red" : "black";
  const { session } = await ask((parlour) =>
    parlour.POST("/v1/games/roulette/sessions/{id}/bets", {
      // With `if_draws`, a bet that is delayed on its way cannot land on a later spin.
      params: { path: { id: "current" }, query: { table: place.name, if_draws: place.draws } },
      body: { bets: [{ type, amount: Number(fields.get("amount")) }] },
    }),
  ).catch((error: unknown) => {
    // The visitor is told, and their next bet is for whichever spin is then to come.
    place.draws = undefined;
    throw error;
  });
  const { table } = session;
  if (table?.draws_at) {
    const time = new Date(table.draws_at).toLocaleTimeString();
    element("notice").textContent = `Your bet is on. The wheel spins at ${time}.`;
  }
  if (table && table.id !== place.id) await watch(table.id, table.version - 1);
  await showWallet();
});
