import pytest

from tests.support.database import sql
from tests.support.play import Sitting, all_items, answer, bot, refused, sign_up
from tests.support.players import ME, adjust, board, rig, rows, word_in_play


def give(api, user, amount):
    adjust(api, bot(user), amount=amount)


@pytest.fixture
def rigged(api, database_url):
    return lambda game, user, outcomes: rig(api, database_url, game, bot(user), outcomes)


def test_ties_share_a_rank_and_the_caller_is_shown_wherever_they_are(api):
    for user, amount in [("ann", 5), ("bob", 9), ("cy", 5), ("di", 1)]:
        give(api, user, amount)

    shown = board(api, "balance", bot("cy"))
    assert rows(shown) == [(1, "bob", 1009), (2, "ann", 1005), (2, "cy", 1005), (4, "di", 1001)]
    cy = answer(api.get(ME, headers=bot("cy")))["id"]
    assert shown["me"] == {"rank": 2, "player_id": cy, "name": "cy", "user": "cy", "value": 1005}
    assert shown["me"] == shown["items"][2]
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
        "player_id": answer(api.get(ME, headers=own))["id"],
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
        word = word_in_play(database_url, gallows.opened)
        assert gallows.play("guesses", guess=word)["outcome"] == "win"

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


@pytest.mark.parametrize("limit", [1, 2, 3, 7])
def test_pages_go_on_with_the_same_ranks_wherever_they_cut_a_tie(api, limit):
    for user, balance in zip("abcdefg", [5, 9, 5, 0, 5, 3, 3], strict=True):
        adjust(api, bot(user), balance=balance)

    shown = all_items(api, "/v1/leaderboards/balance", bot("a"), limit)[::-1]
    assert [(row["rank"], row["user"]) for row in shown] == list(
        zip([1, 2, 2, 2, 5, 5, 7], "bacefgd", strict=True)
    )


def test_a_page_can_end_on_a_loss(api, rigged):
    for user, amount in [("ann", 1), ("bob", 2)]:
        rigged("over-under", user, [[1, 1]]).play("rolls", bet="over", amount=amount)

    shown = all_items(api, "/v1/leaderboards/net", bot("ann"), limit=1)
    assert [(row["rank"], row["value"]) for row in shown] == [(2, -2), (1, -1)]
    refused(api.get("/v1/leaderboards/net?cursor=7"), "invalid_request")


@pytest.mark.parametrize(("sign", "dice"), [(1, [6, 6]), (-1, [1, 1])])
def test_running_totals_stop_where_javascript_stops_counting(api, database_url, rigged, sign, dice):
    most = 2**53 - 1
    sitting = rigged("over-under", "ann", [dice, dice])
    sitting.play("rolls", bet="over", amount=10)
    near = sign * (most - 5)
    sql(database_url, f"UPDATE stats SET staked = {most - 5}, net = {near}")
    sql(database_url, f"UPDATE accounts SET net = {near}")
    sql(database_url, f"UPDATE period_scores SET value = {near}")
    sitting.play("rolls", bet="over", amount=10)

    stats = answer(api.get(ME, headers=bot("ann")))["stats"]["over-under"]
    assert (stats["staked"], stats["net"]) == (most, sign * most)
    for name in ("net", "net?game=over-under", "net?period=day"):
        assert rows(board(api, name, bot("ann"))) == [(1, "ann", sign * most)]
