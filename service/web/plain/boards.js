// The lists of a game's state that its moves point into, drawn as boards and hands to click.
//
// A move's field names its list with `x-place-in` if it is a position there, or with `x-item-of` if
// it is one of the items. A move with several such fields takes a click for each, in their order.

import { withArrowKeys } from "../common/arrows.js";
import { enable, moveButton } from "../common/controls.js";
import { html, put } from "../common/dom.js";
import { labelOf } from "../common/words.js";
import { resolved } from "./fields.js";
import { inWords } from "./state.js";

/** The fields of a move that point into a list, each as { name, list, isPlace, columns }. */
function pointersOf({ body }) {
  return Object.entries(body.properties ?? {}).flatMap(([name, schema]) => {
    const { "x-place-in": places, "x-item-of": items, "x-columns": columns } = resolved(schema, body);
    return places || items ? { name, list: places ?? items, isPlace: Boolean(places), columns } : [];
  });
}

/** Where in its list a value can be clicked. A hand may hold one card twice. */
function placesOf({ list, isPlace }, value, state) {
  const items = Array.isArray(state[list]) ? state[list] : [];
  if (isPlace) return Number.isInteger(value) && value in items ? [value] : [];
  return [...items.keys()].filter((at) => JSON.stringify(items[at]) === JSON.stringify(value));
}

function board({ list, columns }, onClick) {
  const holder = html("div", { class: "scrolls" });
  const element = html("div", { class: "board", role: "group", "aria-label": labelOf(list) },
    html("h2", {}, labelOf(list)), holder);
  const nameOf = (at) =>
    columns ? `Row ${Math.floor(at / columns) + 1}, column ${(at % columns) + 1}` : `Place ${at + 1}`;
  let cells = [];

  function layOut(count) {
    const focused = Math.min(cells.findIndex((cell) => cell === document.activeElement), count - 1);
    cells = Array.from({ length: count }, (_, at) =>
      moveButton({ class: "cell", dir: "auto" }, () => onClick(list, at)));
    const shape = columns ? { class: "squares", vars: { columns } } : { class: "row-of-cards" };
    put(holder, withArrowKeys(html("div", shape, cells)));
    cells[focused]?.focus();
  }

  function show(items, canClick, isPicked) {
    element.hidden = !Array.isArray(items) || items.length === 0;
    if (element.hidden) return;
    if (items.length !== cells.length) layOut(items.length);
    cells.forEach((cell, at) => {
      const text = items[at] === null || items[at] === "" ? "" : inWords(items[at]);
      cell.textContent = text;
      cell.ariaLabel = columns || !text ? `${nameOf(at)}: ${text || "empty"}` : null;
      cell.ariaPressed = isPicked(at) ? "true" : null;
      cell.classList.toggle("long", [...text].length > 3);
      enable(cell, canClick(at) || isPicked(at));
    });
  }

  return { list, element, show };
}

/**
 * `play(choice)` is called once the clicks leave only one choice. `onPick()` is called after any
 * other click, when all must be shown again.
 */
export function boards(moves, play, onPick) {
  const pointers = new Map(moves.map((move) => [move.action, pointersOf(move)]));
  const all = [...pointers.values()].flat().sort((a, b) => (a.columns ?? 0) - (b.columns ?? 0));
  const drawn = [...new Map(all.map((each) => [each.list, each])).values()]
    .reverse().map((each) => board(each, click));
  let [routes, picks, offer] = [[], [], null];

  /** A choice with the `clicks` that make it. A value that cannot be clicked stays `asked`. */
  function routeOf(choice, state) {
    const clicks = (pointers.get(choice.action) ?? [])
      .map((each) => ({ ...each, places: placesOf(each, choice.body[each.name], state) }))
      .filter(({ places }) => places.length > 0);
    const rest = Object.entries(choice.body).filter(([name]) => !clicks.some((c) => c.name === name));
    return { ...choice, clicks, asked: Object.fromEntries(rest) };
  }

  const fits = (click, { list, at }) => click?.list === list && click.places.includes(at);
  const open = () => routes.filter(({ clicks }) => picks.every((pick, n) => fits(clicks[n], pick)));
  const leadsOn = (pick) => open().some(({ clicks }) => fits(clicks[picks.length], pick));
  const indexOf = ({ list, at }) => picks.findIndex((pick) => pick.list === list && pick.at === at);

  function click(list, at) {
    // A second click on what was picked puts it back.
    picks = leadsOn({ list, at }) ? [...picks, { list, at }] : picks.slice(0, indexOf({ list, at }));
    const [first, ...others] = open();
    if (picks.length === 0 || others.length > 0 || first.clicks.length > picks.length) return onPick();
    picks = [];
    onPick();
    return play(first);
  }

  /** Where a game lists no choices, a move that is only one square or card can still be clicked. */
  function unlisted({ action, body }, state) {
    const [only] = pointers.get(action);
    const fields = Object.keys(body.properties ?? {}).filter((name) => name !== "client_seed");
    if (!only || fields.length > 1 || !Array.isArray(state[only.list])) return [];
    return state[only.list].map((item, at) =>
      ({ action, body: { [only.name]: only.isPlace ? at : item } }));
  }

  /** Gives the choices that are `left` for buttons, and a `hint` of what to click next. */
  function show(state, choices) {
    if (offer !== (offer = JSON.stringify(choices))) picks = [];
    routes = choices.map((choice) => routeOf(choice, state));
    const next = open().flatMap(({ clicks }) => clicks[picks.length] ?? []);
    for (const { list, show } of drawn) {
      const places = new Set(next.flatMap((each) => (each.list === list ? each.places : [])));
      show(state[list], (at) => places.has(at), (at) => indexOf({ list, at }) >= 0);
    }
    const hint = picks.length > 0 &&
      `Now choose ${next[0] ? `“${labelOf(next[0].name)}”` : "below"}, or press again to put it back.`;
    return { left: open().filter(({ clicks }) => clicks.length === picks.length), hint };
  }

  const lists = drawn.map(({ list }) => list);
  return { elements: drawn.map(({ element }) => element), lists, unlisted, show };
}
