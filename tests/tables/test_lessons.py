"""A class's list, with its clues, language and number of words, at both kinds of table."""

import csv
import json

import pytest

from tests.games.hangman import upload
from tests.support.play import OPERATOR, answer, bot, refused, sign_up
from tests.support.players import token_for
from tests.support.tables import Table

WORDS = {"Twelve months": "año", "It spins a web": "araña"}
SHEET = "word,clue\n" + "".join(f"{word},{clue}\n" for clue, word in WORDS.items())


def lesson(api, play, **options):
    options = {"word_list": upload(api, SHEET, language="es")["id"], "word_count": 5} | options
    return Table(api, "hangman", play=play, options=options)


def solve(seat):
    """From the clue."""
    return seat.play("guesses", guess=WORDS[seat.get()["state"]["clue"]])


def test_together_the_class_shares_the_clue_the_keys_and_the_count(api):
    table = lesson(api, "together")
    ann, bo = table.sit("Ann"), table.sit("Bo")
    state = table.get()["state"]

    assert (table.opened["options"]["language"], state["words_left"]) == ("es", 1)
    assert "ñ" in state["keys"]
    assert state == bo.opened["state"]
    assert state["clue"] in table.opened["message"]
    assert state["clue"] in bo.opened["message"]
    assert ann.play("guesses", guess="N")["request"] == {"guess": "n"}
    assert table.get()["state"]["wrong"] == ["n"]

    solve(ann), bo.play("words")
    assert table.get()["state"]["clue"] in table.get()["message"]
    solve(bo)

    assert table.get()["message"].endswith("That was the last word.")
    assert ann.get()["actions"] == ["quit"]
    table.refuses("no_more_words", lambda: ann.post("words"))
    assert {result["word"] for result in table.results()} == set(WORDS.values())


def test_together_a_word_that_gives_way_counts_and_the_last_never_does(api, clock):
    table = lesson(api, "together")
    ann = table.sit("Ann")

    clock.advance(seconds=600)
    assert ann.play("words")["session"]["state"]["words_left"] == 0
    clock.advance(seconds=600)

    table.refuses("round_in_progress", lambda: ann.post("words"))
    assert solve(ann)["outcome"] == "win"


def test_apart_each_pupil_meets_every_word_and_the_class_sees_no_word_or_clue(api):
    table = lesson(api, "apart")

    for seat in (table.sit("Ann"), table.sit("Bo")):
        assert not seat.play("guesses", guess="n")["result"]["correct"]
        solve(seat), seat.play("words"), solve(seat)
        seat.refuses("no_more_words", "words")

    shown = json.dumps([table.get(), table.events()], ensure_ascii=False)
    assert [text for text in (*WORDS, *WORDS.values()) if text in shown] == []
    file = api.get(f"{table.path}/results?format=csv", headers=table.host).text
    rows = {(row["name"], row["word"], row["outcome"]) for row in csv.DictReader(file.splitlines())}
    assert rows == {(name, word, "win") for name in ("Ann", "Bo") for word in WORDS.values()}


@pytest.mark.parametrize("play", ["together", "apart"])
def test_a_table_s_script_has_clues_and_cuts_the_count(api, play):
    script = [{"word": "кот", "clue": "purrs"}, "дом"]
    table = Table(api, "hangman", script, play=play, options={"language": "ru", "word_count": 9})
    seat = table.sit("Ann")

    assert seat.opened["state"].items() >= {"clue": "purrs", "words_left": 1}.items()
    seat.refuses("invalid_request", "guesses", guess="o")


@pytest.mark.parametrize("play", ["together", "apart"])
def test_a_table_whose_language_does_not_fit_its_list_is_never_opened(parlour, play):
    body = {"game": "hangman", "play": play, "options": {"language": "ru"}}

    refused(parlour.post("/v1/tables", json=body), "invalid_request")


def test_together_the_word_in_play_outlives_its_list(api):
    stored = upload(api, SHEET)
    table = Table(api, "hangman", options={"word_list": stored["id"]})
    api.delete(
        f"/v1/word-lists/{stored['id']}", headers={"Authorization": f"Bearer {stored['key']}"}
    )
    ann = table.sit("Ann")

    assert solve(ann)["outcome"] == "win"
    table.refuses("invalid_request", lambda: ann.post("words"))


@pytest.mark.parametrize("play", ["together", "apart"])
def test_only_the_host_is_told_the_id_of_a_tables_upload(api, play):
    id = answer(api.post("/v1/word-lists", content="badger\nstoat"), 201)["id"]
    options = {"word_list": id}
    table = Table(api, "hangman", play=play, options=options)
    groups_table = Table(api, "hangman", headers=bot("ann"), play=play, options=options)
    player, user, told = sign_up(api), token_for(api, bot("bo")), []
    for host in (table.host, OPERATOR):
        assert answer(api.get(table.path, headers=host))["options"]["word_list"] == id
    assert answer(api.get(groups_table.path, headers=bot("ann")))["options"]["word_list"] == id

    api.event_hooks["response"].append(lambda response: told.append(response.text))
    for letter, seat in zip(
        "xyz", (table.sit("Cy"), table.sit(player), groups_table.sit(user)), strict=True
    ):
        seat.play("guesses", guess=letter), seat.post("guesses", guess="!"), seat.play("quit")
        assert seat.get()["options"]["word_list"] == "uploaded"
        seat.moves(), api.get(f"{seat.path}/moves?format=csv", headers=seat.headers)
    for headers in (player, user):
        assert answer(api.get("/v1/players/me/sessions", headers=headers))["items"]
    assert answer(api.get("/v1/tables", headers=user))["items"]
    assert answer(api.get(table.path, headers=groups_table.host))["id"] == table.id
    table.get(), table.events(), table.standings(), api.get(groups_table.path, headers=user)

    assert id not in "".join(told)
