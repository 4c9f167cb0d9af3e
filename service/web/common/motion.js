// Animation that a move can wait for, and that is skipped for those who ask for less motion.

const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * @param {Element} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {number | KeyframeAnimationOptions} timing
 */
export async function animate(element, keyframes, timing) {
  if (!lessMotion.matches) await element.animate(keyframes, timing).finished;
}

/**
 * On a phone the wheel or the dice may be a screen away from the button that moves them.
 * @type {(element: Element, block?: ScrollLogicalPosition) => void}
 */
export function bringIntoView(element, block = "nearest") {
  element.scrollIntoView({ block, behavior: lessMotion.matches ? "auto" : "smooth" });
}
