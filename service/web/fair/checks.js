// Drawing every outcome again from its seed, by the scheme in docs/fairness.md.
//
// A check gives { fault, draws }: the first thing that is wrong or null, and each draw as
// { at, nonce, clientSeed, shown, redrawn }. `at` is the number of its move or event.

import { differs, sessionDifferences, tableDifferences, unlessEdited } from "./differences.js";
import { asTheTableDrew, checkPayments, wrongProfits } from "./payments.js";
import { hmac, sha256 } from "./sha256.js";

/** @returns {Generator<number, never>} */
function* numbers(serverSeed, clientSeed, nonce) {
  for (let block = 0; ; block++) yield* hmac(serverSeed, `${clientSeed}:${nonce}:${block}`);
}

/** A function that makes one nonce's draws, each below the bound that it is given. */
function drawing(serverSeed, clientSeed, nonce) {
  const source = numbers(serverSeed, clientSeed, nonce);
  return (bound) => {
    for (;;) {
      const product = source.next().value * bound;
      if (product % 2 ** 32 >= 2 ** 32 % bound) return Math.floor(product / 2 ** 32);
    }
  };
}

const shownBy = (game, move, history) => game.chance.shown(move.result, move, history);

async function redraw(game, options, serverSeed, move, history = []) {
  const { number, nonce, client_seed = "" } = move;
  const seen = shownBy(game, move, history);
  const outcome = await game.chance.draw(drawing(serverSeed, client_seed, nonce), options, seen);
  const [shown, redrawn] = [seen, outcome].map((each) => [each].flat().join(" and "));
  return { at: number, nonce, clientSeed: client_seed, shown, redrawn };
}

function wrongSeed(serverSeed, commitment) {
  if (typeof serverSeed !== "string") return "The server has not shown its seed.";
  const hash = sha256(serverSeed);
  return hash === commitment ? null : `The seed is not the one promised: its SHA-256 is ${hash}.`;
}

const earliest = (faults) => faults.toSorted((a, b) => a.at - b.at)[0]?.text ?? null;
const wrongDraws = (draws) => draws.filter(({ shown, redrawn }) => shown !== redrawn);

/** A server that could skip a nonce could skip a win. `first` is the nonce to start from. */
function wrongNonces(draws, first) {
  return draws
    .map((draw, index) => ({ ...draw, due: first + index }))
    .filter(({ nonce, due }) => nonce !== due);
}

/** `info` describes the game. `history` is the server's, and `record` is the player's. */
export async function checkSession(game, info, { serverSeed, commitment, history, record }) {
  const unpromised = wrongSeed(serverSeed, commitment);
  if (unpromised) return { fault: unpromised, draws: [] };
  const { options } = record;
  const showsADraw = (move) =>
    game.chance && move.result && [shownBy(game, move, history)].flat().length > 0;
  const drawn = history.filter((move) => move.nonce !== null || showsADraw(move));
  const known = game.chance ? drawn.filter(({ result }) => result) : [];
  const draws = [];
  for (const move of known) draws.push(await redraw(game, options, serverSeed, move, history));
  const { faults, ...payments } = await checkPayments(game, { ...info, options }, history, record);
  // A game that the page cannot draw again may have made its first draw as it opened.
  const first = !game.chance && drawn[0]?.nonce === 2 ? 2 : 1;
  const fault = earliest([
    ...sessionDifferences(record, history),
    ...wrongNonces(drawn, first).map(({ number, nonce, due }) =>
      differs(number, `it is draw ${due}, but was made with the nonce ${nonce}.`)),
    ...wrongDraws(draws).map(({ at, shown, redrawn }) =>
      differs(at, `it drew ${shown}, but the seeds give ${redrawn}.${unlessEdited(game)}`)),
    ...faults,
    ...(payments.knowsPayouts ? wrongProfits(history) : []),
  ]);
  return { fault, draws, ...payments };
}

/**
 * Of a table that is played together, with the `history` of the player's seat if they have one.
 * It also gives the number of `seeds` that have been shown, and of draws that are `waiting`.
 */
export async function checkTable(game, info, { events, history, record }) {
  const [draws, faults] = [[], []];
  let [served, promised, seeds] = [[], new Set(), 0];
  for (const { number, kind, state, commitment, proof } of events) {
    if (kind === "drawn" && game.chance) {
      served.push({ number, result: game.chance.resultIn(state) });
    }
    if (proof) {
      seeds++;
      for (const each of [proof.commitment, ...promised]) {
        faults.push(wrongSeed(proof.server_seed, each));
      }
      // A proof gives the last nonce that its seed served.
      const before = proof.nonce - served.length;
      for (const [index, draw] of served.entries()) {
        const nonce = before + index + 1;
        draws.push(await redraw(game, record.options, proof.server_seed, { ...draw, nonce }));
      }
      [served, promised] = [[], new Set()];
    }
    if (commitment) promised.add(commitment);
  }
  const first = events[0]?.number === 1 ? 1 : draws[0]?.nonce;
  const seat = { ...info, options: record.options, isShared: true };
  const { faults: wronglyPaid, ...payments } =
    await checkPayments(game, seat, asTheTableDrew(game, history, events), record);
  faults.push(
    earliest(tableDifferences(record, events)),
    ...wrongNonces(draws, first).map(({ nonce, due }) =>
      `Draw ${due} was made with the nonce ${nonce}.`),
    ...wrongDraws(draws).map(({ nonce, shown, redrawn }) =>
      `Draw ${nonce} was ${shown}, but the seed gives ${redrawn}.${unlessEdited(game)}`),
    earliest([...sessionDifferences(record, history), ...wronglyPaid]));
  return { fault: faults.find(Boolean) ?? null, draws, seeds, waiting: served.length, ...payments };
}
