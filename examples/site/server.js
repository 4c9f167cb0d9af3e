// The site's server. It signs people in and asks Parlour for their tokens. No bet passes through it.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { signIn, signOut, userWith } from "./accounts.js";

const { PARLOUR_URL = "http://127.0.0.1:8000", PARLOUR_OPERATOR_KEY, PORT = "3000" } = process.env;
const PARLOUR = PARLOUR_URL.replace(/\/$/, "");
const GROUP = "site";
const TOKEN_SECONDS = 15 * 60;
const MAX_BODY = 1024;
const FILES = new Map([
  ["GET /", ["index.html", "text/html"]],
  ["GET /page.js", ["page.js", "text/javascript"]],
]);

if (!PARLOUR_OPERATOR_KEY) throw new Error("Set PARLOUR_OPERATOR_KEY to the key that Parlour has.");

/** Calls Parlour for a user. The key stays on this server, and must never reach a browser. */
async function parlour(user, method, path, body) {
  const headers = {
    Authorization: `Bearer ${PARLOUR_OPERATOR_KEY}`,
    "Parlour-Player": `${GROUP}/${encodeURIComponent(user.id)}`,
  };
  const response = await fetch(`${PARLOUR}/v1/${path}`, {
    method, headers, body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(await response.text());
  return response.status === 204 ? null : response.json();
}

async function passFor(user) {
  const player = await parlour(user, "POST", "players/me/tokens", { seconds: TOKEN_SECONDS });
  if (player.name !== user.name) await parlour(user, "PATCH", "players/me", { name: user.name });
  // The page lists the group's tables, and it is for the site to open them.
  const { items } = await parlour(user, "GET", "tables?name=Hall&status=open");
  if (items.length === 0) await parlour(user, "POST", "tables", { game: "roulette", name: "Hall" });
  return { url: `${PARLOUR}/`, token: player.token, seconds: TOKEN_SECONDS };
}

async function formIn(request) {
  let body = "";
  for await (const chunk of request.setEncoding("utf8")) body = (body + chunk).slice(0, MAX_BODY);
  return new URLSearchParams(body);
}

async function respond(request, response) {
  const asked = `${request.method} ${request.url}`;
  if (FILES.has(asked)) {
    const [file, type] = FILES.get(asked);
    const content = await readFile(new URL(file, import.meta.url));
    return response.writeHead(200, { "Content-Type": `${type}; charset=utf-8` }).end(content);
  }
  if (asked === "POST /sign-in") {
    const form = await formIn(request);
    const visit = signIn(form.get("login") ?? "", form.get("password") ?? "");
    if (!visit) return response.writeHead(401).end();
    const cookie = `visit=${visit}; HttpOnly; SameSite=Strict; Path=/`;
    return response.writeHead(204, { "Set-Cookie": cookie }).end();
  }
  const visit = request.headers.cookie?.match(/(?:^|; )visit=([\w-]+)/)?.[1];
  const user = userWith(visit);
  if (!["POST /pass", "POST /sign-out"].includes(asked)) return response.writeHead(404).end();
  if (!user) return response.writeHead(401).end();
  if (asked === "POST /pass") {
    const pass = JSON.stringify(await passFor(user));
    return response.writeHead(200, { "Content-Type": "application/json" }).end(pass);
  }
  signOut(visit);
  await parlour(user, "DELETE", `groups/${GROUP}/players/${encodeURIComponent(user.id)}/tokens`);
  return response.writeHead(204).end();
}

const server = createServer((request, response) => {
  respond(request, response).catch((error) => {
    console.error(error);
    response.writeHead(502).end();
  });
});
server.listen(Number(PORT), "127.0.0.1", () => {
  console.log(`The site is at http://127.0.0.1:${server.address().port}`);
});
