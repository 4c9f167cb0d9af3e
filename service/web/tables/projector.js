// A table on a wall: its id, its game if there is one to watch, and every seat.

import { html, setVars } from "../common/dom.js";
import { refreshing } from "./refreshing.js";

const [LARGEST_PX, SMALLEST_PX] = [48, 14];
const MARGIN_PX = 8;
const PAGE_MS = 6000;
const REST_MS = 500;

/**
 * `seats` is the scoreboard's card. Its type is made as large as still fits the screen. If the
 * smallest does not fit, it takes more of the width, and if that is too little it turns pages.
 */
export function projector({ head, top, felt, seats }, signal) {
  const element = html("div", { class: "sitting shared projector" },
    head, html("div", { class: "top" }, top), felt, seats);
  const list = seats.querySelector("ol");
  const excess = () => seats.getBoundingClientRect().bottom + scrollY + MARGIN_PX - innerHeight;

  function fitsAt(size) {
    setVars(seats, { type: `${size}px` });
    return excess() <= 0;
  }

  /** Each try lays the whole class out again, so the range is halved, and not stepped through. */
  function fitsInSomeSize() {
    if (!fitsAt(SMALLEST_PX)) return false;
    let [best, tooLarge] = [SMALLEST_PX, Math.min(LARGEST_PX, seats.clientWidth / 16)];
    while (tooLarge - best > 1.5) {
      const size = (best + tooLarge) / 2;
      if (fitsAt(size)) best = size;
      else tooLarge = size;
    }
    return fitsAt(best);
  }

  function fit() {
    const { scrollLeft } = list;
    element.classList.remove("crowded", "paged");
    if (fitsInSomeSize()) return;
    element.classList.add("crowded");
    // On a narrow screen the scoreboard is below the game, and the page scrolls to it.
    if (fitsInSomeSize() || list.offsetHeight - excess() < 4 * SMALLEST_PX) return;
    // Columns that have a fixed height go on sideways.
    setVars(seats, { room: `${list.offsetHeight - excess()}px` });
    element.classList.add("paged");
    list.scrollLeft = scrollLeft;
  }

  function turnPage() {
    const isLast = list.scrollLeft + list.clientWidth >= list.scrollWidth - 1;
    const step = list.clientWidth + parseFloat(getComputedStyle(list).columnGap);
    list.scrollLeft = isLast ? 0 : list.scrollLeft + step;
  }

  // A frame later, since an observer may not resize what it watches.
  const fitting = refreshing(async () => {
    await new Promise(requestAnimationFrame);
    fit();
    return REST_MS;
  }, () => !signal.aborted);
  const sizes = new ResizeObserver(fitting.markStale);
  sizes.observe(seats);
  const timer = setInterval(turnPage, PAGE_MS);
  addEventListener("resize", fitting.markStale, { signal });
  signal.addEventListener("abort", () => (sizes.disconnect(), clearInterval(timer)));
  return element;
}
