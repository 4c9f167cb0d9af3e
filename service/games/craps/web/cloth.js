// The craps table. Every spot is always drawn, and `allowed_bets` says which can be pressed.

import {
  attempt, dollars, enable, face, html, stack, stackOthers, withArrowKeys,
} from "../../kit.js";
import { whyDimmed } from "./calls.js";
import { betName } from "./names.js";
import { whatWins } from "./wins.js";

const POINTS = { 4: "4", 5: "5", 6: "Six", 8: "8", 9: "Nine", 10: "10" };
const FACES = [1, 2, 3, 4, 5, 6];
export const HOPS = FACES.flatMap((low) => FACES.slice(low - 1).map((high) => [low, high]));
const HORN = { two: [1, 1], three: [1, 2], eleven: [5, 6], twelve: [6, 6] };

const strong = (text) => html("strong", {}, text);
const small = (text) => html("small", {}, text);
const faces = (pair) => html("span", { class: "faces" }, pair.map(face));
const area = (name, ...children) => html("div", { class: name }, children);

export function allowance(state, { type, number, dice }) {
  return state.allowed_bets.find(
    (entry) =>
      entry.type === type &&
      (number ? entry.numbers.includes(number) : entry.numbers.length === 0) &&
      (!dice || entry.dice.some((pair) => String(pair) === String(dice))),
  );
}

/** A come bet that has travelled sits where a put goes, and a put shows as a come bet. */
function liesOn(spot) {
  const name = betName(spot.type === "put" ? { ...spot, type: "come" } : spot);
  return (bet) => betName(bet) === name;
}

export function cloth(paytable, caption, onPlace) {
  const puck = html("b", { class: "puck", role: "img" });
  const drawn = [];
  const puckPlaces = new Map();
  let state, isOpen;

  /** Line odds go by the point, and a hop's rows by their notes. */
  function pays({ type, number = state?.point }) {
    const rows = paytable.filter((row) => row.type === type && [null, number].includes(row.number));
    return rows.map((row) => (row.note ? `${row.pays} for ${row.note}` : row.pays)).join(", ");
  }

  function describe(bet) {
    const allowed = allowance(state, bet);
    if (!allowed) return isOpen ? whyDimmed(bet, state) : null;
    const steps = allowed.unit > 1 ? `, in steps of ${dollars(allowed.unit)}` : "";
    return `${betName(bet)} pays ${pays(bet)}${steps}. ${whatWins(bet, state.point)}`;
  }

  function spot(bet, ...print) {
    const point = () => caption.point(describe(bet));
    const unpoint = () => caption.point(null);
    // A dimmed spot can be pressed too. It says why it is dimmed, or opens with the roll under way.
    const element = html("button",
      {
        type: "button",
        class: "spot",
        "data-type": bet.type,
        onclick: () => isOpen && attempt(() => onPlace(bet)),
        onpointerenter: point,
        onpointerleave: unpoint,
        onfocus: point,
        onblur: unpoint,
      },
      print);
    drawn.push({ bet, element });
    return element;
  }

  const priced = (bet, print) => spot(bet, print, small(pays(bet)));
  const named = (type) => spot({ type }, betName({ type }));

  function pointBox([key, title]) {
    const on = (type) => ({ type, number: Number(key) });
    const box = area("point-box",
      spot(on("dont_come"), "Don’t"), spot(on("dont_come_odds"), "Odds"),
      spot(on("place"), strong(title), small(`Place ${pays(on("place"))}`)),
      spot(on("buy"), "Buy"), spot(on("lay"), "Lay"),
      spot(on("put"), "Put"), spot(on("come_odds"), "Odds"));
    box.dataset.point = key;
    puckPlaces.set(Number(key), box);
    return box;
  }

  const pass = spot({ type: "pass" }, strong("Pass line"));
  const lines = area("lines",
    spot({ type: "come" }, strong("Come")), named("dont_come"),
    spot({ type: "field" },
      strong("2 · 3 · 4 · 9 · 10 · 11 · 12"), small(`Field ${pays({ type: "field" })}`)),
    area("bigs", spot({ type: "big_six" }, "Big 6"), spot({ type: "big_eight" }, "Big 8")),
    spot({ type: "dont_pass" }, strong("Don’t pass")), spot({ type: "dont_pass_odds" }, "Lay odds"),
    pass, spot({ type: "pass_odds" }, "Take odds"));
  const centre = area("centre",
    area("row", [4, 6, 8, 10].map((number) =>
      priced({ type: "hardway", number }, [small("Hard"), faces([number / 2, number / 2])]))),
    area("row", Object.entries(HORN).map(([type, pair]) => priced({ type }, faces(pair)))),
    area("row", ["any_seven", "any_craps"].map((type) => priced({ type }, betName({ type })))),
    area("row", ["horn", "world", "c_and_e"].map(named)),
    area("row", ["fire", "all_small", "all_tall", "all_numbers"].map(named)));
  const points = area("points", Object.entries(POINTS).map(pointBox));
  puckPlaces.set(null, lines);

  const element = html("div", { class: "craps-cloth", role: "group", "aria-label": "Table" },
    points, lines, centre);
  const hopSpots = area("hop-spots", HOPS.map((dice) => spot({ type: "hop", dice }, faces(dice))));
  const hops = html("details", { class: "hops" },
    html("summary", {}, "Hop bets"), withArrowKeys(hopSpots));

  function show(latest, takesBets) {
    [state, isOpen] = [latest, takesBets];
    for (const { bet, element } of drawn) {
      const there = state.bets.find(liesOn(bet));
      stack(element, betName(bet), there?.amount ?? 0);
      enable(element, allowance(state, bet));
      element.classList.toggle("off", there?.working === false && state.point === null);
    }
    const place = puckPlaces.get(state.point);
    if (puck.parentElement !== place) place.append(puck);
    puck.classList.toggle("on", state.point !== null);
    puck.textContent = state.point ? "ON" : "OFF";
    puck.ariaLabel = state.point ? `The point is ${state.point}` : "No point is on";
  }

  function showOthers(bets) {
    for (const { bet, element } of drawn) stackOthers(element, bets.filter(liesOn(bet)));
  }

  return { element: withArrowKeys(element, pass), hops, show, showOthers };
}
