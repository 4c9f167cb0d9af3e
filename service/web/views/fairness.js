// Where a session's outcomes come from: the commitment, and the seed once it may be seen.

import { card, figure, html, put } from "../common/dom.js";

function explanation({ mode, server_seed }) {
  if (mode === "scripted") return "Whoever opened this session chose its outcomes.";
  if (mode === "seeded") return "Outcomes come from a seed chosen when this session was opened.";
  return server_seed
    ? "The SHA-256 of the seed is the commitment, so the outcomes were fixed before you played."
    : "Outcomes come from a secret seed. Here is its SHA-256. The seed shows at the end.";
}

export function fairness() {
  const note = html("p", { class: "hint" });
  const figures = html("dl", { class: "proof" });

  function show(chance) {
    const { commitment, server_seed, client_seed } = chance;
    note.textContent = explanation(chance);
    put(figures,
      commitment && figure("Commitment", commitment, { id: "commitment" }),
      server_seed && figure("Server seed", server_seed, { id: "server-seed" }),
      client_seed !== "" && figure("Client seed", client_seed));
  }

  return { element: card("Fair play", note, figures), show };
}
