"""What a table tells its host of a class: how far each got, whose guesses, and which words."""

import csv
from itertools import product

import pytest

from tests.games.hangman import upload
from tests.support.play import answer, refused, sign_up
from tests.support.tables import Table

# Each is its own clue, backwards.
WORDS = ["".join(letters) + "z" for letters in product("abcde", repeat=2)]
SHEET = "word,clue\n" + "".join(f"{word},{word[::-1]}\n" for word in WORDS)
SEEDED = {"mode": "seeded", "seed": "week 3"}


def progress(rows):
    return {row["name"]: (row["played"], row["end_reason"]) for row in rows}


def change(table, **body):
    return table.api.patch(table.path, json=body, headers=table.host)


def readmit(table, number, headers=None):
    return table.post(f"seats/{number}/readmit", headers)


def file_of(table, path):
    response = table.api.get(f"{table.path}/{path}", headers=table.host)
    return list(csv.DictReader(response.content.decode("utf-8-sig").splitlines()))


def words_of(table):
    return answer(table.api.get(f"{table.path}/results", headers=table.host))["words"]


def solve(seat):
    return seat.play("guesses", guess=seat.get()["state"]["clue"][::-1])["result"]["word"]


def test_a_seat_says_how_far_it_got_and_why_it_stopped(api):
    table = Table(api, "over-under", [[6, 6]] * 3, play="apart", rounds=3)
    plays = {"Ann": [1, 1, 1], "Bo": [1], "Cy": [100], "Di": [1, 1], "Ed": [1, 1, 98]}
    seats = {name: table.sit(name) for name in plays}
    for name, amounts in plays.items():
        for amount in amounts:
            seats[name].play("rolls", bet="under", amount=amount)
    seats["Bo"].play("quit")

    ends = {"Ann": (3, "finished"), "Bo": (1, "quit"), "Cy": (1, "out_of_money")}
    ends["Ed"] = (3, "finished")
    assert table.opened["length"] == 3
    assert progress(table.standings()) == ends | {"Di": (2, None)}
    table.close()
    for rows in (table.standings(), table.get()["seats"]):
        assert progress(rows) == ends | {"Di": (2, "closed")}


def test_a_push_is_a_round_that_was_played_and_the_watchers_hear_of_it(parlour):
    table = Table(parlour, "roulette", [1], play="apart", rounds=5)
    bets = [{"type": colour, "amount": 1} for colour in ("red", "black")]

    assert table.sit("Ann").play("spins", bets=bets)["outcome"] == "push"
    assert progress(table.events()[-1]["seats"]) == {"Ann": (1, None)}


@pytest.mark.parametrize("last_move", [("quit", {}), ("rolls", {"bet": "under", "amount": 100})])
def test_nobody_who_stopped_early_gets_the_rounds_again(parlour, last_move):
    table = Table(parlour, "over-under", [[6, 6]], play="apart", rounds=20, unique_names=True)
    table.sit("Ann").play(last_move[0], **last_move[1])

    table.refuses("name_taken", lambda: table.try_to_sit(name="ann"))
    table.remove(1)
    assert table.sit("Ann").number == 2


def test_nobody_who_gave_up_a_word_to_see_it_starts_again(parlour):
    table, player = Table(parlour, "hangman", play="apart", unique_names=True), sign_up(parlour)
    for who in ("Bo", player):
        table.sit(who).play("quit")

    table.refuses("name_taken", lambda: table.try_to_sit(name="Bo"))
    table.refuses("name_taken", lambda: table.try_to_sit(player))


def test_a_table_that_waits_shows_no_word_until_its_host_starts_it(api):
    table = Table(api, "hangman", ["cat"], play="apart", started=False)
    ann = table.sit("Ann")

    assert (table.opened["started"], ann.opened["actions"]) == (False, [])
    ann.refuses("move_not_allowed", "guesses", guess="c")
    ann.refuses("move_not_allowed", "quit")
    refused(api.patch(table.path, json={"started": True}), "unauthorized")

    for _ in range(2):
        started = answer(change(table, started=True, locked=True))
    assert (started["started"], started["locked"]) == (True, True)
    assert [event["kind"] for event in table.events()] == ["opened", "joined", "started"]
    table.refuses("table_locked", lambda: table.try_to_sit(name="Ann's other seat"))
    assert ann.play("guesses", guess="cat")["outcome"] == "win"


