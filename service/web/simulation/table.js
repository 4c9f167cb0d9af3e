// What plans need to know of a game: its bets, its named systems, and the fields of its options.

import { lookUpSystems } from "../common/api.js";
import { field, wholeNumber } from "../common/controls.js";
import { schemaFields } from "../plain/fields.js";

// Named systems are written for this unit.
export const BASE_UNIT = 10;
export const MAX_UNIT = 1_000_000;

const LIMITS = { min_bet: "Table minimum ($)", max_bet: "Table maximum ($)" };
const NO_RULES = { fields: [], options: () => ({}) };

const sameType = (row, bet) => row.type === bet.type;

function limitFields(names, chosen) {
  const boxes = names.map((name) => {
    const attributes = { required: false, placeholder: "None", "data-path": `/options/${name}` };
    return [name, wholeNumber(chosen[name], attributes)];
  });
  return {
    fields: boxes.map(([name, box]) => field(LIMITS[name], box)),
    value: () =>
      Object.fromEntries(boxes.map(([name, box]) => [name, box.valueAsNumber || undefined])),
  };
}

/** The game's own fields, and one more for each option that they leave out. */
export async function rulesOf(game, chosen) {
  const own = game.rules?.(chosen) ?? NO_RULES;
  const { options_schema: schema } = await game.describe({});
  const left = Object.keys(schema.properties ?? {}).filter((name) => !(name in own.options()));
  const isLimit = (name) => Object.hasOwn(LIMITS, name);
  const limits = limitFields(left.filter(isLimit), chosen);
  const others = left.filter((n) => !isLimit(n)).map((name) => [name, schema.properties[name]]);
  const plain = schemaFields({ ...schema, properties: Object.fromEntries(others) }, chosen);
  return {
    fields: [own.fields, limits.fields, plain.fields],
    options: () => ({ ...own.options(), ...limits.value(), ...plain.value() }),
  };
}

/** A game without a paytable has the bets that the body of its betting move allows. */
function rowsOf({ paytable, moves }) {
  if (paytable.length > 0) return paytable;
  const kinds = moves.find(({ body }) => body.properties?.amount)?.body.properties.type;
  return (kinds?.enum ?? [kinds?.const]).map((type) => ({ type, unit: 1 }));
}

export async function tableOf(game, options) {
  const [info, systems] = await Promise.all([game.describe(options), lookUpSystems(game.id)]);
  const rows = rowsOf(info);
  const rowOf = (bet) => rows.find((row) => (game.plan.isRowOf ?? sameType)(row, bet));
  const spots = game.plan.spots?.(info) ?? rows.map(({ type }) => ({ type }));
  const betName = (bet) => game.betName({ ...bet, type: bet.type ?? "bet" });
  const [first] = rows;
  const tenOrSo = Math.ceil(10 / first.unit) * first.unit;
  const firstBet = { type: first.type, amount: game.plan.isFixed ? first.unit : tenOrSo };
  const byUnit = new Map([[undefined, systems]]);

  /** The named system that a plan started as, at the plan's unit. */
  async function systemOf({ system, unit }) {
    if (!system) return undefined;
    if (!byUnit.has(unit)) byUnit.set(unit, await lookUpSystems(game.id, unit));
    return byUnit.get(unit).find(({ id }) => id === system);
  }

  return { ...game.plan, betName, systems, systemOf, spots, rowOf, firstBet };
}
