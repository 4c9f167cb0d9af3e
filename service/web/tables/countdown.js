// How long until the table spins or rolls.

import { html, setVars } from "../common/dom.js";
import { serverNow } from "../common/http.js";

export function countdown(verb, signal) {
  const element = html("p", { id: "countdown", role: "timer" });
  let table;

  function words(left) {
    if (table.status === "closed") return "Closed";
    if (table.draws_at) return left > 0 ? `${verb}s in ${Math.ceil(left)} s` : `${verb}ing…`;
    if (table.seconds) return `${verb}s ${table.seconds} s after a bet`;
    return `The host ${verb.toLowerCase()}s`;
  }

  function tick() {
    const left = Math.min((Date.parse(table.draws_at) - serverNow()) / 1000, table.seconds) || 0;
    if (element.textContent !== words(left)) element.textContent = words(left);
    element.classList.toggle("running", left > 0);
    setVars(element, { left: left > 0 ? left / table.seconds : 0 });
  }

  function show(latest) {
    table = latest;
    tick();
  }

  const timer = setInterval(() => table?.draws_at && tick(), 250);
  signal.addEventListener("abort", () => clearInterval(timer));
  return { element, show };
}
