"""A guest who sends a request to sit down again, having heard no answer."""

import pytest

from tests.support.play import answer
from tests.support.tables import Table

SECRET = {"Idempotency-Key": "0123456789abcdef" * 2}


def test_the_same_key_and_name_give_the_same_seat_even_once_the_table_is_locked(api):
    table = Table(api, "roulette", unique_names=True)
    first = answer(table.try_to_sit(SECRET, name="Ann"), 201)
    other = answer(table.try_to_sit(SECRET, name="Bo"), 201)
    answer(api.patch(table.path, json={"locked": True}, headers=table.host))
    again = table.try_to_sit(SECRET, name="Ann")

    assert answer(again, 201) == first
    assert again.headers["Idempotent-Replayed"] == "true"
    assert other["table"]["seat"] == 2


@pytest.mark.parametrize("key", ["", "x" * 31, "x" * 256])
def test_a_key_that_cannot_be_a_secret_is_passed_over(api, key):
    table = Table(api, "roulette")
    seats = [answer(table.try_to_sit({"Idempotency-Key": key}, name="Ann"), 201) for _ in range(2)]

    assert [seat["table"]["seat"] for seat in seats] == [1, 2]
