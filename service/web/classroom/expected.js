// How often each outcome of a game should come up, worked out from how the game draws one.

const MOST_WAYS = 10_000;

/**
 * Calls `chance.draw` with every run of numbers that a seed could give it, as an odometer would.
 * It gives a map from each of `barOf(outcome)` to its probability, or null if there are too many.
 */
export async function expectedShares(chance, options, barOf) {
  const shares = new Map();
  const wheels = [];
  for (let way = 0; way < MOST_WAYS; way++) {
    let next = 0;
    const below = (size) => (wheels[next++] ??= { size, at: 0 }).at;
    const bar = barOf(await chance.draw(below, options));
    const share = wheels.reduce((product, { size }) => product / size, 1);
    shares.set(bar, (shares.get(bar) ?? 0) + share);
    while (wheels.length > 0 && ++wheels.at(-1).at === wheels.at(-1).size) wheels.pop();
    if (wheels.length === 0) return shares;
  }
  return null;
}
