// The panel that shows the last request as curl, and its answer.

import { copy } from "./controls.js";

const part = (id) => document.getElementById(id);

/** Nothing is special to a POSIX shell between single quotes, except the closing quote. */
export const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

function asCurl({ method, url, headers, json, file }) {
  const lines = [`curl ${method === "GET" ? "" : `-X ${method} `}${quoted(url)}`];
  for (const [name, value] of Object.entries(headers)) {
    lines.push(`-H ${quoted(`${name}: ${value}`)}`);
  }
  if (json) lines.push(`-d ${quoted(JSON.stringify(json))}`);
  if (file) lines.push(`--data-binary ${quoted(`@${file.name}`)}`);
  return lines.join(" \\\n  ");
}

export function showExchange(exchange) {
  const { status, answer, headers } = exchange;
  part("exchange").hidden = false;
  part("curl").textContent = asCurl(exchange);
  part("replay-hint").hidden = !(headers["Idempotency-Key"] && status === 200);
  part("answer").textContent = answer ? JSON.stringify(answer, null, 2) : "";
  part("answer-status").textContent = status ?? "none";
  part("answer-status").dataset.outcome = status && status < 400 ? "win" : "lose";
}

part("copy-curl").addEventListener("click", () => copy(part("curl"), part("copy-curl")));
