// The first page of someone who has a wallet: their chips, the games, the tables and the boards.

import { findGame, listedGames } from "../catalog/games.js";
import { ask, lookUp, query, randomHex } from "../common/api.js";
import { showNote } from "../common/banners.js";
import { enable, field, moveButton, select } from "../common/controls.js";
import { card, figure, html, put } from "../common/dom.js";
import { visitSignal } from "../common/visit.js";
import { counted, dollars, grouped, profit } from "../common/words.js";
import { idForm } from "../tables/doors.js";
import { gameDoors } from "../views/lobby.js";
import { keepFresh, loadPlayer, ME, onPlayerChange, player, update } from "./player.js";

const ROWS = 10;
const PAGE = 500;
const WHEN = new Intl.DateTimeFormat("en", {
  month: "short", day: "numeric", hour: "numeric", minute: "2-digit",
});
const BOARDS = {
  balance: { name: "Most chips", path: "balance", show: dollars },
  day: { name: "Won today", path: "net", period: "day", show: profit },
  week: { name: "Won this week", path: "net", period: "week", show: profit },
  month: { name: "Won this month", path: "net", period: "month", show: profit },
  net: { name: "Won in all", path: "net", show: profit },
  words: { name: "Words found", path: "words", show: grouped },
};

/** Every item of one of the API's lists. */
export async function lookUpAll(path, parameters) {
  const items = [];
  let cursor;
  do {
    const page = await lookUp(`${path}${query({ ...parameters, limit: PAGE, cursor })}`);
    items.push(...page.items);
    cursor = page.next;
  } while (cursor);
  return items;
}

/** Leaves a list alone if its rows are the same, so that it keeps the keyboard's focus. */
function refill(list, rows) {
  const old = [...list.children];
  if (old.length !== rows.length || rows.some((row, at) => !row.isEqualNode(old[at]))) {
    put(list, rows);
  }
}

function purse(onBonus) {
  const figures = html("dl", { class: "figures" });
  const bonus = moveButton({ class: "button primary" }, claim, "Claim your bonus");
  const wait = html("p", { class: "hint" });

  async function claim() {
    const { amount, balance } = await ask({
      method: "POST", path: `${ME}/bonuses`, json: {}, key: randomHex(),
    }).catch(async (error) => {
      await loadPlayer(); // It may have been claimed on another device.
      throw error;
    });
    update({ balance });
    showNote(`You get ${dollars(amount)}.`);
    await onBonus();
  }

  function show() {
    const { balance, on_table, next_bonus_at } = player;
    put(figures,
      figure("Your chips", dollars(balance), { id: "balance" }),
      on_table > 0 && figure("On the tables", dollars(on_table)));
    enable(bonus, !next_bonus_at);
    wait.hidden = !next_bonus_at;
    if (next_bonus_at) wait.textContent = `Next bonus: ${WHEN.format(new Date(next_bonus_at))}`;
  }

  onPlayerChange(show, visitSignal());
  show();
  return html("section", { class: "card purse", "aria-label": "Your wallet" },
    figures, html("div", {}, bonus, wait));
}

/** A card of links, which is hidden while `findRows` gives none. */
function linksCard(title, id, findRows) {
  const list = html("ul", { id, class: "links" });
  const element = card(title, list);

  async function refresh() {
    const rows = (await findRows()).map(({ href, name, hint }) =>
      html("li", {}, html("a", { href, dir: "auto" }, name), html("span", { class: "hint" }, hint)));
    refill(list, rows);
    element.hidden = rows.length === 0;
  }

  return { element, refresh };
}

function tablesCard(names) {
  return linksCard("Tables", "group-tables", async () =>
    (await lookUpAll("v1/tables", { status: "open" })).map(({ id, game, name, seat_count }) => ({
      href: `#table/${id}`,
      name: name ?? names.get(game),
      hint: [name && names.get(game), counted(seat_count, "player", "players")]
        .filter(Boolean).join(" · "),
    })));
}

function inProgressCard(names) {
  return linksCard("Games in progress", "in-progress", async () =>
    (await lookUpAll(`${ME}/sessions`, { status: "active" })).map(({ id, game, table }) => ({
      href: table ? `#table/${table.id}` : `#${game}/${id}`,
      name: `Back to ${names.get(game)}`,
      hint: table && "at a table",
    })));
}

async function boardsCard(games) {
  const chipless = await Promise.all(games.flatMap((game) => (game.has_chips ? [] : findGame(game.id))));
  const served = Object.entries(BOARDS).filter(([id]) =>
    id === "words" ? chipless.some((game) => game.ranksWords) : games.some((game) => game.has_chips));
  const choice = select(Object.fromEntries(served.map(([id, { name }]) => [id, name])), null, {
    onchange: refresh,
  });
  const list = html("ol", { id: "board" });
  const element = card("Leaderboards", field("Board", choice), list);

  async function refresh() {
    const chosen = choice.value;
    const { path, period, show } = BOARDS[chosen];
    const { items, me } = await lookUp(`v1/leaderboards/${path}${query({ period, limit: ROWS })}`);
    if (choice.value !== chosen) return;
    const isMine = (row) => row.player_id === player.id;
    const rows = [...items, ...(me && !items.some(isMine) ? [me] : [])].map((row) =>
      html("li", { "aria-current": isMine(row) && "true" },
        html("span", { class: "hint" }, grouped(row.rank)),
        html("bdi", {}, row.name),
        html("b", {}, show(row.value))));
    refill(list, rows.length ? rows : [html("li", { class: "hint" }, "Nobody is on it yet.")]);
  }

  return served.length > 0 && { element, refresh };
}

export async function walletLobby() {
  const games = await listedGames();
  const names = new Map(games.map((game) => [game.id, game.name]));
  const [tables, inProgress] = [player.group && tablesCard(names), inProgressCard(names)];
  const cards = [tables, inProgress, await boardsCard(games)].filter(Boolean);
  const refresh = () => Promise.all([loadPlayer(), ...cards.map((each) => each.refresh())]);
  const [doors] = await Promise.all([gameDoors(games), refresh()]);
  keepFresh(refresh);
  return html("div", { class: "lobby wallet-lobby" },
    html("h1", {}, "Choose your table"),
    purse(refresh),
    html("div", { class: "doors" }, doors),
    html("aside", {}, !player.group && idForm(), cards.map((each) => each.element)));
}
