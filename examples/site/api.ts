// The page's way to Parlour, with a token from the site's server.
import createClient, { type Client } from "openapi-fetch";
import type { components, paths } from "./parlour.js";
import type { Pass } from "./server.js";

export type Schemas = components["schemas"];

export class SignedOut extends Error {}

let current: { client: Client<paths>; baseUrl: string; renewAt: number } | undefined;

/** A client whose token has at least a minute left. */
export async function parlour() {
  if (!current || Date.now() > current.renewAt) {
    const response = await fetch("/pass", { method: "POST" });
    if (response.status === 401) throw new SignedOut("Sign in to play.");
    if (!response.ok) throw new Error("The games are closed just now.");
    const { baseUrl, token, seconds }: Pass = await response.json();
    const client = createClient<paths>({ baseUrl, headers: { Authorization: `Bearer ${token}` } });
    current = { client, baseUrl, renewAt: Date.now() + (seconds - 60) * 1000 };
  }
  return current;
}

/** The answer to a call. If Parlour refuses, this throws the line that it gives for a player. */
export async function ask<T>(
  call: (client: Client<paths>) => Promise<{ data?: T; error?: Schemas["Problem"] }>,
): Promise<T> {
  const { data, error } = await call((await parlour()).client);
  if (error?.code === "unauthorized") current = undefined;
  if (data === undefined) throw new Error(error?.message ?? "The games are closed just now.");
  return data;
}
