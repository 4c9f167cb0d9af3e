// Pig on boardgame.io, and the players who load both that server and Parlour's.
//
//   node pig.js serve --port PORT
//   node pig.js parlour|boardgame URL
//
// The players read a number of seconds from each line of their input, play for that long, and
// print how many moves they made. Each seat learns of every move from its own live connection.

const { randomUUID } = require("node:crypto");
const { once } = require("node:events");
const http = require("node:http");
const { createInterface } = require("node:readline");
const { Client, LobbyClient } = require("boardgame.io/client");
const { INVALID_MOVE } = require("boardgame.io/core");
const { SocketIO } = require("boardgame.io/multiplayer");
const { Origins, Server } = require("boardgame.io/server");

const TABLES = 64;
const TARGET = 1000;
const HOLD_AT = 20;

function roll({ G, random, events }) {
  G.last_roll = random.D6();
  G.points = G.last_roll === 1 ? 0 : G.points + G.last_roll;
  if (G.last_roll === 1) events.endTurn();
}

function hold({ G, playerID, events }) {
  if (G.points === 0) return INVALID_MOVE;
  G.scores[playerID] += G.points;
  G.points = 0;
  if (G.scores[playerID] >= TARGET) events.endGame({ winner: playerID });
  else events.endTurn();
}

const PIG = {
  name: "pig",
  disableUndo: true,
  setup: () => ({ scores: [0, 0], points: 0, last_roll: null }),
  moves: { roll: { move: roll, client: false }, hold: { move: hold, client: false } },
};

async function serve(port) {
  const server = Server({ games: [PIG], origins: [Origins.LOCALHOST] });
  // Its own `run` takes no address, and would listen on all of them.
  const listen = server.app.listen.bind(server.app);
  server.app.listen = (_port, ready) => listen(port, "127.0.0.1", ready);
  await server.run(port);
}

/** Gives a function that makes a table's next move, or says false once its match is over. */
async function boardgameTable(url) {
  const { matchID } = await new LobbyClient({ server: url }).createMatch("pig", { numPlayers: 2 });
  const seats = ["0", "1"].map((playerID) => {
    const multiplayer = SocketIO({ server: url, socketOpts: { transports: ["websocket"] } });
    return Client({ game: PIG, matchID, playerID, multiplayer, debug: false });
  });
  const reaches = (seat, id) => new Promise((resolve) => {
    const stop = seat.subscribe((state) => {
      if (state?._stateID >= id) resolve(queueMicrotask(() => stop()));
    });
  });
  for (const seat of seats) seat.start();
  await Promise.all(seats.map((seat) => reaches(seat, 0)));
  return async () => {
    const { G, ctx, _stateID } = seats[0].getState();
    if (ctx.gameover) return false;
    seats[ctx.currentPlayer].moves[G.points < HOLD_AT ? "roll" : "hold"]();
    return Promise.all(seats.map((seat) => reaches(seat, _stateID + 1)));
  };
}

async function post(url, body) {
  const headers = { "Content-Type": "application/json", "Idempotency-Key": randomUUID() };
  const request = http.request(url, { method: "POST", headers }).end(JSON.stringify(body));
  const [response] = await once(request, "response");
  const text = (await response.toArray()).join("");
  if (response.statusCode >= 300) throw new Error(text);
  return JSON.parse(text);
}

async function* eventsOf(url) {
  const [input] = await once(http.get(url), "response");
  for await (const line of createInterface({ input })) {
    if (line.startsWith("data: ")) yield JSON.parse(line.slice("data: ".length));
  }
}

async function parlourTable(url) {
  const opening = { game: "pig", options: { target: TARGET }, seconds: 3600 };
  const { id, host_key } = await post(`${url}/v1/tables`, opening);
  const seats = [];
  for (const name of ["Ann", "Bo"]) {
    const session = await post(`${url}/v1/games/pig/sessions`, { table: id, name });
    seats.push(`${url}/v1/games/pig/sessions/${session.id}`);
    await post(`${seats.at(-1)}/entries`, {});
  }
  const asHost = { method: "POST", headers: { Authorization: `Bearer ${host_key}` } };
  await fetch(`${url}/v1/tables/${id}/draws`, asHost);
  let seen = await (await fetch(`${url}/v1/tables/${id}`)).json();
  const streams = seats.map(() => eventsOf(`${url}/v1/tables/${id}/stream?after=${seen.version}`));
  return async () => {
    const { match, state } = seen;
    if (match.to_move.length === 0) return false;
    const seat = seats[match.sides[match.to_move[0]] - 1];
    const answer = post(`${seat}/${state.points < HOLD_AT ? "rolls" : "holds"}`, {});
    [{ value: seen }] = await Promise.all([...streams.map((each) => each.next()), answer]);
    return true;
  };
}

async function play(openTable, url) {
  const tables = await Promise.all(Array.from({ length: TABLES }, () => openTable(url)));
  for await (const seconds of createInterface({ input: process.stdin })) {
    const until = performance.now() + 1000 * Number(seconds);
    let moves = 0;
    await Promise.all(tables.map(async (_, at) => {
      while (performance.now() < until) {
        if (await tables[at]()) moves += 1;
        else tables[at] = await openTable(url);
      }
    }));
    console.log(moves);
  }
  process.exit();
}

const [job, ...rest] = process.argv.slice(2);
if (job === "serve") serve(Number(rest.at(-1)));
else play({ parlour: parlourTable, boardgame: boardgameTable }[job], rest[0]);
