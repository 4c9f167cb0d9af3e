"""Runs that are played by other processes."""

import importlib
import json
import os
import random
import signal
import subprocess
import sys
import threading
from pathlib import Path
from types import ModuleType

import pytest
from joblib import parallel_config

from examples.systems import three_come_bets
from service.lab import RunFailed, simulate
from service.lab.packing import CannotSpread
from tests.support.server import PARLOUR, environment, eventually

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_answer_does_not_depend_on_where_the_runs_are_played():
    terms = {"bankroll": 300, "rounds": 30, "runs": 41, "seed": "a"}
    here = simulate("craps", three_come_bets, **terms, workers=1)

    assert simulate("craps", three_come_bets, **terms, workers=2) == here
    with parallel_config(backend="threading"):
        assert simulate("craps", three_come_bets, **terms, workers=3) == here


STAKE = 1


def keeps_its_stake_in_a_global(game):
    global STAKE
    while True:
        spin = game.post("spins", {"bets": [{"type": "red", "amount": STAKE}]})
        STAKE = 1 if spin.net > 0 else 2 * STAKE


def resets_its_global(game):
    global STAKE
    STAKE = 1
    keeps_its_stake_in_a_global(game)


def is_bold_only_once(game, seen=[]):  # noqa: B006
    game.post("spins", {"bets": [{"type": "red", "amount": 1 if seen else 2}]})
    seen.append(True)


@pytest.mark.parametrize(
    ("system", "workers"),
    [(keeps_its_stake_in_a_global, 1), (keeps_its_stake_in_a_global, 2), (is_bold_only_once, 1)],
)
def test_a_memory_that_leaks_from_run_to_run_stops_the_simulation(system, workers, monkeypatch):
    for seed in "abcde" if workers == 1 else "a":
        monkeypatch.setattr(is_bold_only_once, "__defaults__", ([],))
        with pytest.raises(RunFailed, match=r"twice, with different results.*global variable"):
            simulate(
                "roulette", system, bankroll=10**6, rounds=9, runs=50, seed=seed, workers=workers
            )


def test_a_global_that_is_reset_for_each_run_is_no_leak():
    terms = {"bankroll": 10**6, "rounds": 9, "runs": 50, "seed": "a"}
    one, two = (simulate("roulette", resets_its_global, **terms, workers=n) for n in (1, 2))

    assert one == two


def test_the_check_for_a_leak_leaves_no_trace(capsys):
    balances = []

    class Collector:
        def note(self, game):
            print("played")
            balances.append(game.balance)

    for _ in range(2):
        simulate("roulette", lambda game: Collector().note(game), runs=20, workers=1)

    assert balances == [100] * 40
    assert capsys.readouterr().out == "played\n" * 40


def test_a_seed_decides_a_systems_own_random_choices_and_leaves_the_callers_alone():
    def whimsical(game):
        game.post("spins", {"bets": [{"type": "red", "amount": random.randint(1, 100)}]})

    def stakes(seed, workers):
        rows = simulate("roulette", whimsical, runs=20, seed=seed, workers=workers).rows
        return [row["staked"] for row in rows]

    state = random.getstate()
    first = stakes("a", 1)

    assert random.getstate() == state
    assert first == stakes("a", 2) != stakes("b", 1)
    assert len(set(first)) > 10


def test_workers_play_a_helper_module_as_this_process_has_it(tmp_path, monkeypatch, recwarn):
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    (tmp_path / "my_stakes.py").write_text("STAKE = 5")
    helper = importlib.import_module("my_stakes")

    def system(game):
        game.post("spins", {"bets": [{"type": "red", "amount": helper.STAKE}]})

    def stakes():
        return {row["staked"] for row in simulate("roulette", system, runs=8, workers=2).rows}

    assert stakes() == {5}
    (tmp_path / "my_stakes.py").write_text("STAKE = 10")
    importlib.reload(helper)
    assert (stakes(), recwarn.list) == ({10}, [])
    helper.STAKE = 20
    assert stakes() == {20}
    assert "played again in this one" in str(recwarn.pop().message)


