"""Resetting and erasing a group."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from service.domain.refusal import Refusal
from service.usecases.groups import upkeep
from tests.support.database import everything, sql, tables_in_use
from tests.support.large_database import also_when_large
from tests.support.play import OPERATOR, Sitting, all_items, answer, bot, refused
from tests.support.players import ME, adjust, board, checked_ledger, rig, rows, word_in_play
from tests.support.server import eventually
from tests.support.tables import Table

GUILD = "/v1/groups/guild"
ANN, BOB, CY = bot("ann"), bot("bob"), bot("cy")
RED = {"bets": [{"type": "red", "amount": 10}]}


@pytest.fixture(autouse=True)
def small_chunks(monkeypatch):
    monkeypatch.setattr(upkeep, "RENEWED_AT_ONCE", 2)
    monkeypatch.setattr(upkeep, "HIDDEN_AT_ONCE", 2)


@pytest.fixture
def cut_short(monkeypatch):
    """Stops a job at one of its steps, which leaves the database as a kill would."""

    @contextmanager
    def cut_short(step):
        async def fail(*_):
            raise Refusal("unavailable", "Cut short.")

        with monkeypatch.context() as patch:
            patch.setattr(upkeep, step, fail)
            yield

    return cut_short


def reset(api, key=None):
    keyed = {"Idempotency-Key": key} if key else {}
    return api.post(f"{GUILD}/resets", headers=OPERATOR | keyed)


def bet_in_a_channel(api, headers):
    path = "/v1/games/roulette/sessions/current/bets?table=general"
    return answer(api.post(path, json=RED, headers=headers))["session"]["table"]["id"]


def entries(api, headers):
    return [(entry["kind"], entry["amount"]) for entry in checked_ledger(api, headers)]


def balances(api):
    return {p["user"]: p["balance"] for p in all_items(api, f"{GUILD}/players", OPERATOR)}


def test_a_reset_ends_all_play_and_starts_wallets_stats_and_boards_again(api, database_url):
    rig(api, database_url, "over-under", ANN, [[6, 6]]).play("rolls", bet="over", amount=50)
    gallows = Sitting(api, "hangman", headers=ANN)
    gallows.play("guesses", guess=word_in_play(database_url, gallows.opened))
    Sitting(api, "craps", headers=BOB).play("bets", bets=[{"type": "pass", "amount": 5}])
    table, elsewhere = bet_in_a_channel(api, CY), bet_in_a_channel(api, bot("cy", "other"))
    group = answer(api.patch(GUILD, json={"starting_chips": 300}, headers=OPERATOR))

    assert answer(reset(api)) == group
    assert balances(api) == {"ann": 300, "bob": 300, "cy": 300}
    assert entries(api, ANN) == [("opening", 1000), ("move", 50), ("reset", -750)]
    assert entries(api, BOB)[1:] == [("move", -5), ("move", 5), ("reset", -700)]
    assert entries(api, CY)[1:] == [("move", -10), ("move", 10), ("reset", -700)]
    for player in (ANN, BOB, CY):
        assert answer(api.get(ME, headers=player)).items() >= {"stats": {}, "on_table": 0}.items()
        assert answer(api.get(f"{ME}/sessions?status=active", headers=player))["items"] == []
    for name in ("net", "words"):
        assert {row["value"] for row in board(api, name, ANN)["items"]} == {0}
        assert rows(board(api, f"{name}?period=month", ANN)) == []
    assert rows(board(api, "net?game=over-under", ANN)) == []
    statuses = [answer(api.get(f"/v1/tables/{id}"))["status"] for id in (table, elsewhere)]
    assert statuses == ["closed", "open"]
    assert entries(api, bot("cy", "other")) == [("opening", 1000), ("move", -10)]


def test_a_redelivered_reset_is_made_once_and_its_key_is_its_groups_own(api):
    adjust(api, ANN, amount=1)
    first = reset(api, "k")
    adjust(api, ANN, amount=5)
    again = reset(api, "k")

    assert (answer(again), again.headers["idempotent-replayed"]) == (answer(first), "true")
    other = api.post("/v1/groups/other/resets", headers=OPERATOR | {"Idempotency-Key": "k"})
    assert answer(other)["id"] == "other"
    assert balances(api) == {"ann": 1005}
    answer(reset(api))
    answer(reset(api))
    assert entries(api, ANN)[2:] == [("reset", -1), ("adjustment", 5), ("reset", -5), ("reset", 0)]


def test_whatever_is_done_once_a_reset_has_begun_counts_in_the_new_season(
    api, open_api, database_url, cut_short
):
    for user in ("ann", "bob", "cy", "di", "ed"):
        adjust(api, bot(user), balance=5000)
    with cut_short("close_group_tables"):
        refused(reset(api), "unavailable")

    answer(api.patch(GUILD, json={"starting_chips": 70}, headers=OPERATOR))
    refused(
        api.post(f"{ME}/adjustments", json={"amount": -1001}, headers=ANN), "insufficient_funds"
    )
    answer(
        api.post(f"{ME}/transfers", json={"to": "bob", "amount": 100, "create": True}, headers=ANN)
    )
    rig(api, database_url, "over-under", CY, [[6, 6]]).play("rolls", bet="over", amount=50)
    assert answer(api.get(ME, headers=bot("di")))["balance"] == 1000
    adjust(api, bot("new"), amount=1)

    restarted = open_api(sweep_seconds=0.2)
    eventually(lambda: balances(restarted)["ed"] == 1000)
    eventually(lambda: sql(database_url, "SELECT job FROM groups") == [(None,)])
    expected = {"ann": 900, "bob": 1100, "cy": 1050, "di": 1000, "ed": 1000, "new": 71}
    assert balances(api) == expected
    assert entries(api, BOB)[2:] == [("reset", -4000), ("transfer", 100)]
    assert rows(board(api, "net?period=day", ANN)) == [(1, "cy", 50)]


def test_a_sweep_finishes_a_reset_though_another_groups_is_stuck(
    api, open_api, database_url, cut_short, monkeypatch
):
    for group in ("early", "guild"):
        adjust(api, bot("ann", group), balance=5)
        with cut_short("_renew_everybody"):
            refused(api.post(f"/v1/groups/{group}/resets", headers=OPERATOR), "unavailable")
    finish_job = upkeep.finish_job

    async def fail_for_one(context, name):
        if name == "early":
            raise Refusal("unavailable", "Stuck.")
        await finish_job(context, name)

    monkeypatch.setattr(upkeep, "finish_job", fail_for_one)
    restarted = open_api(sweep_seconds=0.2)

    eventually(lambda: balances(restarted) == {"ann": 1000})


@pytest.mark.parametrize(
    ("method", "path", "step"),
    [("POST", f"{GUILD}/resets", "close_group_tables"), ("DELETE", GUILD, "erase_group_tables")],
)
def test_a_job_that_a_seat_outlasts_is_not_called_done(api, monkeypatch, method, path, step):
    table = bet_in_a_channel(api, ANN)

    async def miss_the_table(*_):
        pass

    with monkeypatch.context() as patch:
        patch.setattr(upkeep, step, miss_the_table)
        unfinished = api.request(method, path, headers=OPERATOR)

    assert "still closing" in refused(unfinished, "unavailable")["detail"]
    assert unfinished.headers["retry-after"] == "1"
    assert answer(api.get(f"/v1/tables/{table}"))["seats"][0]["name"] == "ann"
    real = getattr(upkeep, step)

    async def miss_it_once(*_):
        monkeypatch.setattr(upkeep, step, real)

    monkeypatch.setattr(upkeep, step, miss_it_once)
    assert api.request(method, path, headers=OPERATOR).is_success
    assert answer(api.get(ME, headers=ANN))["balance"] == 1000


def test_a_seated_player_waits_until_the_old_seasons_table_has_closed(api, cut_short):
    bet_in_a_channel(api, ANN)
    with cut_short("close_group_tables"):
        refused(reset(api, "k"), "unavailable")

    refused(api.post(f"{ME}/bonuses", headers=ANN), "unavailable")
    refused(
        api.post(f"{ME}/transfers", json={"to": "ann", "amount": 1, "create": True}, headers=BOB),
        "unavailable",
    )
    answer(reset(api, "k"))
    assert entries(api, ANN)[1:] == [("move", -10), ("move", 10), ("reset", 0)]


@pytest.fixture
def overtaken(api, monkeypatch):
    """Runs a reset, and calls `meanwhile` just before one of its steps."""

    def overtaken(step, meanwhile):
        real = getattr(upkeep, step)

        async def late(*arguments):
            monkeypatch.setattr(upkeep, step, real)
            await asyncio.to_thread(meanwhile)
            await real(*arguments)

        monkeypatch.setattr(upkeep, step, late)
        return reset(api)

    return overtaken


@pytest.mark.parametrize("step", ["close_group_tables", "_renew_everybody"])
def test_a_reset_that_another_has_overtaken_leaves_the_later_one_to_be_finished(
    api, open_api, database_url, cut_short, overtaken, step
):
    other_node = open_api()
    adjust(api, ANN, balance=5000)

    def reset_again():
        adjust(other_node, BOB, balance=7)
        answer(other_node.patch(GUILD, json={"starting_chips": 70}, headers=OPERATOR))
        with cut_short("close_group_tables"):
            refused(reset(other_node), "unavailable")

    answer(overtaken(step, reset_again))

    assert sql(database_url, "SELECT job FROM groups") == [("closing",)]
    restarted = open_api(sweep_seconds=0.2)
    eventually(lambda: balances(restarted) == {"ann": 70, "bob": 70})
    assert entries(api, ANN)[2:] == [("reset", -4930)]


def test_a_reset_that_an_erasure_has_overtaken_does_not_call_it_off(
    api, open_api, cut_short, overtaken
):
    other_node = open_api()

    def erase():
        with cut_short("erase_group_tables"):
            refused(other_node.delete(GUILD, headers=OPERATOR), "unavailable")

    answer(overtaken("close_group_tables", erase))

    refused(api.get(ME, headers=ANN), "unavailable")


@also_when_large
def test_no_chip_crosses_into_a_new_season_while_two_nodes_transfer(open_api):
    nodes, users = (open_api(), open_api()), [f"user{number}" for number in range(8)]
    for user in users:
        adjust(nodes[0], bot(user), balance=10**6)

    def act(turn):
        api = nodes[turn % 2]
        if turn == 20:
            return answer(reset(api))
        body = {"to": users[(turn + 1 + turn // 8 % 7) % 8], "amount": 1 + turn % 5, "create": True}
        return answer(api.post(f"{ME}/transfers", json=body, headers=bot(users[turn % 8])))

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(act, range(100)))

    assert sum(balances(nodes[0]).values()) == 8 * 1000
    for user in users:
        assert [kind for kind, _ in entries(nodes[0], bot(user))].count("reset") == 1


def fill(api):
    answer(api.patch(GUILD, json={"starting_chips": 50}, headers=OPERATOR))
    answer(reset(api, "k"))
    Table(api, "hangman", headers=ANN).sit(BOB)
    for player in (ANN, BOB, CY):
        bet_in_a_channel(api, player)
        Sitting(api, "roulette", headers=player).play("spins", key="k", **RED)


def test_erasing_a_group_leaves_nothing_of_it_and_all_of_the_others(api, database_url):
    bet_in_a_channel(api, bot("ann", "other"))
    others = everything(database_url)
    fill(api)

    for _ in range(2):
        assert api.delete(GUILD, headers=OPERATOR).status_code == 204
        assert everything(database_url) == others
    assert entries(api, ANN) == [("opening", 1000)]


@pytest.mark.parametrize("step", ["erase_group_tables", "purge_all"])
def test_a_sweep_finishes_an_erasure_that_was_cut_short(
    api, open_api, database_url, cut_short, step
):
    fill(api)
    with cut_short(step):
        refused(api.delete(GUILD, headers=OPERATOR), "unavailable")

    answer(open_api(sweep_seconds=0.2).get("/healthz"))
    eventually(lambda: not tables_in_use(database_url))


def test_nobody_joins_or_plays_in_a_group_while_it_is_being_erased(api, cut_short):
    adjust(api, ANN, amount=1)
    with cut_short("erase_group_tables"):
        refused(api.delete(GUILD, headers=OPERATOR), "unavailable")

    for player in (ANN, BOB):
        refused(api.get(ME, headers=player), "unavailable")
        refused(api.post(f"{ME}/bonuses", headers=player), "unavailable")
    refused(reset(api), "unavailable")
    refused(api.patch(GUILD, json={}, headers=OPERATOR), "unavailable")
    answer(api.get(ME, headers=bot("ann", "other")))
