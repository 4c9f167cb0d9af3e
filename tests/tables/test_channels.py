"""A bot's users at their channel's table, by one call for each command."""

import pytest

from tests.support.database import tables_in_use
from tests.support.play import OPERATOR, Sitting, all_items, answer, bot, refused, sign_up

RED = {"bets": [{"type": "red", "amount": 10}]}


@pytest.fixture
def say(api):
    def say(user, game, action, channel="general", group="guild", key=None, **body):
        headers = bot(user, group) | ({"Idempotency-Key": key} if key else {})
        path = f"/v1/games/{game}/sessions/current/{action}"
        return api.post(path, params={"table": channel}, json=body, headers=headers)

    return say


def place(response):
    return answer(response)["session"]["table"]


def test_the_first_bet_opens_the_channels_table_and_later_ones_join_it(api, say, clock):
    first, second = (place(say(user, "roulette", "bets", **RED)) for user in ("ann", "bo"))
    elsewhere = [
        say("ann", "roulette", "bets", **RED, **where)
        for where in ({"channel": "x"}, {"group": "g"})
    ]

    assert (second["id"], second["seat"], second["draws_at"]) == (first["id"], 2, first["draws_at"])
    assert place(say("ann", "roulette", "bets", **RED))["seat"] == 1
    assert len({first["id"], *(place(each)["id"] for each in elsewhere)}) == 3
    clock.advance(seconds=30)
    drawn = answer(api.get(f"/v1/tables/{first['id']}/events"))["items"][-1]
    assert [(result["user"], abs(result["net"])) for result in drawn["results"]] == [
        ("ann", 20),
        ("bo", 10),
    ]
    own = api.get("/v1/games/roulette/sessions/current/moves?table=general", headers=bot("bo"))
    assert [move["action"] for move in answer(own)["items"]] == ["spins", "bets"]
    refused(api.get("/v1/games/roulette/sessions/current", headers=bot("bo")), "not_found")


@pytest.mark.parametrize(
    ("game", "action", "body", "code"),
    [
        ("roulette", "bets", {"bets": [{"type": "red", "amount": 1001}]}, "insufficient_funds"),
        ("roulette", "spins", RED, "table_draws"),
        ("roulette", "takedowns", {}, "not_found"),
        ("craps", "bets", {"bets": [{"type": "come", "amount": 1}]}, "bet_not_allowed"),
        ("craps", "quit", {}, "not_found"),
        ("hangman", "guesses", {"guess": "e"}, "not_found"),
        ("hangman", "words", {"client_seed": "mine"}, "invalid_request"),
        ("simple-roulette", "spins", {"bet": "odd"}, "not_found"),
    ],
)
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_refused_move_opens_nothing_and_makes_no_player(
    say, database_url, game, action, body, code
):
    refused(say("ann", game, action, **body), code)

    assert tables_in_use(database_url) == set()


def test_a_channels_word_is_started_by_one_and_guessed_at_by_any(api, say):
    started = answer(say("ann", "hangman", "words"))
    refused(say("bo", "hangman", "words"), "round_in_progress")
    guessed = answer(say("cy", "hangman", "guesses", guess="e"))
    refused(say("di", "hangman", "guesses", guess="e"), "already_guessed")

    assert (started["number"], started["nonce"], started["session"]["state"]["guessed"]) == (
        1,
        1,
        [],
    )
    assert guessed["session"]["state"]["length"] == started["session"]["state"]["length"]
    table = answer(api.get(f"/v1/tables/{guessed['session']['table']['id']}"))
    assert [seat["user"] for seat in table["seats"]] == ["ann", "cy"]


def test_a_message_delivered_twice_is_bet_once_and_its_channel_is_part_of_it(say):
    first = say("ann", "roulette", "bets", key="m1", **RED)

    assert say("ann", "roulette", "bets", key="m1", **RED).content == first.content
    refused(say("ann", "roulette", "bets", "other", key="m1", **RED), "idempotency_key_reused")


def test_at_a_full_table_the_seat_idle_longest_with_nothing_riding_makes_room(
    api, say, clock, monkeypatch
):
    monkeypatch.setattr("service.usecases.tables.seats.MAX_SEATS", 3)
    for user in ("ann", "bo", "cy"):
        id = place(say(user, "roulette", "bets", **RED))["id"]
    refused(say("di", "roulette", "bets", **RED), "table_full")
    for user in ("cy", "bo"):
        clock.advance(seconds=1)
        answer(say(user, "roulette", "takedowns"))
    refused(
        say("di", "roulette", "bets", bets=[{"type": "red", "amount": 1001}]), "insufficient_funds"
    )

    def seated():
        return [seat["user"] for seat in answer(api.get(f"/v1/tables/{id}"))["seats"]]

    assert seated() == ["ann", "bo", "cy"]
    answer(say("di", "roulette", "bets", **RED))
    assert seated() == ["ann", "bo", "di"]


