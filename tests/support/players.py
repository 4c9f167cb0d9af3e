"""A bot's players over HTTP in few words."""

import json

from tests.support.database import sql
from tests.support.play import Sitting, all_items, answer, bearing

ME = "/v1/players/me"


def rig(api, database_url, game, headers, outcomes):
    """A player's session with known outcomes, which the API rightly never gives."""
    sitting = Sitting(api, game, headers=headers)
    script(database_url, sitting.opened["id"], outcomes)
    return sitting


def script(database_url, id, outcomes):
    sql(database_url, "UPDATE sessions SET server_seed = NULL WHERE id = :id", id=id)
    part = json.dumps(outcomes)
    sql(database_url, "INSERT INTO script_parts VALUES (:id, 0, :part)", id=id, part=part)


def token_for(api, user, **body):
    """The headers of a group's user who has a token of their own."""
    return bearing(answer(api.post(f"{ME}/tokens", json=body, headers=user))["token"])


def word_in_play(database_url, session):
    """Of a hangman session, or of the table at which it is a seat."""
    kind, id = (
        ("tables", session["table"]["id"]) if session["table"] else ("sessions", session["id"])
    )
    [(state,)] = sql(database_url, f"SELECT state FROM {kind} WHERE id = :id", id=id)
    return json.loads(state)[0][-1]


def adjust(api, headers, **body):
    return answer(api.post(f"{ME}/adjustments", json=body, headers=headers))


def checked_ledger(api, headers):
    """A player's ledger, oldest first, once it is clear that it adds up to their balance."""
    ledger, total = all_items(api, f"{ME}/ledger", headers), 0
    for number, entry in enumerate(ledger, 1):
        total += entry["amount"]
        assert (entry["number"], entry["balance"]) == (number, total)
    assert total == answer(api.get(ME, headers=headers))["balance"]
    return ledger


def board(api, name, headers=None):
    return answer(api.get(f"/v1/leaderboards/{name}", headers=headers))


def rows(shown):
    return [(row["rank"], row["name"], row["value"]) for row in shown["items"]]