def test_only_a_table_that_is_played_apart_waits_and_none_is_stopped(parlour):
    body = {"game": "roulette", "started": False}
    refused(parlour.post("/v1/tables", json=body), "invalid_request")

    table = Table(parlour, "roulette", play="apart")
    assert (table.opened["started"], table.opened["locked"]) == (True, False)
    for patch in ({"started": False}, {}):
        refused(change(table, **patch), "invalid_request")


def test_a_guest_who_is_readmitted_gets_their_seat_back_once_by_name(api):
    table = Table(api, "hangman", ["cat", "dog"], play="apart", unique_names=True)
    ann = table.sit("Ann")
    ann.play("guesses", guess="cat")
    table.lock()
    refused(readmit(table, 1, headers={}), "unauthorized")
    table.refuses("table_locked", lambda: table.try_to_sit(name="Ann"))

    assert readmit(table, 1).status_code == 204
    table.refuses("table_locked", lambda: table.try_to_sit(name="Bo"))
    assert table.sit(" ANN").opened == ann.get()
    table.refuses("table_locked", lambda: table.try_to_sit(name="Ann"))
    assert [(row["name"], row["word"]) for row in table.results()] == [("Ann", "cat")]


def test_a_seat_that_plays_on_is_no_longer_open_to_its_name(parlour):
    table = Table(parlour, "hangman", play="apart", unique_names=True)
    ann = table.sit("Ann")
    readmit(table, 1)
    ann.play("guesses", guess="e")

    table.refuses("name_taken", lambda: table.try_to_sit(name="Ann"))


def test_a_host_cannot_hand_out_a_player_s_seat_or_one_that_is_not_in_play(parlour):
    table = Table(parlour, "roulette", play="apart")
    table.sit(sign_up(parlour)), table.sit("Bo").play("quit")

    readmit(table, 1)
    assert table.sit(table.get()["seats"][0]["name"]).number == 3
    refused(readmit(table, 2), "session_ended")
    refused(readmit(table, 4), "not_found")


def test_each_wrong_guess_at_a_shared_word_is_its_guesser_s(api):
    table = Table(api, "hangman", ["cat", "dog"], options={"lives": 4})
    ann, bo, cy = table.sit("Ann"), table.sit("Bo"), table.sit("Cy")
    for seat, guess in [(ann, "x"), (bo, "q"), (ann, "z"), (cy, "c"), (cy, "cat")]:
        seat.play("guesses", guess=guess)
    ann.play("words")
    for seat, guess in [(bo, "x"), (bo, "y"), (cy, "z"), (bo, "w")]:
        seat.play("guesses", guess=guess)

    def guessers():
        return [
            (row["name"], {each["name"]: each["wrong"] for each in row["wrong_by"]})
            for row in table.results()
        ]

    assert guessers() == [
        ("Cy", {"Ann": ["x", "z"], "Bo": ["q"]}),
        (None, {"Bo": ["x", "y", "w"], "Cy": ["z"]}),
    ]
    rows = file_of(table, "results?format=csv")
    assert [(row["name"], row["outcome"], row["word"], row["wrong"]) for row in rows] == [
        *[("Cy", "win", "cat", ""), ("Ann", "", "cat", "x z"), ("Bo", "", "cat", "q")],
        *[("", "lose", "dog", ""), ("Bo", "", "dog", "x y w"), ("Cy", "", "dog", "z")],
    ]

    table.remove(cy.number)
    assert guessers() == [(None, {"Ann": ["x", "z"], "Bo": ["q"]}), (None, {"Bo": ["x", "y", "w"]})]
    assert [(row["seat"], row["outcome"]) for row in table.results()] == [
        (None, "win"),
        (None, "lose"),
    ]


