// Drawing every outcome again from its seed, by the scheme in docs/fairness.md.
//
// A check gives { fault, draws }: the first thing that is wrong or null, and each draw as
// { nonce, clientSeed, shown, redrawn }.

import { hmac, sha256 } from "./sha256.js";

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

async function redraw(game, options, serverSeed, { nonce, client_seed = "", result }) {
  const redrawn = await game.chance.draw(drawing(serverSeed, client_seed, nonce), options);
  const [shown, again] = [game.chance.shown(result), redrawn].map((o) => [o].flat().join(" and "));
  return { nonce, clientSeed: client_seed, shown, redrawn: again };
}

function wrongSeed(serverSeed, commitment) {
  const hash = sha256(serverSeed);
  return hash === commitment ? null : `The seed is not the one promised: its SHA-256 is ${hash}.`;
}

function wrongDraw(draws) {
  const draw = draws.find(({ shown, redrawn }) => shown !== redrawn);
  return draw && `Draw ${draw.nonce} was ${draw.shown}, but the seed gives ${draw.redrawn}.`;
}

/** A server that could skip a nonce could skip a win. */
function wrongNonce(draws) {
  const at = draws.findIndex(({ nonce }, index) => nonce !== index + 1);
  return at < 0 ? null : `Draw ${at + 1} was made with the nonce ${draws[at].nonce}.`;
}

/** Each draw must use the client seed that was last sent. */
function wrongClientSeed(moves) {
  let sent = "";
  const move = moves.find(({ request, client_seed }) => {
    sent = request.client_seed ?? sent;
    return client_seed !== sent;
  });
  return move && `Move ${move.number} did not use the client seed that was sent.`;
}

/** `commitment` is null for a seed that was never promised, and then only the draws are checked. */
export async function checkSession(game, { options, chance }, moves, commitment) {
  const drawn = game.chance ? moves.filter((move) => move.result) : [];
  const draws = [];
  for (const move of drawn) draws.push(await redraw(game, options, chance.server_seed, move));
  const fault =
    (commitment && wrongSeed(chance.server_seed, commitment)) ||
    wrongNonce(draws) || wrongClientSeed(moves) || wrongDraw(draws);
  return { fault: fault ?? null, draws };
}

/** Of a table that is played together. It also gives the number of `seeds` that have been shown. */
export async function checkTable(game, options, events) {
  const [draws, faults] = [[], []];
  let [served, promised, seeds] = [[], new Set(), 0];
  for (const { kind, state, commitment, proof } of events) {
    if (kind === "drawn" && game.chance) served.push(game.chance.resultIn(state));
    if (proof) {
      seeds++;
      for (const each of [proof.commitment, ...promised]) {
        faults.push(wrongSeed(proof.server_seed, each));
      }
      // A proof gives the last nonce that its seed served.
      const before = proof.nonce - served.length;
      for (const [at, result] of served.entries()) {
        const nonce = before + at + 1;
        draws.push(await redraw(game, options, proof.server_seed, { nonce, result }));
      }
      [served, promised] = [[], new Set()];
    }
    if (commitment) promised.add(commitment);
  }
  const isWhole = events[0]?.number === 1;
  const fault = faults.find(Boolean) || (isWhole && wrongNonce(draws)) || wrongDraw(draws);
  return { fault: fault ?? null, draws, seeds };
}
