import json

import pytest

from tests.support.database import sql
from tests.support.play import Sitting, answer, bot, refused, sign_up


def board(api, name, headers=None):
    return answer(api.get(f"/v1/leaderboards/{name}", headers=headers))


def rows(shown):
    return [(row["rank"], row["name"], row["value"]) for row in shown["items"]]


def give(api, user, amount):
    answer(api.post("/v1/players/me/adjustments", json={"amount": amount}, headers=bot(user)))


@pytest.fixture
def rigged(api, database_url):
    """A player's session with known outcomes, which the API rightly never gives."""

    def rigged(game, user, outcomes):
        sitting = Sitting(api, game, headers=bot(user))
        id = sitting.opened["id"]
        sql(database_url, "UPDATE sessions SET server_seed = NULL WHERE id = :id", id=id)
        for nonce, outcome in enumerate(outcomes, 1):
            insert = "INSERT INTO scripts SELECT pk, :nonce, :outcome FROM sessions WHERE id = :id"
            sql(database_url, insert, id=id, nonce=nonce, outcome=json.dumps(outcome))
        return sitting

    return rigged


def test_ties_share_a_rank_and_the_caller_is_shown_wherever_they_are(api):
    for user, amount in [("ann", 5), ("bob", 9), ("cy", 5), ("di", 1)]:
        give(api, user, amount)

    shown = board(api, "balance", bot("cy"))
    assert rows(shown) == [(1, "bob", 1009), (2, "ann", 1005), (2, "cy", 1005), (4, "di", 1001)]
    assert shown["me"] == {"rank": 2, "name": "cy", "user": "cy", "value": 1005}
    short = board(api, "balance?limit=1", bot("di"))
    assert (len(short["items"]), short["me"]["rank"]) == (1, 4)


def test_a_board_is_of_a_bots_group_or_else_of_those_who_signed_up(api):
    give(api, "ann", 1)
    own = sign_up(api, "Zed")
    Sitting(api, "craps", bankroll=5000)

    assert rows(board(api, "balance", bot("bob", "other"))) == [(1, "bob", 1000)]
    assert rows(board(api, "balance")) == rows(board(api, "balance", own)) == [(1, "Zed", 1000)]
    assert board(api, "balance")["me"] is None
    assert board(api, "balance", own)["me"] == {
        "rank": 1,
        "name": "Zed",
        "user": None,
        "value": 1000,
    }


def test_net_counts_only_play_and_can_be_of_one_game(api, rigged):
    rigged("simple-roulette", "ann", [0]).play("spins", bet="zero")
    rigged("over-under", "ann", [[1, 1]]).play("rolls", bet="over", amount=20)
    rigged("over-under", "bob", [[6, 6]]).play("rolls", bet="over", amount=10)
    give(api, "cy", 500)

    assert rows(board(api, "net", bot("cy"))) == [(1, "ann", 30), (2, "bob", 10), (3, "cy", 0)]
    at_dice = board(api, "net?game=over-under", bot("ann"))
    assert (rows(at_dice), at_dice["me"]["rank"]) == ([(1, "bob", 10), (2, "ann", -20)], 2)
    assert board(api, "net?game=over-under", bot("cy"))["me"] is None
    refused(api.get("/v1/leaderboards/net?game=poker"), "invalid_request")


def test_words_counts_wins_on_built_in_lists_with_no_other_option(api, database_url):
    uploaded = answer(api.post("/v1/word-lists", content="cat"), 201)["id"]
    counted = [{}, {"word_list": "animals"}]
    for options in [*counted, {"lives": 26}, {"max_length": 3}, {"word_list": uploaded}]:
        gallows = Sitting(api, "hangman", headers=bot("ann"), options=options)
        [(state,)] = sql(database_url, "SELECT state FROM sessions ORDER BY pk DESC LIMIT 1")
        assert gallows.play("guesses", guess=json.loads(state)[0][-1])["outcome"] == "win"

    assert rows(board(api, "words", bot("ann"))) == [(1, "ann", 2)]


def test_stats_count_settled_bets_and_a_push_keeps_a_streak(api, rigged):
    wheel = rigged("roulette", "ann", [1, 1, 1, 1, 2, 1])
    red, black = {"type": "red", "amount": 10}, {"type": "black", "amount": 10}
    for bets in ([red], [red, red], [red, black], [red], [red], [red]):
        wheel.play("spins", bets=bets)
    Sitting(api, "craps", headers=bot("ann")).play("bets", bets=[{"type": "pass", "amount": 5}])

    stats = answer(api.get("/v1/players/me", headers=bot("ann")))["stats"]
    assert stats["roulette"] == {
        "rounds": 6,
        "wins": 4,
        "losses": 1,
        "pushes": 1,
        "staked": 80,
        "net": 40,
        "biggest_win": 20,
        "streak": 1,
        "best_streak": 3,
    }
    assert set(stats["craps"].values()) == {0}
