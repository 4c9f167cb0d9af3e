import csv
import json
import os
import sys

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


def test_a_seeds_answer_is_the_same_on_any_number_of_workers_when_runs_go_in_lockstep(run):
    flags = "craps", "--system", "iron_cross", "--runs", 600, "--seed", "a", "--json"

    assert run("simulate", *flags, "--workers", 1) == run("simulate", *flags, "--workers", 4)


def test_plans_side_by_side_have_the_same_luck_and_a_row_for_each_run(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    black = {
        "game": "roulette",
        "runs": 50,
        "strategy": {"bets": [{"type": "black", "amount": 10}]},
    }
    (tmp_path / "=black.json").write_text(json.dumps(black))

    said = run("simulate", "=black.json", "--system", "flat", "--rounds", 1, "--csv", "runs.csv")

    lines = [line.split() for line in said.splitlines()]
    assert ["=black.json", "flat"] in lines
    assert ["Bankroll", "$1,000", "$1,000"] in lines
    assert said.count("o median") == 2
    rows = list(csv.DictReader((tmp_path / "runs.csv").read_text("utf-8-sig").splitlines()))
    assert [(row["plan"], int(row["run"])) for row in rows] == [
        (name, number) for name in ("'=black.json", "flat") for number in range(1, 51)
    ]
    nets = {(ours["net"], red["net"]) for ours, red in zip(rows[:50], rows[50:], strict=True)}
    assert nets - {("-10", "-10")} == {("10", "-10"), ("-10", "10")}


def test_a_run_on_chosen_outcomes_with_odds_a_ladder_and_multipliers(run):
    flags = "craps", "--bet", "pass:5", "--bet", "pass_odds:2x", "--bet", "field:1,3"
    flags += "--progression", "on-win:2", "--outcomes", "[[2, 2], [1, 3], [3, 4]]"

    # The field wins 2 and 6 and loses 6. The line wins 10 twice, and its odds 40.
    # The wallet is lowest for the second roll: 100 - 10 - 2 + 4 - 20 - 6.
    assert run("simulate", *flags, "--csv", "-").splitlines() == [
        "plan,run,balance,net,rounds,staked,drawdown,ending,lowest",
        "craps,1,162,62,2,54,0,rounds,66",
    ]
    said = run("simulate", *flags)
    assert "+2 +58 +62" in said
    assert "+62.00 (one run gives no interval)" in said


def test_the_bands_are_drawn_from_the_bankroll_to_the_final_balance(run):
    said = run("simulate", "roulette", "--bet", "red:12", "--rounds", 1, "--outcomes", "[1]")

    assert f"$112|{' ' * 30}{'o' * 30}\n" in said
    assert f"$100|{'o' * 30}\n" in said


def test_an_exact_answer_is_printed_or_written_by_balance(run):
    flags = "over-under", "--bet", "seven:10", "--bankroll", 10, "--rounds", 1, "--exact"

    said = run("simulate", *flags)
    assert "Ruined         83.3333%" in said
    bars = [line.split() for line in said.splitlines() if " | " in line]
    assert bars == [["0", "|", "#" * 40, "83.33%"], ["50", "|", "#" * 8, "16.67%"]]
    _, *rows = csv.reader(run("simulate", *flags, "--csv", "-").splitlines())
    assert {int(at): float(chance) for _, at, chance in rows} == pytest.approx(
        {0: 5 / 6, 50: 1 / 6}
    )


def test_a_csv_file_opens_in_a_european_excel(run, tmp_path):
    flags = "--bet", "red:10", "--option", "wheel=american", "--rounds", 1, "--exact"
    run("simulate", "roulette", *flags, "--csv", tmp_path / "a.csv", "--separator", "semicolon")

    head, lost, won = (tmp_path / "a.csv").read_text("utf-8").splitlines()
    assert head == "\ufeffplan;balance;probability"
    assert lost.startswith("roulette;90;0,5263")
    assert won.startswith("roulette;110;0,4736")


def test_a_run_is_replayed_as_text_or_as_csv(run):
    flags = "craps", "--bet", "place:6:12,24", "--outcomes", "[[2,2],[3,3],[3,4]]", "--replay", 1

    said = run("simulate", *flags).splitlines()
    rows = list(csv.DictReader(run("simulate", *flags, "--csv", "-").splitlines()))

    assert [(row["action"], row["stake"], row["net"], row["balance"]) for row in rows] == [
        ("rolls", "12", "0", "88"),
        ("rolls", "0", "14", "102"),
        ("takedowns", "0", "0", "114"),
        ("rolls", "24", "-24", "90"),
    ]
    assert json.loads(rows[1]["result"])["dice"] == [3, 3]
    assert all(line.endswith(row["message"]) for line, row in zip(said[2:], rows, strict=True))


@pytest.mark.parametrize(("name", "net"), [("5", 1), ("true", 2), ("5:1", 3)])
def test_a_bet_may_have_any_name(run, tmp_path, monkeypatch, name, net):
    monkeypatch.setattr("sys.path", [*sys.path])
    monkeypatch.setenv("PARLOUR_EXTRA_GAMES", "")
    (tmp_path / "wheel.py").write_text(
        "from service.kit import betting_game\n"
        "GAME = betting_game('wheel', name='Wheel', instructions='Spin.', outcomes=[1, 2],\n"
        "    bets={'5': lambda _: 1, 'true': lambda _: 2, '5:1': lambda _: 3})\n"
    )
    flags = "wheel", "--game", tmp_path / "wheel.py", "--bet", f"{name}:7", "--rounds", 1

    assert json.loads(run("simulate", *flags, "--json"))["mean_net"] == 7 * net


def test_the_systems_are_listed_as_the_server_lists_them(run, parlour):
    served = answer(parlour.get("/v1/games/craps/systems"))

    assert json.loads(run("systems", "craps", "--json")) == served
    names = [line.split()[0] for line in run("systems", "craps").splitlines() if line[0] != " "]
    assert names == [system["id"] for system in served["items"]]


def test_there_is_no_size_limit(run):
    flags = "--bet", "zero", "--bankroll", 5, "--rounds", 10**9, "--runs", 2, "--stop-win", 1

    assert json.loads(run("simulate", "simple-roulette", *flags, "--json"))["runs"] == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["roulette"], "--bet"),
        (["hangman", "--bet", "e"], "no bets"),
        (["blackjack", "--bet", "hand:10"], "--python"),
        (["roulette", "--bet", "red:1", "--replay", 1], "needs the --seed"),
        (["roulette", "--bet", "red:1", "--replay", 1, "--exact"], "no runs to replay"),
        (["roulette", "--bet", "red:1", "--replay", 1001, "--seed", "a"], "from 1 to 1000"),
        (["nope.json"], "Cannot read nope.json"),
        (["-"], "JSON"),
        (["roulette", "--bet", "split:3-4:5"], "shape"),
        (["roulette", "--bet", "red:500"], "bankroll"),
        (["craps", "--bet", "pass_odds:10"], "never make this bet"),
        (["craps", "roulette", "--system", "flat"], "one game"),
        (["craps"], "`parlour systems craps`"),
        (["craps", "--system", "nope"], "iron_cross"),
        (["over-under", "--system", "flat"], "Only roulette and craps"),
        (["craps", "--system", "knockout,iron_cross", "--bankroll", 15], "knockout: These bets"),
        (["craps", "--bet", "field:1,000"], "leave them out of a number"),
        (["craps", "--bet", "field:1,500"], "leave them out of a number"),
        (["craps", "--bet", "field:5", "--outcomes", "3,4"], "JSON list"),
        (["roulette", "--bet", "red:1", "--progression", "on_win:"], "on_win"),
        (["roulette", "--bet", "red:1", "--exact", "--runs", 5], "leave out `runs`"),
        (["roulette", "--bet", "red:1", "--csv", "/"], "Cannot write /"),
        (["roulette", "--bet", "red:1", "--csv", "-", "--json"], "both print"),
    ],
)
def test_a_bad_plan_gets_one_line(run, arguments, cause):
    (line,) = run("simulate", *arguments, typed="{", exit_code=1).splitlines()

    assert cause in line


