"""`/duel`: two people in a channel play Pig. Nothing here knows about Discord."""

from contextlib import suppress

from .announcer import Announcer
from .calls import Json, Refused, Visit
from .replies import ANYONE, Button, Reply
from .typed import stake

GAME = "pig"


async def duel(visit: Visit, announcer: Announcer, amount: str | None = None) -> Reply:
    """If a duel is being played, this shows it again, since its buttons may have scrolled away."""
    try:
        return await _enter(visit, announcer, {"amount": stake(amount)} if amount else {})
    except Refused as refusal:
        if refusal.code != "move_not_allowed":
            raise
        query: Json = {"game": GAME, "name": visit.asker.channel, "status": "open"}
        [table] = (await visit.ask("GET", "tables", **query))["items"]
        return await _shown(visit, table["id"], str(refusal))


async def press(visit: Visit, announcer: Announcer, button: Button) -> Reply:
    """Anyone may press, and Parlour refuses those who have no move.

    A button holds the table's id and version. Once the table has gone on, as when someone has run
    out of time, the button only shows how things stand.
    """
    table, here = await visit.ask("GET", f"tables/{button.session}"), visit.asker.channel
    if table["version"] != button.value:
        return await _shown(visit, table["id"], table["message"])
    if button.action == "entries":
        return await _enter(visit, announcer, {"amount": table["match"]["amount"]})
    if visit.asker.user not in (seat["user"] for seat in _sides(table)):
        raise Refused("That button is for another player.")
    seat = await visit.ask("GET", f"games/{GAME}/sessions/current", table=here)
    if seat["table"]["version"] != button.value:  # It was the second half of a double click.
        return await _shown(visit, table["id"], table["message"])
    move = await visit.play(GAME, button.action, {}, table=here, if_version=seat["version"])
    return await _shown(visit, table["id"], move["message"])


async def _enter(visit: Visit, announcer: Announcer, body: Json) -> Reply:
    move = await visit.play(GAME, "entries", body, table=visit.asker.channel)
    table = move["session"]["table"]
    if len(table["match"]["sides"]) > 1:
        with suppress(Refused):  # If this fails, the table's timer starts the match.
            await visit.ask("POST", f"tables/{table['id']}/draws", {})
        announcer.follow(table["id"], table["version"], visit.asker.channel)
    return await _shown(visit, table["id"])


async def _shown(visit: Visit, id: str, *lines: str) -> Reply:
    table = await visit.ask("GET", f"tables/{id}")
    match, state = table["match"], table["state"]
    names = [seat["name"] or "Someone" for seat in _sides(table)]
    actions: tuple[str, ...] = ()
    if match["status"] == "playing":
        scores = (f"{name}: {score}" for name, score in zip(names, state["scores"], strict=True))
        turn = f"It is {names[state['turn']]}'s turn, with {table['seconds']} s for each move."
        lines = (*lines, "   ".join(scores), turn)
        actions = ("rolls", "holds") if state["points"] else ("rolls",)
    elif names:
        stakes = (await visit.money())(match["amount"]) if match["amount"] else "nothing"
        challenge = f"{names[0]} wants a duel at Pig, for {stakes}."
        rules = f"A 1 loses the turn's points. Hold to bank {table['options']['target']} and win."
        lines, actions = (*lines, challenge, rules), ("entries", "takedowns")
    buttons = (Button(ANYONE, GAME, id, action, "if_event", table["version"]) for action in actions)
    return Reply("\n".join(lines or [table["message"]]), tuple(buttons))


def _sides(table: Json) -> list[Json]:
    """A side that has left has no seat."""
    seats = {seat["number"]: seat for seat in table["seats"]}
    return [seats.get(number, {"name": None, "user": None}) for number in table["match"]["sides"]]
