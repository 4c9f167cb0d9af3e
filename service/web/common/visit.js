// A visit lasts while one view is on screen. Its signal stops that view's listeners and requests.

let visit = new AbortController();

export const visitSignal = () => visit.signal;

export function newVisit() {
  visit.abort();
  visit = new AbortController();
  return visit.signal;
}

/** Draws the view afresh from its address. */
export function visitAgain() {
  dispatchEvent(new HashChangeEvent("hashchange"));
}
