// Three reels behind a window. The middle row is the line, and the others are only scenery.

import { animate, html, put } from "../../kit.js";

const FIRST_STOP_MS = 900;
const NEXT_STOP_MS = 400;
const SYMBOLS_A_SECOND = 16;
const OVERSHOOT = "cubic-bezier(0.3, 0.1, 0.4, 1.06)";

/** `symbols` are all that a reel can show. */
export function reels(symbols) {
  const strips = [0, 1, 2].map(() => html("div", { class: "strip" }));
  const element = html("div", { class: "reels", role: "img" },
    strips.map((strip) => html("div", { class: "reel" }, strip)));
  let showing = symbols.slice(0, strips.length);

  /** So many symbols in the reel's order, from the one that is above `symbol`. */
  function run(symbol, length, reel) {
    const order = reel % 2 ? symbols.toReversed() : symbols;
    const first = order.indexOf(symbol) + order.length - 1;
    return Array.from({ length }, (_, step) => order[(first + step) % order.length]);
  }

  const cells = (some) => some.map((symbol) => html("span", {}, symbol));

  function show(drawn) {
    showing = drawn ?? showing;
    strips.forEach((strip, reel) => put(strip, cells(run(showing[reel], 3, reel))));
    element.ariaLabel = drawn ? `The reels show ${drawn.join(" ")}` : "The reels have not spun yet";
  }

  async function spinTo(drawn) {
    await Promise.all(strips.map((strip, reel) => {
      const duration = FIRST_STOP_MS + reel * NEXT_STOP_MS;
      const passing = Math.round((SYMBOLS_A_SECOND * duration) / 1000);
      put(strip, cells([...run(drawn[reel], passing, reel), ...run(showing[reel], 3, reel)]));
      const translate = [`0 ${(-100 * passing) / (passing + 3)}%`, "0 0"];
      return animate(strip, { translate }, { duration, easing: OVERSHOOT });
    }));
    show(drawn);
  }

  return { element, show, spinTo };
}
