"""A mistake in a move costs that one move, and its author is told where it is."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.kit.editing import edited, edited_file, line_of, with_method
from tests.support.play import Sitting, answer, refused
from tests.support.server import Server, eventually

DECIDING = "        bet = state.bet + self.stake(state, action)\n"
SETTLING = "settle(state._replace(bet=0), None, bet, net)"
IMPORTS = "from typing", "import sys, time\nfrom service.kit import Refusal\nfrom typing"


def on_a_double(line):
    return (
        DECIDING,
        f"{DECIDING}        if action.choice == 'double':\n            {line}  # here\n",
    )


def as_a_double_ends(step):
    return SETTLING, f"{step} if action.choice == 'double' else {SETTLING}"


BIG = "bet: int = 0\n", "bet: int = 0\n    log: str = ''\n"
WITH_A_DECK = with_method("__init__(self, **limits)", "self.deck = [[1], [2]]")
TELLING = '        return f"The dealer has'
LATE = "        if action.choice == 'double':\n            raise Refusal('no', 'No.')  # here\n"
MISTAKES = {
    "a dropped stake": (
        [as_a_double_ends("Step(Hand(), outcome='push')")],
        "def apply",
        "do not add up",
    ),
    "a stake never taken": (
        [as_a_double_ends("settle(Hand(), None, 2 * bet, net)")],
        "def apply",
        "do not add up",
    ),
    "no step": ([as_a_double_ends("None")], "def apply", "must give a Step"),
    "StopIteration": ([on_a_double("next(iter([]))")], "# here", "StopIteration"),
    "exit": ([on_a_double("sys.exit('enough')")], "# here", "SystemExit. It said: 'enough'"),
    "in a library": ([on_a_double("__import__('json').loads('x')")], "# here", "JSONDecodeError"),
    "an attribute": ([on_a_double("self.card = 5")], "# here", "`self.card`"),
    "a shared list": ([WITH_A_DECK, on_a_double("self.deck[0].pop()")], "def apply", "`self.deck`"),
    "a large state": (
        [BIG, as_a_double_ends("settle(Hand(log='é' * 33_000), None, bet, net)")],
        "def apply",
        "65,536",
    ),
    "a wrong type": (
        [as_a_double_ends("settle(Hand(dealers='K'), None, bet, net)")],
        "def apply",
        "storage",
    ),
    "a late refusal": ([(TELLING, LATE + TELLING)], "# here", "Refuse a move in `stake`"),
}


def dealt(api):
    seat = Sitting(api, "high-card", [9, 4])
    seat.play("deals", amount=10)
    return seat


@pytest.mark.parametrize("mistake", MISTAKES)
def test_the_move_fails_and_changes_nothing_and_the_log_says_where(
    serve, tmp_path, caplog, mistake
):
    changes, line, said = MISTAKES[mistake]
    game = edited(tmp_path, IMPORTS, *changes)
    seat = dealt(serve(game))

    problem = seat.refuses("internal_error", "decisions", choice="double")

    assert line_of(game, line) in caplog.text
    assert said in caplog.text
    assert said not in str(problem)
    assert seat.play("decisions", choice="stay")["balance"] == 110


def test_the_limit_on_a_state_may_be_raised(serve, tmp_path):
    raised = "view=Seen,", "view=Seen, max_state_bytes=100_000,"
    seat = dealt(serve(edited(tmp_path, *MISTAKES["a large state"][0], raised)))

    assert seat.play("decisions", choice="double")["balance"] == 120


def test_a_mistake_in_ending_a_session_returns_its_chips(serve, tmp_path, caplog):
    end = with_method("end(self, state)", "return Step(Hand())")
    seat = dealt(serve(game := edited(tmp_path, end)))

    assert seat.play("quit")["balance"] == 100
    assert line_of(game, "def end") in caplog.text


def test_an_endless_loop_is_stopped_once_and_other_games_play_on(serve, tmp_path, caplog):
    count = tmp_path / "count"
    loop = f"with open({str(count)!r}, 'a') as file: file.write('x')\n            while True: pass"
    api = serve(game := edited(tmp_path, on_a_double(loop)))
    seat, other = dealt(api), Sitting(api, "over-under", [[1, 1]] * 4)

    with ThreadPoolExecutor() as threads:
        spins = [threads.submit(other.post, "rolls", bet="under", amount=5) for _ in range(2)]
        endless = threads.submit(seat.post, "decisions", choice="double")
        spins += [threads.submit(other.post, "rolls", bet="under", amount=5) for _ in range(2)]

    refused(endless.result(), "internal_error")
    assert [answer(spin.result())["net"] for spin in spins] == [5] * 4
    assert f"{line_of(game, '# here')} `apply` was stopped after 2 seconds" in caplog.text
    seat.refuses("internal_error", "decisions", choice="double")
    assert count.read_text() == "x"
    assert seat.play("decisions", choice="stay")["balance"] == 110
    answer(api.get("/readyz"))


def test_rules_that_cannot_be_stopped_fail_the_readiness_check_and_not_the_stop(tmp_path):
    file = edited_file(tmp_path, IMPORTS, on_a_double("time.sleep(600)"))
    prelude = "from service.api import protocol\nprotocol.GRACE_SECONDS = 1"
    with Server(f"sqlite:///{tmp_path}/p.db", "--game", str(file), prelude=prelude) as server:
        seat = dealt(server.http)
        with ThreadPoolExecutor() as threads:
            threads.submit(seat.post, "decisions", choice="double")
            eventually(lambda: server.http.get("/readyz").status_code == 503)
            answer(server.http.get("/healthz"))
            server.process.send_signal(signal.SIGTERM)
            eventually(lambda: server.process.poll() is not None)


@pytest.mark.parametrize("is_local", [True, False])
def test_an_errors_message_is_logged_only_by_a_server_on_loopback(tmp_path, is_local):
    file = edited_file(tmp_path, on_a_double("raise ValueError(f'card {state.dealers}\\x1b')"))
    # The server still listens on loopback alone, but is made to think otherwise.
    prelude = f"from service.cli import serving\nserving._is_local = lambda _: {is_local}"
    flags = "--game", str(file)
    with Server(
        f"sqlite:///{tmp_path}/p.db", *flags, prelude=None if is_local else prelude
    ) as server:
        dealt(server.http).refuses("internal_error", "decisions", choice="double")

        assert f"{file}, line" in server.log()
        assert ("'card 4\\x1b'" in server.log()) == is_local


TWICE = (
    ("return self.within_limits(action.chips)", "return 2 * self.within_limits(action.chips)"),
    ("dealers, action.chips", "dealers, 2 * action.chips"),
)


@pytest.mark.parametrize(("share", "amount"), [("half", 25), ("all", 50)])
def test_a_share_is_of_what_the_move_stakes(serve, tmp_path, share, amount):
    seat = Sitting(serve(edited(tmp_path, *TWICE)), "high-card", bankroll=101)

    move = seat.play("deals", amount=share)

    assert (move["request"]["amount"], move["stake"]) == (amount, 2 * amount)
