// Makes a board of many buttons one stop for Tab, with the arrow keys moving inside it.

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// Leaving the line of travel costs more than going further along it. Being off centre only
// settles a tie.
const OFF_LINE_COST = 12;
const OFF_CENTRE_COST = 0.1;

function measure(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2, width, height };
}

/** Goes by where buttons are drawn, since a board is laid out differently on a narrow screen. */
function nearest(current, buttons, [dx, dy]) {
  const from = measure(current);
  const ahead = buttons.flatMap((button) => {
    const { x, y, width, height } = measure(button);
    const forward = (x - from.x) * dx + (y - from.y) * dy;
    const offCentre = Math.abs(dx ? y - from.y : x - from.x);
    const offLine = Math.max(offCentre - (dx ? height : width) / 2, 0);
    const cost = forward + OFF_LINE_COST * offLine + OFF_CENTRE_COST * offCentre;
    return forward > 2 ? [{ button, cost }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.button;
}

/** @type {<Board extends HTMLElement>(board: Board, first?: HTMLElement) => Board} */
export function withArrowKeys(board, first) {
  const buttons = [...board.querySelectorAll("button")];
  const stopAt = (stop) => buttons.forEach((each) => (each.tabIndex = each === stop ? 0 : -1));
  stopAt(first ?? buttons[0]);
  board.setAttribute("aria-description", "The arrow keys move between the buttons.");
  board.addEventListener("focusin", ({ target }) => stopAt(target));
  board.addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    nearest(event.target, buttons.filter(({ hidden }) => !hidden), direction)?.focus();
  });
  return board;
}
