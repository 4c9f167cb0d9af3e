// SHA-256 and its HMAC, after FIPS 180-4 and RFC 2104. Browsers offer `crypto.subtle` only over
// https, and a classroom's server is often plain http.

const BLOCK = 64;

const PRIMES = [];
for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);

const fractionBits = (root) => ((root % 1) * 2 ** 32) >>> 0;
const START = PRIMES.slice(0, 8).map((prime) => fractionBits(Math.sqrt(prime)));
const ROUND_KEYS = PRIMES.map((prime) => fractionBits(Math.cbrt(prime)));

const turn = (word, bits) => (word >>> bits) | (word << (32 - bits));
const utf8 = (text) => new TextEncoder().encode(text);
const bytesOf = (words) => words.flatMap((word) => [24, 16, 8, 0].map((at) => (word >>> at) & 255));

function padded(bytes) {
  const blocks = new Uint8Array(Math.ceil((bytes.length + 9) / BLOCK) * BLOCK);
  blocks.set([...bytes, 0x80]);
  const view = new DataView(blocks.buffer);
  view.setUint32(blocks.length - 4, bytes.length * 8);
  return view;
}

function compress(state, view, offset) {
  const w = Array.from({ length: 16 }, (_, i) => view.getUint32(offset + 4 * i));
  for (let i = 16; i < 64; i++) {
    const s0 = turn(w[i - 15], 7) ^ turn(w[i - 15], 18) ^ (w[i - 15] >>> 3);
    const s1 = turn(w[i - 2], 17) ^ turn(w[i - 2], 19) ^ (w[i - 2] >>> 10);
    w[i] = (w[i - 16] + s0 + w[i - 7] + s1) | 0;
  }
  let [a, b, c, d, e, f, g, h] = state;
  for (let i = 0; i < 64; i++) {
    const choice = (e & f) ^ (~e & g);
    const majority = (a & b) ^ (a & c) ^ (b & c);
    const t1 = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + choice + ROUND_KEYS[i] + w[i];
    const t2 = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + majority;
    [a, b, c, d, e, f, g, h] = [(t1 + t2) | 0, a, b, c, (d + t1) | 0, e, f, g];
  }
  return [a, b, c, d, e, f, g, h].map((word, i) => (word + state[i]) >>> 0);
}

/** The digest, as eight 32-bit numbers. */
function digest(bytes) {
  const view = padded(bytes);
  let state = START;
  for (let at = 0; at < view.byteLength; at += BLOCK) state = compress(state, view, at);
  return state;
}

export function sha256(text) {
  return digest(utf8(text)).map((word) => word.toString(16).padStart(8, "0")).join("");
}

/** As eight 32-bit numbers. */
export function hmac(key, text) {
  const block = new Uint8Array(BLOCK);
  block.set(utf8(key).length > BLOCK ? bytesOf(digest(utf8(key))) : utf8(key));
  const inner = digest([...block.map((byte) => byte ^ 0x36), ...utf8(text)]);
  return digest([...block.map((byte) => byte ^ 0x5c), ...bytesOf(inner)]);
}
