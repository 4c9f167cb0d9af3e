// Signing in, and the lobby.
import { ask } from "./api.js";
import { attempt, element, item, onSubmit, show } from "./dom.js";
import { goTo, leave, showWallet } from "./table.js";

async function showLobby() {
  const query = { game: "roulette", status: "open" } as const;
  const { items } = await ask((parlour) => parlour.GET("/v1/tables", { params: { query } }));
  const rows = items.flatMap(({ id, name, seat_count }) => {
    if (name === null) return [];
    const button = Object.assign(document.createElement("button"), { textContent: name });
    button.onclick = () => attempt(() => goTo(name, id));
    return [item(button, ` ${seat_count} seated`)];
  });
  element("tables").replaceChildren(...(rows.length ? rows : [item("No table is open yet.")]));
  await showWallet();
  show("lobby");
}

onSubmit("sign-in-form", async (fields) => {
  const body = new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));
  const response = await fetch("/sign-in", { method: "POST", body });
  if (!response.ok) throw new Error("That name and password do not match.");
  await showLobby();
});

onSubmit("new-table", (fields) => goTo(String(fields.get("name"))));

onSubmit("leave", async () => {
  await leave();
  await showLobby();
});

void attempt(showLobby);
