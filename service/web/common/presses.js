// Keeps a press that outlasts its control from landing on whatever takes that control's place.

export function guardPresses() {
  let first = null;

  function onClick(event) {
    if (event.detail <= 1) first = event.target.closest("button, a") ?? event.target;
    else if (first?.getClientRects().length === 0) {
      event.preventDefault();
      event.stopPropagation();
    }
  }

  function onKey(event) {
    const isHeldEnter = event.repeat && event.key === "Enter";
    if (isHeldEnter && !event.target.matches("textarea")) event.preventDefault();
  }

  addEventListener("click", onClick, { capture: true });
  addEventListener("keydown", onKey, { capture: true });
}

/**
 * Calls `onSign` with each letter, digit or other sign that is typed outside a field. A field for
 * numbers has no use for letters, so those count there too.
 * @type {(signal: AbortSignal, onSign: (sign: string) => unknown) => void}
 */
export function onTyping(signal, onSign) {
  function onKey(event) {
    const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
    if (isShortcut && !event.getModifierState("AltGraph")) return;
    const isSpare = event.target.matches(".felt [type=number]") && /\p{L}/u.test(event.key);
    const isTaken = !isSpare && event.target.closest("input, select, textarea, dialog");
    if (isTaken || [...event.key].length !== 1) return;
    // Firefox and Safari would type the letter into the field too.
    if (isSpare) event.preventDefault();
    if (!event.repeat) onSign(event.key);
  }

  addEventListener("keydown", onKey, { signal });
}
