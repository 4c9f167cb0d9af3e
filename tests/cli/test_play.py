import json
import re
import shlex
import signal
import subprocess

import pytest

from service.catalog import CATALOG
from tests.support.server import PARLOUR, environment


@pytest.fixture
def play(run):
    def play(game, outcomes, *lines):
        typed = "".join(f"{line}\n" for line in lines)
        return run("play", game, "--outcomes", json.dumps(outcomes), typed=typed)

    return play


def money(said):
    return [int(chips) for chips in re.findall(r"You now have \$(\d+)", said)]


def test_simple_roulette_holds_the_classic_dialogue(play):
    said = play("simple-roulette", [25, 22, 3, 5, 15], *"eoozaEq")

    assert "Every bet is $5" in said
    assert money(said) == [95, 90, 95, 90, 85]
    assert said.count("Error") == 1
    assert "$85, after 1 win and 4 losses" in said.splitlines()[-1]


def test_simple_roulette_ends_by_itself_when_the_money_is_gone(play):
    said = play("simple-roulette", [1] * 21, *"e" * 21)

    assert "$0, after 0 wins and 20 losses" in said.splitlines()[-1]


def test_roulette_offers_the_six_kinds_and_asks_the_pick_and_then_the_amount(play):
    bets = [(1, 1), (2, 2), (3, 3), (4, 3), (5, 2), (6, 36), (2, 1)]
    said = play("roulette", [36] * 7, *(typed for bet in bets for typed in (*bet, 10)), "Q")

    assert money(said) == [110, 120, 140, 160, 170, 520, 510]


def test_roulette_survives_any_wrong_answer(play):
    said = play("roulette", [0], 9, 1, "green", "black", "lots", 6, 37, 1, 6, 0, 101, 6, 0, 1)

    assert said.count("Error") == 3
    assert "Not enough money" in said
    assert money(said) == [135]


def test_hangman_asks_for_guesses_and_then_whether_to_play_again(play):
    said = play("hangman", ["cat", "ox", "unused"], *"cc7at", "maybe", "Y", "ox", "n")

    assert said.count("Congratulations! You won") == said.count("Error") == 2
    assert "2 wins and 0 losses" in said.splitlines()[-1]


def test_over_under_asks_again_for_an_amount_that_is_too_much(play):
    said = play("over-under", [[1, 2], [3, 4]], "x", 0, 50, 51, 0, 10, "x", 1, "y", 10, 3, "n")

    assert said.count("Not enough money, try a smaller amount") == 1
    assert money(said) == [60, 100]
    assert "Thank you for playing" in said.splitlines()[-1]


def test_over_under_ends_at_nothing(play):
    assert "Game over" in play("over-under", [[6, 6]], 5, 5, 1, "y").splitlines()[-1]


def test_craps_rolls_on_enter_and_takes_typed_bets(play):
    said = play("craps", [[5, 6], [2, 2], [3, 3], [3, 4]], "", "pass 10", "place 6 12", "", "q")

    assert re.findall("You won|You lost", said) == ["You won", "You lost"]
    assert money(said) == [92, 92]


def test_hangman_shows_clues_and_stops_after_the_last_word(run):
    script = json.dumps([{"word": "año", "clue": "Twelve months"}, "sí", "unused"])
    options = "--option", "language=es", "--option", "word_count=2"

    said = run("play", "hangman", "--outcomes", script, *options, typed="n\naño\ny\nsi\ny\n")

    assert "Clue: Twelve months" in said
    assert "Wrong guess: ___" in said
    assert (said.count("Play again?"), said.count("That was the last word.")) == (1, 1)
    assert "after 2 wins" in said.splitlines()[-1]


@pytest.mark.parametrize("game", CATALOG)
def test_the_end_of_input_quits_with_the_summary(run, game):
    said = run("play", game, typed="100\n" if game == "over-under" else "")

    # A match begins at once, and whoever quits one has lost it.
    losses = "1 loss" if CATALOG[game].is_match else "0 losses"
    assert f"0 wins and {losses}" in said.splitlines()[-1]


def test_a_script_that_runs_out_ends_the_game(play):
    said = play("craps", [[5, 6]], "", "", "", "")

    assert said.count("run out") == 1
    assert "1 win" in said.splitlines()[-1]


def test_a_seed_gives_the_same_game_and_options_reach_the_table(run):
    first, again, other = (
        run("play", "hangman", "--seed", seed, "--option", "lives=3") for seed in "aab"
    )

    assert first == again != other
    assert "3 turns" in first


def test_typing_is_never_obeyed_by_the_terminal(run):
    said = run("play", "hangman", typed=b"\x1b]0;title\x07\n\xff\n")

    assert said.count("Error") == 2
    assert not set(said) & set("\x1b\x07")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["poker"], "simple-roulette"),
        (["craps", "--outcomes", "[1"], "JSON"),
        (["craps", "--outcomes", "[7]"], "outcomes/0"),
        (["craps", "--outcomes", "[]", "--seed", "a"], "not both"),
        (["craps", "--option", "lives"], "NAME=VALUE"),
        (["craps", "--seed", "\udcff"], "text"),
    ],
    ids=range(6),
)
def test_bad_flags_get_one_line(run, arguments, cause):
    (line,) = run("play", *arguments, exit_code=1).splitlines()

    assert cause in line


@pytest.mark.parametrize(
    ("start", "cause"), [("localhost", "http://"), ("http://127.0.0.1", "Cannot reach")]
)
def test_a_url_that_leads_nowhere_gets_one_line(run, deaf_port, start, cause):
    (line,) = run("play", "craps", "--url", f"{start}:{deaf_port}", exit_code=1).splitlines()

    assert cause in line


def test_with_a_url_the_session_is_on_that_server(run, server):
    said = run("play", "craps", "--url", server.url, typed="\n\n")

    assert server.http.get(said.split()[-1]).json()["version"] == 3


def test_ctrl_c_quits_with_the_summary_and_leaves_no_file(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    env = environment(database_url="sqlite:///real.db") | {"TMPDIR": str(tmp_path)}

    def hear_ctrl_c():
        # A test run that was started in the background ignores it, and so would its children.
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    with subprocess.Popen(
        [*PARLOUR, "play", "craps"], cwd=tmp_path, env=env, preexec_fn=hear_ctrl_c, **pipes
    ) as game:
        said = b""
        while b"Press Enter" not in said:
            said += game.stdout.read1() or pytest.fail(game.stderr.read().decode())
        game.send_signal(signal.SIGINT)

        assert b"You leave with $100" in game.stdout.read()
        assert (game.stderr.read(), game.wait()) == (b"", 0)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("game", ["roulette", "over-under"])
def test_a_bankroll_can_be_given(run, game):
    assert "You leave with $500" in run("play", game, "--bankroll", 500, "--option", "min_bet=200")


@pytest.mark.parametrize("flags", [[], ["--client-seed", "my own"]])
def test_every_draw_has_a_client_seed_and_the_printed_command_checks_it(run, server, flags):
    seeds = []
    for _ in range(2):
        said = run("play", "craps", "--url", server.url, *flags, typed="\n\n")
        program, *command = shlex.split(said.splitlines()[-2].partition(": ")[2])
        assert (program, command[2], command[4]) == ("parlour", "--commitment", "--client-seed")
        assert "every draw after the opening (2 draws)" in run(*command)
        seeds.append(command[5])

    assert seeds == ["my own"] * 2 if flags else seeds[0] != seeds[1]


def test_a_client_seed_that_is_too_long_is_refused_before_the_game_starts(run):
    assert "at most 64" in run("play", "craps", "--client-seed", "x" * 65, exit_code=1)
