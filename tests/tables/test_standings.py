"""A table's scoreboard has a row for each person."""

from tests.support.play import all_items, answer, bot, refused, sign_up
from tests.support.tables import Table


def rows(table, *fields):
    return [tuple(row[field] for field in fields) for row in table.standings()]


def test_going_broke_and_sitting_down_again_wipes_no_loss(api):
    table = Table(api, "roulette", [2, 1], unique_names=True)
    table.sit("Ann").bet("red", 100)
    bo = table.sit("Bo")
    table.draw()
    table.sit("ANN").bet("red", 30)
    bo.bet("black", 5)
    table.draw(), bo.play("quit")

    assert table.standings() == [
        {"name": "Bo", "user": None, "net": -5, "wins": 0, "losses": 1}
        | {"played": 1, "end_reason": "quit", "seats": [2], "active": False},
        {"name": "ANN", "user": None, "net": -70, "wins": 1, "losses": 1}
        | {"played": 2, "end_reason": None, "seats": [1, 3], "active": True},
    ]
    table.close()
    assert rows(table, "net", "active") == [(-5, False), (-70, False)]


def test_a_player_s_seats_make_one_row_and_namesakes_do_not(api):
    table, player = Table(api, "craps"), sign_up(api, "Ann")
    for who in (player, "Ann", player, "Ann", sign_up(api, "Ann")):
        table.sit(who).play("quit")

    assert rows(table, "seats") == [([1, 3],), ([2],), ([4],), ([5],)]


def test_a_bot_s_new_user_has_one_row_and_other_groups_see_none(api):
    table = Table(api, "craps", headers=bot("ann"))
    for user in ("bo", "cy", "bo"):
        table.sit(bot(user)).play("quit")

    assert rows(table, "user", "seats") == [("bo", [1, 3]), ("cy", [2])]
    refused(api.get(f"{table.path}/standings", headers=bot("ann", "other")), "forbidden")


def test_the_order_is_by_net_and_then_wins_on_every_page(api):
    table = Table(api, "over-under", [[6, 6]] * 2, play="apart")
    for name, bets in (("Di", []), ("Cy", [2]), ("Bo", [1, 1]), ("Ed", []), ("Ann", [3])):
        seat = table.sit(name)
        for amount in bets:
            seat.play("rolls", bet="over", amount=amount)

    paged = all_items(api, f"{table.path}/standings", limit=2)[::-1]
    assert [row["name"] for row in paged] == ["Ann", "Bo", "Cy", "Di", "Ed"]
    assert answer(api.get(f"{table.path}/standings?limit=5"))["next"] is None


def test_a_removed_seat_leaves_its_row_and_an_erased_player_s_row_has_no_name(api):
    table, player = Table(api, "roulette", [2], unique_names=True), sign_up(api, "Bo")
    table.sit("Ann").bet("red", 100)
    table.draw(), table.sit("Ann"), table.remove(1)
    assert rows(table, "net", "seats") == [(0, [2])]

    fair = Table(api, "craps")
    fair.sit(player)
    api.delete("/v1/players/me", headers=player)
    assert rows(fair, "name", "seats", "active") == [(None, [1], False)]


def test_a_word_that_the_bell_cuts_short_is_no_loss(parlour):
    table = Table(parlour, "hangman", ["cat"], play="apart")
    table.sit("Ann").play("guesses", guess="z")
    table.close()

    assert rows(table, "wins", "losses") == [(0, 0)]
