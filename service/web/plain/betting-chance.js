// What the fairness check knows of a betting game: its outcomes, and what each bet pays on each.
// Both come from the server, and are fetched when the first check needs them.

import { lookUpOutcomes } from "../common/api.js";
import { oneDrawReferee } from "../fair/one-draw.js";

export function bettingChance(id) {
  let outcomes = null;
  const netsByBet = new Map();

  async function netOf({ type, amount }, { drawn }, { paytable }) {
    const row = paytable.find((each) => each.type === type);
    if (!row) return NaN;
    if (!netsByBet.has(type)) {
      const { items, nets } = await lookUpOutcomes(id, type);
      netsByBet.set(type, new Map(items.map((item, at) => [JSON.stringify(item), nets[at]])));
    }
    return (amount / row.unit) * netsByBet.get(type).get(JSON.stringify(drawn));
  }

  return {
    isServersWord: true,
    async draw(below) {
      const { items, weights } = (outcomes ??= await lookUpOutcomes(id));
      if (!weights) return items[below(items.length)];
      let left = below(weights.reduce((total, weight) => total + weight));
      return items[weights.findIndex((weight) => (left -= weight) < 0)];
    },
    shown: (result) => result.drawn,
    resultIn: (state) => ({ drawn: state.last_drawn }),
    referee: oneDrawReferee(netOf),
  };
}
