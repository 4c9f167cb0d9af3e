"""What each of the players' commands does. Nothing here knows about Discord."""

from datetime import datetime
from typing import Literal

from .announcer import Announcer
from .calls import Json, Refused, Visit
from .replies import Button, Reply
from .typed import roulette_bet, stake

Board = Literal["balance", "day", "week", "month", "words", "channel"]

_ROWS = 10
_CAUSES = {"opening": "starting chips", "reset": "new season"}
_SUITS = {"D": "♦", "H": "♥", "S": "♠", "C": "♣"}


async def balance(visit: Visit, user: str | None = None) -> Reply:
    player, money = await visit.look_up(user or visit.asker.user), await visit.money()
    riding = f", and {money(player['on_table'])} riding" if player["on_table"] else ""
    return Reply(f"{player['name']} has {money(player['balance'])}{riding}.")


async def history(visit: Visit) -> Reply:
    """The latest changes to the asker's wallet, newest first."""
    ledger, money = await visit.ask("GET", "players/me/ledger", limit=_ROWS), await visit.money()
    lines = []
    for entry in ledger["items"]:
        change = "+" * (entry["amount"] > 0) + money(entry["amount"])
        lines.append(f"{await _cause(visit, entry)}: {change}, leaving {money(entry['balance'])}")
    return Reply("\n".join(lines))


async def daily(visit: Visit) -> Reply:
    entry, money = await visit.ask("POST", "players/me/bonuses"), await visit.money()
    return Reply(f"You get {money(entry['amount'])}, and have {money(entry['balance'])}.")


async def give(visit: Visit, user: str, amount: str) -> Reply:
    gift, name = {"to": user, "amount": stake(amount)}, (await visit.look_up(user))["name"]
    entry, money = await visit.ask("POST", "players/me/transfers", gift), await visit.money()
    return Reply(
        f"You give {money(-entry['amount'])} to {name}, and have {money(entry['balance'])}."
    )


async def top(visit: Visit, board: Board = "balance") -> Reply:
    if board == "channel":
        rows = await _channel_standings(visit)
    elif board in ("balance", "words"):
        rows = (await visit.ask("GET", f"leaderboards/{board}", limit=_ROWS))["items"]
    else:
        rows = (await visit.ask("GET", "leaderboards/net", limit=_ROWS, period=board))["items"]
    show = str if board == "words" else await visit.money()
    lines = (f"{row['rank']}. {row['name']}: {show(row['value'])}" for row in rows)
    return Reply("\n".join(lines) or "Nobody is on that board yet.")


async def slots(visit: Visit, amount: str) -> Reply:
    move = await visit.play("slots", "spins", {"bets": [{"type": "line", "amount": stake(amount)}]})
    return Reply(move["message"])


async def roulette(visit: Visit, announcer: Announcer, on: str, amount: str) -> Reply:
    asker, bets = visit.asker, {"bets": [roulette_bet(on, amount)]}
    try:
        move = await visit.play("roulette", "bets", bets, table=asker.channel)
    except Refused as refusal:
        if "red" not in refusal.values.get("choices", ()):
            raise
        choices = ", ".join(refusal.values["choices"])
        raise Refused(f"Bet on a number, such as 0 or 17, or on one of these: {choices}.") from None
    seat, table = move["session"]["id"], move["session"]["table"]
    announcer.follow(table["id"], table["version"], asker.channel)
    wait = datetime.fromisoformat(table["draws_at"]) - datetime.fromisoformat(move["created_at"])
    take_back = Button(asker.user, "roulette", seat, "takedowns", "if_draws", table["draws"])
    text = f"{move['message']} The wheel spins in {wait.total_seconds():.0f} s."
    return Reply(text, (take_back,))


async def hangman(visit: Visit, guess: str | None = None) -> Reply:
    here = visit.asker.channel
    if guess:
        move = await visit.play("hangman", "guesses", {"guess": guess}, table=here)
        return Reply(move["message"])
    try:
        return Reply((await visit.play("hangman", "words", {}, table=here))["message"])
    except Refused as refusal:
        if refusal.code != "round_in_progress":
            raise
        words = (table["state"]["masked"] for table in await _open_tables(visit, "hangman"))
        return Reply(" ".join([str(refusal), *words]))


async def blackjack(visit: Visit, amount: str) -> Reply:
    """If a hand is in play, this shows it again, since its buttons may have scrolled away."""
    try:
        move = await visit.play("blackjack", "deals", {"amount": stake(amount)})
    except Refused as refusal:
        if refusal.code not in ("move_not_allowed", "round_in_progress"):
            raise
        session = await visit.ask("GET", "games/blackjack/sessions/current")
        return _hands(visit, session, "Finish this hand first.")
    return _hands(visit, move["session"], move["message"])


async def press(visit: Visit, button: Button) -> Reply:
    if button.user != visit.asker.user:
        raise Refused("That button is for another player.")
    path = f"games/{button.game}/sessions/{button.session}/{button.action}"
    guard: Json = {button.guard: button.value}
    move = await visit.ask("POST", path, {}, **guard)
    if button.game == "blackjack":
        return _hands(visit, move["session"], move["message"])
    return Reply(move["message"])


async def _cause(visit: Visit, entry: Json) -> str:
    if entry["kind"] == "transfer":
        user = entry["counterparty"]
        name = (await visit.look_up(user))["name"] if user else "someone"
        return f"Gift {'from' if entry['amount'] > 0 else 'to'} {name}"
    cause: str = _CAUSES.get(entry["kind"]) or entry["game"] or entry["kind"]
    return entry["reason"] or cause.replace("-", " ").capitalize()


def _hands(visit: Visit, session: Json, message: str) -> Reply:
    state = session["state"]
    lines = [f"Dealer: {_cards(state['dealer'])}"]
    for index, hand in enumerate(state["hands"]):
        is_next = index == state["playing"] and len(state["hands"]) > 1
        lines.append(f"{visit.asker.name}: {_cards(hand)}{' ◀' * is_next}")
    buttons = tuple(
        Button(visit.asker.user, "blackjack", session["id"], move, "if_version", session["version"])
        for move in session["actions"]
        if move not in ("deals", "quit")
    )
    return Reply("\n".join([*lines, message]), buttons)


def _cards(hand: Json) -> str:
    cards = (rank.replace("T", "10") + _SUITS[suit] for rank, suit in hand["cards"])
    return f"{' '.join(cards)} ({hand['total']})"


async def _open_tables(visit: Visit, game: str) -> list[Json]:
    """The channel's table of this game, if it has one."""
    page = await visit.ask("GET", "tables", game=game, name=visit.asker.channel, status="open")
    tables: list[Json] = page["items"]
    return tables


async def _channel_standings(visit: Visit) -> list[Json]:
    rows: list[Json] = []
    for table in await _open_tables(visit, "roulette"):
        rows += (await visit.ask("GET", f"tables/{table['id']}/standings", limit=_ROWS))["items"]
    nets = [row["net"] for row in rows]
    return [row | {"rank": nets.index(row["net"]) + 1, "value": row["net"]} for row in rows]
