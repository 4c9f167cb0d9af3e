// Makes a board of many buttons one stop for Tab, with the arrow keys moving inside it.

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

// A step to the side counts for more than a step ahead, so that the focus keeps to its line.
const SIDEWAYS_COST = 3;

function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** Goes by where buttons are drawn, since a board is laid out differently on a narrow screen. */
function nearest(from, buttons, [dx, dy]) {
  const [fromX, fromY] = centreOf(from);
  const ahead = buttons.flatMap((button) => {
    const [x, y] = centreOf(button);
    const forward = (x - fromX) * dx + (y - fromY) * dy;
    const sideways = Math.abs((x - fromX) * dy + (y - fromY) * dx);
    return forward > 2 ? [{ button, cost: forward + SIDEWAYS_COST * sideways }] : [];
  });
  return ahead.sort((a, b) => a.cost - b.cost)[0]?.button;
}

export function withArrowKeys(board, first) {
  const buttons = [...board.querySelectorAll("button")];
  const stopAt = (stop) => buttons.forEach((each) => (each.tabIndex = each === stop ? 0 : -1));
  stopAt(first ?? buttons[0]);
  board.setAttribute("aria-description", "The arrow keys move between the buttons.");
  board.addEventListener("focusin", ({ target }) => buttons.includes(target) && stopAt(target));
  board.addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    nearest(event.target, buttons, direction)?.focus();
  });
  return board;
}
