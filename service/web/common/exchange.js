// The panel that shows the last request as curl, and its answer.

import { copy } from "./controls.js";

const part = (id) => document.getElementById(id);

/** Nothing is special to a POSIX shell between single quotes, except the closing quote. */
export const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

// A host's page may be on a projector, so it shows their key nowhere.
const HIDDEN_KEY = '"Authorization: Bearer $HOST_KEY"';
const withoutHostKey = (name, value) => (name === "host_key" ? "(hidden)" : value);

function asCurl({ method, url, headers, json, file }) {
  const lines = [`curl ${method === "GET" ? "" : `-X ${method} `}${quoted(url)}`];
  for (const [name, value] of Object.entries(headers)) {
    const header = name === "Authorization" ? HIDDEN_KEY : quoted(`${name}: ${value}`);
    lines.push(`-H ${header}`);
  }
  if (json) lines.push(`-d ${quoted(JSON.stringify(json))}`);
  if (file) lines.push(`--data-binary ${quoted(`@${file.name}`)}`);
  return lines.join(" \\\n  ");
}

export function showExchange(exchange) {
  const { status, answer, headers } = exchange;
  part("exchange").hidden = false;
  part("curl").textContent = asCurl(exchange);
  part("replay-hint").hidden = !(headers["Idempotency-Key"] && status === 200 && !exchange.token);
  part("answer").textContent = answer ? JSON.stringify(answer, withoutHostKey, 2) : "";
  part("answer-status").textContent = status ?? "none";
  part("answer-status").dataset.outcome = status && status < 400 ? "win" : "lose";
}

part("copy-curl").addEventListener("click", () => copy(part("curl"), part("copy-curl")));