def test_the_first_run_that_fails_is_the_one_that_is_told():
    def unlucky(game):
        if game.watch().result.number == 0:
            raise ValueError("a zero")

    def failure(workers):
        with pytest.raises(RunFailed, match="a zero") as raised:
            simulate("roulette", unlucky, runs=900, seed="a", workers=workers)
        return str(raised.value)

    assert failure(2) == failure(1)


def test_a_function_that_cannot_be_sent_to_a_worker_is_told_what_to_do():
    lock = threading.Lock()

    with pytest.raises(CannotSpread, match=r"lock.*one worker"):
        simulate("craps", lambda game: lock.locked(), workers=2)


def test_games_and_functions_that_are_defined_in_a_notebook_go_to_workers():
    """A notebook's cells are run in `__main__`, and have no file, as with `python -c`."""
    cells = f"""
{(EXAMPLES / "chuck_a_luck.py").read_text()}
CHUCK = GAME
{(EXAMPLES / "high_card.py").read_text()}
from service.lab import simulate

def sixes(game):
    while game.watch().result.drawn[0] != 6:
        game.post("rolls", {{"bets": [{{"type": "six", "amount": 1}}]}})

def doubles(game):
    while True:
        game.post("deals", {{"amount": 2}})
        game.post("decisions", {{"choice": "double" if game.state.your_card > 7 else "stay"}})

for game, system in (CHUCK, sixes), (CHUCK, {{"bets": [{{"type": "six"}}]}}), (GAME, doubles):
    one, two = (simulate(game, system, runs=9, seed="a", workers=n) for n in (1, 2))
    print(one == two and one.staked > 0)
"""
    assert subprocess.check_output([sys.executable, "-c", cells], text=True).split() == ["True"] * 3


def test_a_game_and_a_function_from_files_go_to_workers(tmp_path):
    (tmp_path / "my systems.py").write_text(
        "def stays(game):\n"
        "    game.post('deals', {'amount': 7})\n"
        "    game.post('decisions', {'choice': 'stay'})\n"
    )
    flags = "high-card", "--game", EXAMPLES / "high_card.py", "--python", "my systems.py:stays"
    command = [*PARLOUR, "simulate", *flags, "--runs", "10", "--workers", "2", "--json"]

    found = json.loads(subprocess.check_output(command, cwd=tmp_path, env=environment()))

    assert (found["staked"], found["endings"]["returned"]) == (70, 1)


@pytest.mark.parametrize("is_notebook", [True, False])
def test_progress_is_shown_in_a_notebook_and_not_in_a_log(is_notebook, monkeypatch, capsys):
    if is_notebook:
        monkeypatch.setitem(sys.modules, "ipykernel", ModuleType("ipykernel"))

    simulate("craps", three_come_bets, runs=3, rounds=1, workers=1)

    assert ("0/3" in capsys.readouterr().err) == is_notebook


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], capture_output=True, text=True).stdout
    return bool(state) and not state.startswith("Z")


@pytest.mark.parametrize("interrupt", [os.kill, os.killpg], ids=["notebook", "terminal"])
def test_ctrl_c_stops_the_simulation_and_its_workers(interrupt, tmp_path):
    (tmp_path / "slow.py").write_text(
        "import os, time\n"
        "def slow(game):\n"
        "    open(f'{os.getpid()}.pid', 'w').close()\n"
        "    time.sleep(100)\n"
    )
    command = [*PARLOUR, "simulate", "craps", "--python", "slow.py:slow", "--workers", "2"]
    with subprocess.Popen(
        command,
        cwd=tmp_path,
        env=environment(),
        stderr=subprocess.PIPE,
        start_new_session=True,
        # A shell ignores Ctrl-C on behalf of what it runs in the background.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            eventually(lambda: len(list(tmp_path.glob("*.pid"))) == 2, 120)
            interrupt(process.pid, signal.SIGINT)
            _, errors = process.communicate(timeout=60)
        finally:
            process.kill()

    assert (process.returncode, errors) == (130, b"")
    assert not any(is_running(file.stem) for file in tmp_path.glob("*.pid"))
