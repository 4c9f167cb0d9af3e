// The site's server. It signs people in and asks Parlour for their tokens. No bet passes through it.
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import createClient from "openapi-fetch";
import { signIn, userWith, type User } from "./accounts.js";
import type { paths } from "./parlour.js";

/** What the page needs in order to talk to Parlour. */
export type Pass = { baseUrl: string; token: string; seconds: number };

const { PARLOUR_URL = "http://127.0.0.1:8000", PARLOUR_OPERATOR_KEY, PORT = "3000" } = process.env;
const GROUP = "site";
// A token cannot be taken back, so a short life is what makes signing out mean something.
const TOKEN_SECONDS = 15 * 60;
const MAX_BODY = 1024;
const FILES = new Map([
  ["/", "index.html"],
  ["/page.js", "dist/page.js"],
  ["/api.js", "dist/api.js"],
  ["/table.js", "dist/table.js"],
  ["/dom.js", "dist/dom.js"],
  ["/openapi-fetch.js", "node_modules/openapi-fetch/dist/index.mjs"],
]);

if (!PARLOUR_OPERATOR_KEY) throw new Error("Set PARLOUR_OPERATOR_KEY to the key that Parlour has.");
// The key stays on this server. It must never reach a browser.
const parlour = createClient<paths>({
  baseUrl: PARLOUR_URL,
  headers: { Authorization: `Bearer ${PARLOUR_OPERATOR_KEY}` },
});

async function passFor(user: User): Promise<Pass> {
  const params = { header: { "Parlour-Player": `${GROUP}/${encodeURIComponent(user.id)}` } };
  const { data, error } = await parlour.POST("/v1/players/me/tokens", {
    params,
    body: { seconds: TOKEN_SECONDS },
  });
  if (error) throw new Error(error.detail);
  if (data.name !== user.name) {
    await parlour.PATCH("/v1/players/me", { params, body: { name: user.name } });
  }
  return { baseUrl: PARLOUR_URL, token: data.token, seconds: TOKEN_SECONDS };
}

async function formIn(request: IncomingMessage): Promise<URLSearchParams> {
  let body = "";
  for await (const chunk of request.setEncoding("utf8")) body = (body + chunk).slice(0, MAX_BODY);
  return new URLSearchParams(body);
}

async function respond(request: IncomingMessage, response: ServerResponse) {
  const file = FILES.get(request.url ?? "");
  if (request.method === "GET" && file) {
    const type = file.endsWith(".html") ? "text/html" : "text/javascript";
    const content = await readFile(file);
    return response.writeHead(200, { "Content-Type": `${type}; charset=utf-8` }).end(content);
  }
  if (request.method === "POST" && request.url === "/sign-in") {
    const form = await formIn(request);
    const visit = signIn(form.get("login") ?? "", form.get("password") ?? "");
    if (!visit) return response.writeHead(401).end();
    const cookie = `visit=${visit}; HttpOnly; SameSite=Strict; Path=/`;
    return response.writeHead(204, { "Set-Cookie": cookie }).end();
  }
  if (request.method === "POST" && request.url === "/pass") {
    const user = userWith(request.headers.cookie?.match(/(?:^|; )visit=([\w-]+)/)?.[1] ?? "");
    if (!user) return response.writeHead(401).end();
    const pass = JSON.stringify(await passFor(user));
    return response.writeHead(200, { "Content-Type": "application/json" }).end(pass);
  }
  return response.writeHead(404).end();
}

const server = createServer((request, response) => {
  respond(request, response).catch((error: unknown) => {
    console.error(error);
    response.writeHead(502).end();
  });
});
server.listen(Number(PORT), "127.0.0.1", () => {
  const address = server.address();
  console.log(`The site is at http://127.0.0.1:${typeof address === "object" ? address?.port : PORT}`);
});
