"""A match on real processes that race each other, and are killed."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.matches.games import RPS, Duel
from tests.support.play import answer
from tests.support.server import Server, eventually, parlour

GAME = "--game", "examples/rock_paper_scissors.py"


@pytest.mark.parametrize("database_url", ["postgres"], indirect=True)
def test_racing_moves_retries_a_kill_and_a_timeout_pay_each_pot_once(database_url):
    with (
        Server(database_url, *GAME) as one,
        Server(database_url, *GAME) as other,
        ThreadPoolExecutor(8) as threads,
    ):

        def race(*requests):
            """Sends each to both nodes at once. Gives each one's two answers."""
            sent = [
                [
                    threads.submit(
                        node.http.post, path, json=body, headers={"Idempotency-Key": key}
                    )
                    for node in (one, other)
                ]
                for path, key, body in requests
            ]
            return [[each.result() for each in pair] for pair in sent]

        def check_same(pairs):
            for first, second in pairs:
                assert answer(first) == answer(second)

        table = Duel(one.http, RPS, "Ann", "Bob", chance={"mode": "fair"}, seconds=None)
        ann, bob = (seat.path for seat in table.seats)

        def enter(key):
            check_same(race(*((f"{seat}/entries", key, {"amount": 5}) for seat in (ann, bob))))

        for n in range(10):
            enter(f"entry {n}")
            *twins, wins = race(
                *((f"{bob}/throws", f"{key} {n}", {"hand": "scissors"}) for key in "ab"),
                (f"{ann}/throws", f"throw {n}", {"hand": "rock"}),
            )
            check_same([wins])
            statuses = sorted([each.status_code for each in pair] for pair in twins)
            assert statuses == [[200, 200], [409, 409]]
        assert table.balances() == [150, 50]

        enter("before the kill")
        thrown = table.seats[0].play("throws", key="kept", hand="paper")
        timed = Duel(one.http, RPS, "Cy", "Di", chance={"mode": "fair"}, seconds=2)
        timed.start(amount=5)
        one.kill()
        one.start()
        one.wait_until_up()
        assert table.seats[0].play("throws", key="kept", hand="paper") == thrown
        check_same(race((f"{bob}/throws", "after the kill", {"hand": "scissors"})))
        eventually(lambda: timed.get()["draws"] == 1)

        assert (table.balances(), sum(timed.balances())) == ([145, 55], 200)
        assert "11 matches replayed" in parlour("verify", other.url + table.path, *GAME).stdout
        assert "ERROR" not in one.log() + other.log()
