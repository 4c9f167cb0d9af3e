// Fetching something again whenever a table has changed, but never twice at once.

import { report } from "../common/banners.js";

/**
 * Gives { markStale(), resume() }. `load` fetches and draws, and gives the milliseconds to rest
 * afterwards. Nothing is fetched unless `isWanted()`, so call `resume` when that may have changed.
 */
export function refreshing(load, isWanted) {
  let isStale = true;
  let isLoading = false;

  async function resume() {
    if (isLoading) return;
    isLoading = true;
    while (isStale && isWanted()) {
      isStale = false;
      const rest = await load().catch(report);
      await new Promise((resolve) => setTimeout(resolve, rest));
    }
    isLoading = false;
  }

  function markStale() {
    isStale = true;
    resume();
  }

  return { markStale, resume };
}
