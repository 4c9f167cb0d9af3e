"""Every operation in the OpenAPI document, by every kind of caller, against the table of rights."""

import re
from functools import cached_property
from itertools import count
from pathlib import Path

import pytest

from service.api.rights import NO, OWN, RIGHTS, YES, Callers, right_to
from service.kit import betting_game
from service.testing import in_process
from tests.support.contract import check_answer
from tests.support.examples import DOCUMENT, example_body
from tests.support.play import (
    OPERATOR,
    OPERATOR_KEY,
    SOLO_GAMES,
    Sitting,
    answer,
    bearing,
    bot,
    refused,
    sign_up,
)
from tests.support.players import ME, token_for
from tests.support.tables import Table, any_session

OPERATIONS = [(method.upper(), path) for path, item in DOCUMENT["paths"].items() for method in item]
NUMBERS = count()


@pytest.fixture(scope="module")
def api():
    with in_process(operator_key=OPERATOR_KEY, public_url="http://localhost") as api:
        api.event_hooks["response"].append(check_answer)
        yield api


class Owner:
    """Someone new, of one kind. Each of their things is made when it is first needed."""

    def __init__(self, api, kind, path):
        self.api, self.kind, self.path = api, kind, path
        self.game = path.split("/")[3] if "/sessions" in path and "/games/" in path else "roulette"
        # Each name sorts before the last, so the newest groups are on the first page of groups.
        self.group = f"group{10**6 - next(NUMBERS)}" if kind in ("token", "acting") else None

    @cached_property
    def maker(self):
        """The headers with which their things are made."""
        if self.group:
            answer(self.api.get(ME, headers=bot("ann", self.group)))
            return bot("ann", self.group)
        return sign_up(self.api) if self.kind == "player" else {}

    @cached_property
    def headers(self):
        match self.kind:
            case "token":
                return token_for(self.api, self.maker)
            case "operator":
                return OPERATOR
            case "host":
                return bearing(self.words["key"]) if "word-lists" in self.path else self.table.host
        return self.maker

    @cached_property
    def table(self):
        play = "apart" if "/tables" not in self.path and self.game in SOLO_GAMES else None
        return Table(self.api, self.game, headers=self.maker, **{"play": play} if play else {})

    @cached_property
    def words(self):
        return answer(self.api.post("/v1/word-lists", content="otter", headers=self.maker), 201)

    def sit(self):
        return self.table.sit(self.maker or "Ann")


def reaches(caller, owner, method):
    """Whether the caller gets through to the owner's thing. A 409 is about the game, not them."""
    api, path, is_own = caller.api, caller.path, caller is owner
    request, id = example_body(method, path), None
    needs_a_table = not is_own or caller.kind == "host" or owner.game not in SOLO_GAMES
    if path.endswith("/sessions") and needs_a_table:
        # A host is a guest only at their own table.
        is_guest = not caller.maker and (is_own or caller.kind != "host")
        name = {"name": "Bo"} if is_guest else {}
        request = {"json": {"table": owner.table.id, **name}}
    elif path.endswith("/sessions"):
        request = {}
    elif path.endswith("/transfers"):
        request = {"json": request["json"] | {"create": True}}
    elif path.startswith("/v1/simulations"):
        request = {"json": request["json"] | {"rounds": 1}}
    elif "/sessions/" in path and method == "DELETE" and is_own:
        id = Sitting(api, owner.game).opened["id"]
    elif "/sessions/" in path:
        at_a_table = caller.kind == "host" and is_own
        sitting = owner.sit() if at_a_table else any_session(api, owner.game, owner.maker)
        id = sitting.opened["id"]
    elif path.startswith("/v1/tables/"):
        id = owner.sit().opened["table"]["id"]
        if path.endswith("/stream"):
            owner.table.close()  # Or the stream would never end.
    elif path.startswith("/v1/word-lists/"):
        id = owner.words["id"]
    elif path == "/v1/players/{id}":
        id = answer(api.get(ME, headers=owner.maker or sign_up(api)))["id"]
    elif (method, path) == ("GET", "/v1/tables"):
        request = {"params": {"group": owner.table.opened["group"]}}
    group = owner.group or "nobodys"
    if path.startswith("/v1/groups"):
        answer(api.get(ME, headers=bot("ann", group)))
    url = path.format(id=id, group=group, user="ann", number=1, game="craps")
    key = {"Idempotency-Key": "k" * 32} if path == f"{ME}/tokens" else {}

    response = api.request(method, url, headers=caller.headers | key, **request)

    if response.status_code in (401, 403) or (response.status_code == 404 and not is_own):
        return False
    assert response.is_success or response.status_code == 409, (method, url, response.text)
    return path != "/v1/groups" or is_own or group in response.text


def has_an_owner(method, path):
    is_a_list = (method, path) in (("GET", "/v1/tables"), ("GET", "/v1/groups"))
    return "{" in path or is_a_list or (method == "POST" and path.endswith("/sessions"))


def test_every_operation_has_a_row_and_every_row_names_real_operations():
    assert [each for each in OPERATIONS if right_to(*each) is None] == []
    written = [f"{method} {path}" for method, path in OPERATIONS]
    for pattern in (each for row in RIGHTS for each in row.operations):
        fits = re.compile(re.escape(pattern).replace(r"\*", "[^/]+")).fullmatch
        assert any(map(fits, written)), pattern


@pytest.mark.parametrize(("method", "path"), OPERATIONS)
def test_each_kind_of_caller_may_do_what_the_table_says_and_no_more(api, method, path):
    found = {}
    for kind in Callers._fields:
        caller = Owner(api, kind, path)
        own = anothers = reaches(caller, caller, method)
        if has_an_owner(method, path):
            anothers = reaches(Owner(api, kind, path), Owner(api, "acting", path), method)
        found[kind] = {(True, True): YES, (True, False): OWN, (False, False): NO}[own, anothers]

    assert found == right_to(method, path).who._asdict()


def test_a_game_of_ones_own_has_the_same_rights_as_any():
    coin = betting_game(
        "coin",
        name="Coin",
        instructions="Heads pays 1:1.",
        action="tosses",
        outcomes=["heads", "tails"],
        bets={"heads": lambda side: 1 if side == "heads" else -1},
    )
    with in_process(games=[coin], only_games=["coin"], operator_key=OPERATOR_KEY) as api:
        paths = answer(api.get("/openapi.json"))["paths"]
        assert all(right_to(method.upper(), path) for path in paths for method in paths[path])
        ann, bob = (token_for(api, bot(user)) for user in ("ann", "bob"))
        session, toss = (
            Sitting(api, "coin", headers=ann),
            {"bets": [{"type": "heads", "amount": 5}]},
        )

        session.play("tosses", **toss)
        refused(api.post(f"{session.path}/tosses", json=toss, headers=bob), "not_found")
        limits = {"coin": {"max_bet": 2}}
        answer(api.patch("/v1/groups/guild", json={"options": limits}, headers=OPERATOR))
        session.refuses("options_changed", "tosses", **toss)
        opening = api.post("/v1/games/coin/sessions", json={"options": {"max_bet": 9}}, headers=ann)
        refused(opening, "forbidden")


def test_the_manual_shows_the_table():
    manual = (Path(__file__).parents[2] / "docs" / "rights.md").read_text()
    rows = re.findall(r"^\| ([^|]+) \|((?: (?:yes|own|no) \|)+)$", manual, re.MULTILINE)

    assert [(what, *re.findall(r"\w+", cells)) for what, cells in rows] == [
        (right.what, *right.who) for right in RIGHTS
    ]
