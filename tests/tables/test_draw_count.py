"""A move belongs to its round."""

import pytest

from tests.support.play import Sitting, answer, bot, refused, sign_up
from tests.support.tables import Table

RED = {"bets": [{"type": "red", "amount": 10}]}


def bet_if(seat, draws, headers=None):
    return seat.api.post(f"{seat.path}/bets?if_draws={draws}", json=RED, headers=headers)


def test_the_count_is_in_the_table_its_events_and_its_seats(api):
    table = Table(api, "roulette")
    ann = table.sit("Ann")
    table.draw(), ann.bet("red", 1), table.draw(), table.close()

    assert (table.opened["draws"], ann.opened["table"]["draws"]) == (0, 0)
    assert [event["draws"] for event in table.events()] == [0, 0, 1, 1, 2, 2]
    assert table.get()["draws"] == ann.get()["table"]["draws"] == 2


@pytest.mark.parametrize("sent", [0, 2])
def test_a_bet_for_any_other_draw_changes_nothing(parlour, sent):
    table = Table(parlour, "roulette")
    ann = table.sit("Ann")
    table.draw()

    assert table.refuses("too_late", lambda: bet_if(ann, sent))["values"] == {"draws": 1}
    assert ann.moves() == []
    assert answer(bet_if(ann, 1))["balance"] == 90


def test_the_retry_of_a_bet_that_was_played_gets_its_answer_after_the_draw(api):
    table = Table(api, "roulette")
    ann, key = table.sit("Ann"), {"Idempotency-Key": "k"}
    first = answer(bet_if(ann, 0, key))
    table.draw()

    assert answer(bet_if(ann, 0, key)) == first


def test_an_overdue_draw_is_made_before_the_check(api, clock):
    ann = Table(api, "roulette", [1, 2], seconds=5).sit("Ann")
    ann.bet("red", 10)
    clock.advance(seconds=5)

    assert refused(bet_if(ann, 0), "too_late")["values"] == {"draws": 1}
    assert ann.balance == 110


def test_at_hangman_it_counts_words_and_not_guesses(parlour):
    table = Table(parlour, "hangman", ["cat", "dog"])
    ann = table.sit("Ann")

    def post(action, draws, **body):
        return parlour.post(f"{ann.path}/{action}?if_draws={draws}", json=body)

    assert table.opened["draws"] == 1
    answer(post("guesses", 1, guess="c")), answer(post("guesses", 1, guess="cat"))
    assert answer(post("words", 1))["session"]["table"]["draws"] == 2
    table.refuses("too_late", lambda: post("guesses", 1, guess="t"))


def test_a_seat_that_has_ended_is_told_so_and_not_that_it_is_late(parlour):
    table = Table(parlour, "roulette")
    ann = table.sit("Ann")
    table.draw(), table.close()

    refused(bet_if(ann, 0), "session_ended")


def test_only_a_table_that_is_played_together_has_a_count(parlour):
    apart, player = Table(parlour, "craps", play="apart"), sign_up(parlour)
    seat, alone = apart.sit("Ann"), Sitting(parlour, "craps")

    assert (apart.opened["draws"], seat.opened["table"]["draws"]) == (None, None)
    current = "/v1/games/craps/sessions/current"
    for path, headers in ((seat.path, None), (alone.path, None), (current, player)):
        problem = refused(
            parlour.post(f"{path}/rolls?if_draws=0", headers=headers), "invalid_request"
        )
        assert problem["errors"][0]["parameter"] == "if_draws"
    refused(parlour.get(current, headers=player), "not_found")


def test_in_a_channel_a_late_bet_neither_opens_a_table_nor_takes_a_seat(api):
    def bet(user, draws):
        path = f"/v1/games/roulette/sessions/current/bets?table=general&if_draws={draws}"
        return api.post(path, json=RED, headers=bot(user))

    refused(bet("ann", 1), "too_late")
    assert answer(api.get("/v1/tables", headers=bot("ann")))["items"] == []
    answer(bet("ann", 0))
    refused(bet("bo", 1), "too_late")
    refused(bet("ann", 1), "too_late")
    assert answer(bet("cy", 0))["session"]["table"]["seat"] == 2