def test_only_a_bots_user_names_a_table(api):
    path = "/v1/games/roulette/sessions/current/bets?table=general"
    problem = refused(api.post(path, json=RED, headers=sign_up(api)), "invalid_request")

    assert problem["errors"][0]["parameter"] == "table"


def test_a_table_has_its_groups_settings_and_is_replaced_once_nothing_rides(api, say):
    def set_up(**settings):
        answer(api.patch("/v1/groups/guild", json=settings, headers=OPERATOR))

    set_up(money="{amount} gold", table_seconds=5, options={"roulette": {"max_bet": 20}})
    old = place(say("$5 Ann", "roulette", "bets", **RED))["id"]
    table = answer(api.get(f"/v1/tables/{old}"))
    assert (table["seconds"], table["message"]) == (5, "$5 Ann bets 10 gold on red.")
    set_up(options={"roulette": {"max_bet": 500}})
    big = {"bets": [{"type": "red", "amount": 100}]}

    problem = refused(say("bo", "roulette", "bets", **big), "invalid_request")
    assert problem["message"] == "Bet at most 20 gold on red."
    answer(say("$5 Ann", "roulette", "takedowns"))
    refused(say("bo", "roulette", "bets", bets=[{"type": "red", "amount": 501}]), "invalid_request")
    assert answer(api.get(f"/v1/tables/{old}"))["status"] == "open"
    new = place(say("bo", "roulette", "bets", **big))["id"]
    assert [(t["id"], t["status"]) for t in all_items(api, "/v1/tables", OPERATOR)] == [
        (old, "closed"),
        (new, "open"),
    ]


def test_a_change_of_table_seconds_alone_reaches_a_channel_once_nothing_rides(api, say):
    def seconds():
        id = place(say("ann", "roulette", "bets", **RED))["id"]
        return answer(api.get(f"/v1/tables/{id}"))["seconds"]

    assert seconds() == 30
    answer(api.patch("/v1/groups/guild", json={"table_seconds": 5}, headers=OPERATOR))
    assert seconds() == 30
    answer(say("ann", "roulette", "takedowns"))
    assert seconds() == 5
    answer(api.patch("/v1/groups/guild", json={"table_seconds": 7}, headers=OPERATOR))
    answer(say("ann", "roulette", "takedowns"))
    assert seconds() == 7


def lose_the_word(say):
    """With one life. No word has all of these letters."""
    for letter in "qxzjv":
        if answer(say("ann", "hangman", "guesses", guess=letter))["result"]["word"]:
            return


def test_a_channel_that_has_played_its_groups_word_count_starts_again(api, say):
    options = {"hangman": {"word_list": "animals", "word_count": 2, "lives": 1}}
    answer(api.patch("/v1/groups/guild", json={"options": options}, headers=OPERATOR))
    started = []
    for _ in range(3):
        session = answer(say("ann", "hangman", "words"))["session"]
        started.append((session["table"]["id"], session["state"]["words_left"]))
        lose_the_word(say)

    old, new = all_items(api, "/v1/tables", OPERATOR)
    assert (old["status"], new["status"]) == ("closed", "open")
    assert started == [(old["id"], 1), (old["id"], 0), (new["id"], 1)]


def test_a_contest_with_a_word_count_of_its_own_ends(api, say):
    contest = {"game": "hangman", "name": "general", "options": {"word_count": 1, "lives": 1}}
    answer(api.post("/v1/tables", json=contest, headers=bot("ann", "guild")), 201)
    lose_the_word(say)

    refused(say("ann", "hangman", "words"), "no_more_words")


def test_beside_a_session_s_own_id_a_table_s_name_means_nothing(api):
    session = Sitting(api, "craps", headers=bot("ann"))
    move = answer(api.post(f"{session.path}/rolls?table=general", headers=bot("ann")))

    assert (move["session"]["id"], move["session"]["table"]) == (session.opened["id"], None)


def test_a_spin_in_a_channel_with_no_table_is_told_that_tables_draw(say):
    refused(say("ann", "roulette", "spins", **RED), "table_draws")


def test_a_move_that_starts_nothing_is_played_at_the_old_table_after_a_change(api, say):
    old = place(say("ann", "roulette", "bets", **RED))["id"]
    answer(say("ann", "roulette", "takedowns"))
    answer(api.patch("/v1/groups/guild", json={"table_seconds": 5}, headers=OPERATOR))

    assert place(say("ann", "roulette", "quit"))["id"] == old
