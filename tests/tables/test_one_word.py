"""Hangman, with one word for every seat."""

from tests.support.play import answer, sign_up
from tests.support.tables import Table


def test_seats_share_the_turns_and_whoever_solves_the_word_wins(api):
    table = Table(api, "hangman", ["cat", "dog"])
    ann, bo = table.sit("Ann"), table.sit("Bo")
    ann.play("guesses", guess="c")
    ann.play("guesses", guess="x")
    bo.refuses("already_guessed", "guesses", guess="c")
    bo.refuses("round_in_progress", "words")

    assert bo.get()["state"].items() >= {"masked": "c__", "turns_left": 8}.items()
    assert bo.play("guesses", guess="cat")["outcome"] == "win"
    assert [(seat["wins"], seat["losses"]) for seat in table.get()["seats"]] == [(0, 0), (1, 0)]
    assert [(r["name"], r["word"], r["wrong"]) for r in table.results()] == [("Bo", "cat", ["x"])]
    assert ann.play("words")["nonce"] == 2
    assert table.get()["state"] == bo.get()["state"]


def test_a_word_that_runs_out_of_turns_is_nobodys_loss(parlour):
    table = Table(parlour, "hangman", ["cat"], options={"lives": 1})
    move = table.sit("Ann").play("guesses", guess="x")

    assert (move["outcome"], move["session"]["losses"], move["result"]["word"]) == (None, 0, "cat")
    assert [(r["seat"], r["outcome"], r["word"]) for r in table.results()] == [
        (None, "lose", "cat")
    ]


def test_a_win_counts_for_a_player_but_leaves_their_streak_alone(api):
    list_id = answer(api.post("/v1/word-lists", content="cat"), 201)["id"]
    ann, table = sign_up(api), Table(api, "hangman", options={"word_list": list_id})
    table.sit(ann).play("guesses", guess="cat")

    stats = answer(api.get("/v1/players/me", headers=ann))["stats"]["hangman"]
    assert (stats["wins"], stats["streak"], stats["best_streak"]) == (1, 0, 0)
    assert table.events()[-1]["proof"]["commitment"] == table.opened["commitment"]


def test_a_word_gives_way_after_ten_idle_minutes_and_shows_its_seed(api, clock):
    table = Table(api, "hangman")
    ann = table.sit("Ann")
    clock.advance(seconds=300)
    ann.play("guesses", guess="q")
    clock.advance(seconds=599)
    ann.refuses("round_in_progress", "words")
    clock.advance(seconds=1)
    ann.play("words")

    old, new = table.events()[-2:]
    assert old["message"] == f"Nobody found the word. It was {old['state']['word']}."
    assert (old["proof"]["commitment"], old["proof"]["nonce"]) == (table.opened["commitment"], 1)
    assert (new["state"]["guessed"], new["commitment"]) == ([], old["commitment"])


def test_a_word_stays_if_the_move_that_would_replace_it_is_refused(api, clock):
    table = Table(api, "hangman", ["cat"])
    ann = table.sit("Ann")
    clock.advance(hours=1)

    table.refuses("script_exhausted", lambda: ann.post("words"))


def test_quitting_reveals_nothing_and_closing_reveals_the_word(parlour):
    table = Table(parlour, "hangman", ["zebra"])
    ann, bo = table.sit("Ann"), table.sit("Bo")
    ann.play("guesses", guess="z")
    quit = ann.play("quit")

    assert (quit["word"], quit["outcome"]) == (None, None)
    assert "zebra" not in str([quit, table.get(), table.events()])
    assert table.close()["state"]["word"] == bo.get()["state"]["word"] == "zebra"
    assert (bo.get()["losses"], ann.get()["state"]["word"]) == (0, None)


def test_a_word_that_nobody_finds_is_a_result_with_no_seat_and_no_chips(parlour):
    table = Table(parlour, "hangman", ["cat"], options={"lives": 1})
    table.sit("Ann").play("guesses", guess="z")

    assert [(row["seat"], row["net"], row["word"]) for row in table.results()] == [(None, 0, "cat")]
