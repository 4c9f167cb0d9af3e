// A table on a wall: its id, its game if there is one to watch, and every seat at once.

import { html, setVars } from "../common/dom.js";

const [LARGEST_PX, SMALLEST_PX, SHRINK] = [48, 12, 0.92];

/** `seats` is the scoreboard's card. Its type is made as large as still fits the screen. */
export function projector({ head, top, felt, seats }, signal) {
  const element = html("div", { class: "sitting shared projector" },
    head, html("div", { class: "top" }, top), felt, seats);

  function fit() {
    const overflows = () => seats.getBoundingClientRect().bottom + scrollY > innerHeight;
    let size = Math.min(LARGEST_PX, seats.clientWidth / 16);
    do setVars(seats, { type: `${size}px` });
    while (overflows() && (size *= SHRINK) >= SMALLEST_PX);
  }

  // A frame later, since an observer may not resize what it watches.
  const observer = new ResizeObserver(() => requestAnimationFrame(fit));
  observer.observe(seats);
  addEventListener("resize", fit, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
  return element;
}