def test_a_killed_worker_fails_the_command_and_leaves_an_earlier_csv(run, monkeypatch, tmp_path):
    (tmp_path / "runs.csv").write_text("earlier")
    monkeypatch.setattr("service.lab.spreading._play_share", lambda *_: os.kill(os.getpid(), 9))
    flags = *FLAGS, "--workers", 2, "--csv", tmp_path / "runs.csv"

    assert "killed" in run("simulate", *flags, exit_code=1)
    assert (tmp_path / "runs.csv").read_text() == "earlier"


def test_a_named_system_is_scaled_to_the_table_once_the_refusal_has_said_how(run):
    table = "simulate", "craps", "--system", "place_inside", "--option", "min_bet=15"
    point_then_six = "--outcomes", "[[2, 2], [3, 3]]"

    assert "`--unit 15`" in run(*table, exit_code=1)
    said = run(*table, "--unit", 15, *point_then_six)
    assert "each from $750" in said
    assert "+0 +21" in said
    assert "Bankroll $750." in " ".join(run("systems", "craps", "--unit", 15).split())
    assert "Add --system" in run("simulate", "craps", "--bet", "pass:5", "--unit", 5, exit_code=1)


def test_a_scaled_amount_suits_the_options_that_were_typed(run):
    """Under la partage, red is bet in twos."""
    system = "--system", "flat", "--unit", 15, "--option", "la_partage=true"

    assert (
        json.loads(run("simulate", "roulette", *system, "--outcomes", "[1]", "--json"))["net"] == 16
    )


def test_skipped_bets_are_reported_with_their_reason(run):
    odds = "simulate", "craps", "--bet", "pass:10", "--bet", "pass_odds:25"
    two_rolls = "--outcomes", "[[2, 3], [1, 1], [3, 4]]"

    alone = " ".join(run(*odds, *two_rolls).split())
    compared = run(*odds, "--bankroll", 30, "--bankroll", 500, "--rounds", 1, "--exact")

    assert "2 bets were skipped. The amount was not a multiple" in alone
    assert "pass odds on the 5 (in steps of $2)" in alone
    assert "craps $500: An average run skips 0.80 bets." in compared
    assert compared.count("The balance could not cover") == 1
