// Talking to the site that has put this page in a frame. docs/sites.md lists the messages.

import { send } from "../common/http.js";

const PAUSE_MS = 2000;

export const isFramed = parent !== window;

/** The origins that the site may have: this server's own, and those that its operator names. */
async function findOrigins() {
  for (;;) {
    const { status, answer } = await send({ path: "web/frame-origins" });
    if (status === 200 && answer) {
      // Where the browser can tell, only one is left. It logs an error for each that is wrong.
      const actual = location.ancestorOrigins?.[0] ?? "null";
      const allowed = [...new Set([location.origin, ...answer])];
      return allowed.filter((origin) => [origin, "null"].includes(actual));
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
}

const origins = isFramed ? findOrigins() : Promise.resolve([]);

export async function tellSite(what, facts) {
  for (const origin of await origins) {
    parent.postMessage({ type: `parlour:${what}`, ...facts }, origin);
  }
}

export function onToken(callback) {
  addEventListener("message", async ({ source, origin, data }) => {
    const isToken = data?.type === "parlour:token" && typeof data.token === "string";
    if (isToken && source === parent && (await origins).includes(origin)) callback(data.token);
  });
}
