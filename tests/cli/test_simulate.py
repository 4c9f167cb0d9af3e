import json
import os
import signal

import pytest

from tests.support.play import answer

PLAN = {
    "game": "craps",
    "options": {"max_odds": 5},
    "bankroll": 500,
    "rounds": 20,
    "runs": 301,
    "seed": "a",
    "strategy": {
        "bets": [{"type": "pass", "amount": 10}, {"type": "place", "number": 6, "amount": 12}],
        "progression": "paroli",
        "stop_win": 200,
    },
}
FLAGS = [
    *("craps", "--option", "max_odds=5", "--bankroll", 500, "--rounds", 20, "--runs", 301),
    *("--seed", "a", "--bet", "pass:10", "--bet", "place:6:12"),
    *("--progression", "paroli", "--stop-win", 200),
]


def test_flags_a_file_and_the_server_agree_whatever_the_workers(run, parlour, tmp_path):
    expected = answer(parlour.post("/v1/simulations", json=PLAN))
    (tmp_path / "plan.json").write_text(json.dumps(PLAN | {"seed": "b"}))

    for arguments in (
        [*FLAGS, "--workers", 1],
        [*FLAGS, "--workers", 3],
        [tmp_path / "plan.json", "--seed", "a"],
        ["-"],
    ):
        assert json.loads(run("simulate", *arguments, "--json", typed=json.dumps(PLAN))) == expected


def test_the_summary_has_a_histogram_of_every_run(run):
    said = run("simulate", *FLAGS)
    bars = [line for line in said.splitlines() if " | " in line]

    assert "Observed edge" in said
    assert sum(int(bar.split()[-1]) for bar in bars) == 301


def test_there_is_no_size_limit(run):
    flags = "--bet", "zero", "--bankroll", 5, "--rounds", 10**9, "--runs", 2, "--stop-win", 1

    assert json.loads(run("simulate", "simple-roulette", *flags, "--json"))["runs"] == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["roulette"], "--bet"),
        (["hangman", "--bet", "e"], "game"),
        (["nope.json"], "Cannot read nope.json"),
        (["-"], "JSON"),
        (["roulette", "--bet", "split:3-4:5"], "shape"),
        (["roulette", "--bet", "red:500"], "bankroll"),
        (["craps", "--bet", "pass_odds:10"], "never be bet"),
    ],
)
def test_a_bad_plan_gets_one_line(run, arguments, cause):
    (line,) = run("simulate", *arguments, typed="{", exit_code=1).splitlines()

    assert cause in line


def die(*_):
    os.kill(os.getpid(), signal.SIGKILL)


def test_a_worker_that_is_killed_fails_the_command(run, monkeypatch):
    monkeypatch.setattr("service.cli.simulating.Runner.play", die)

    assert "killed" in run("simulate", *FLAGS, exit_code=1)