def test_the_host_is_told_all_the_words_of_a_list_that_each_pupil_plays_in_their_own_order(api):
    options = {"word_list": upload(api, SHEET)["id"], "word_count": 100}
    table = Table(api, "hangman", play="apart", options=options)
    ann = table.sit("Ann")
    solve(ann), ann.play("words"), solve(ann)

    assert (table.opened["length"], progress(table.standings())) == (25, {"Ann": (2, None)})
    assert words_of(table) == WORDS


@pytest.mark.parametrize("play", ["apart", "together"])
def test_the_host_is_told_the_words_that_a_seed_will_give_in_their_order(parlour, play):
    options = {"word_list": upload(parlour, SHEET)["id"], "word_count": 4}
    table = Table(parlour, "hangman", play=play, options=options, chance=SEEDED)
    told, ann = words_of(table), table.sit("Ann")
    met = [solve(ann)]
    for _ in range(3):
        ann.play("words")
        met.append(solve(ann))

    assert told == words_of(table) == met


def test_the_host_is_told_a_script_s_words(parlour):
    table = Table(parlour, "hangman", ["dog", "cat", "ox"], play="apart", options={"word_count": 2})

    assert words_of(table) == ["dog", "cat"]


def test_no_words_are_told_where_each_pupil_gets_others_or_the_list_is_gone(parlour):
    stored = upload(parlour, SHEET)
    some, whole = (
        Table(
            parlour, "hangman", play="apart", options={"word_list": stored["id"], "word_count": n}
        )
        for n in (24, 25)
    )
    assert (some.opened["length"], words_of(some)) == (24, None)

    key = {"Authorization": f"Bearer {stored['key']}"}
    parlour.delete(f"/v1/word-lists/{stored['id']}", headers=key)
    assert words_of(whole) is None
    assert words_of(Table(parlour, "craps", play="apart", rounds=5)) is None


def test_the_moves_of_one_action_can_be_had_alone(api):
    table = Table(api, "craps", [[3, 4], [1, 1]], play="apart", rounds=2)
    ann = table.sit("Ann")
    ann.bet("pass", 5), ann.play("rolls"), ann.play("rolls")

    assert [move["action"] for move in ann.moves()] == ["bets", "rolls", "rolls", "quit"]
    rows = file_of(table, "moves?format=csv&action=rolls")
    assert [row["result.total"] for row in rows] == ["7", "2"]
    page = answer(api.get(f"{table.path}/moves?action=rolls", headers=table.host))
    assert [move["number"] for move in page["items"]] == [3, 2]
    problem = refused(
        api.get(f"{table.path}/moves?action=spins", headers=table.host), "invalid_request"
    )
    assert problem["errors"][0]["parameter"] == "action"


def test_a_pupil_whom_closing_cuts_off_has_not_lost_the_word_but_one_who_quits_has(parlour):
    table = Table(parlour, "hangman", ["cat"], play="apart", options={"word_count": 1})
    ann, bo = table.sit("Ann"), table.sit("Bo")
    for seat in (ann, bo):
        seat.play("guesses", guess="z")
    bo.play("quit"), table.close()

    assert [(s.moves()[-1]["outcome"], s.get()["losses"]) for s in (ann, bo)] == [
        (None, 0),
        ("lose", 1),
    ]
    assert "The word was cat. You leave after 0 wins and 0 losses." in ann.get()["message"]
    assert progress(table.standings()) == {"Ann": (0, "closed"), "Bo": (1, "quit")}


def test_a_player_who_may_finish_a_word_after_closing_was_still_cut_off_at_the_table(parlour):
    table = Table(parlour, "hangman", play="apart", options={"word_count": 1})
    table.sit(sign_up(parlour, "Ann")).play("guesses", guess="e")
    table.close()

    assert progress(table.standings()) == {"Ann": (0, "closed")}
