// A table on a wall: its id, its game if there is one to watch, and every seat.

import { html, setVars } from "../common/dom.js";

const [LARGEST_PX, SMALLEST_PX, SHRINK] = [48, 14, 0.95];
const MARGIN_PX = 8;
const PAGE_MS = 6000;

/**
 * `seats` is the scoreboard's card. Its type is made as large as still fits the screen. If the
 * smallest does not fit, it takes more of the width, and if that is too little it turns pages.
 */
export function projector({ head, top, felt, seats }, signal) {
  const element = html("div", { class: "sitting shared projector" },
    head, html("div", { class: "top" }, top), felt, seats);
  const list = seats.querySelector("ol");
  const excess = () => seats.getBoundingClientRect().bottom + scrollY + MARGIN_PX - innerHeight;

  function fitsInSomeSize() {
    const largest = Math.min(LARGEST_PX, seats.clientWidth / 16);
    for (let size = largest; size > SMALLEST_PX; size *= SHRINK) {
      setVars(seats, { type: `${size}px` });
      if (excess() <= 0) return true;
    }
    setVars(seats, { type: `${SMALLEST_PX}px` });
    return excess() <= 0;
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
  const sizes = new ResizeObserver(() => requestAnimationFrame(fit));
  sizes.observe(seats);
  const timer = setInterval(turnPage, PAGE_MS);
  addEventListener("resize", fit, { signal });
  signal.addEventListener("abort", () => (sizes.disconnect(), clearInterval(timer)));
  return element;
}
