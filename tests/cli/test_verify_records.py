"""`parlour verify` with what the player knows: a client seed, or the play page's record."""

import json

import pytest

from tests.support.play import OPERATOR_KEY, Sitting, answer, bot

SENT = {"bet": "o", "client_seed": "mine"}


@pytest.fixture
def played(server):
    """Two spins and a quit, with the record that an honest page would have."""
    sitting = Sitting(server.http, "simple-roulette")
    moves = []
    for action, body in [("spins", SENT), ("spins", SENT), ("quit", {})]:
        move = sitting.play(action, **body)
        shown = {name: move[name] for name in ("result", "balance")}
        moves.append({"number": move["number"], "action": action, "request": body, "answer": shown})
    return {
        "parlour_record": 1,
        "url": server.url + sitting.path,
        "commitment": sitting.opened["chance"]["commitment"],
        "moves": moves,
        "seen": [{"version": 0, "balance": 100, "message": "Welcome"}],
    }


@pytest.fixture
def verify(run, tmp_path):
    def verify(record, *flags, encoding="utf-8", exit_code=0):
        (tmp_path / "record.json").write_text(json.dumps(record), encoding)
        return run("verify", "--record", tmp_path / "record.json", *flags, exit_code=exit_code)

    return verify


@pytest.mark.parametrize(("used", "shown"), [("mine ", '"mine␣"'), ("", "no client seed")])
def test_the_first_draw_with_another_client_seed_is_named(run, server, used, shown):
    sitting = Sitting(server.http, "craps")
    sitting.play("bets", bets=[{"type": "field", "amount": 1}])
    for seed in ["mine", used, used]:
        sitting.play("rolls", client_seed=seed)
    sitting.play("quit")
    url = server.url + sitting.path

    assert "as the server tells them" in run("verify", url)
    said = run("verify", url, "--client-seed", "mine", exit_code=1)
    assert said.startswith('Move 3 differs: you gave the client seed "mine", but it used')
    assert shown in said


def test_the_draw_that_opens_a_session_needs_no_client_seed(run, server):
    path, ann = "/v1/games/hangman/sessions", bot("opener")
    id = answer(server.http.post(f"{path}/current/words", headers=ann))["session"]["id"]
    answer(server.http.post(f"{path}/{id}/quit", headers=ann))
    flags = ["--token", OPERATOR_KEY, "--player", "guild/opener", "--client-seed", "mine"]

    assert "(0 draws)" in run("verify", f"{server.url}{path}/{id}", *flags)


def test_a_table_that_is_played_together_used_no_client_seed(run, server):
    id = answer(server.http.post("/v1/tables", json={"game": "roulette"}), 201)["id"]
    url = f"{server.url}/v1/tables/{id}"

    assert "takes none" in run("verify", url, "--client-seed", "mine", exit_code=1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_record_gives_the_address_and_the_commitment(verify, played, encoding):
    said = verify(played, encoding=encoding)

    assert "matches the commitment that you gave" in said
    assert said.endswith("Your record agrees with the history in 3 moves.\n")


@pytest.mark.parametrize("number", [2, 3], ids=["another device spun", "it quit"])
def test_moves_that_a_record_lacks_are_named(verify, played, number):
    request = SENT | {"client_seed": "of the first device"}
    never_arrived = {"number": number, "action": "spins", "request": request, "answer": None}
    played["moves"][1:] = [never_arrived]

    assert "It does not have moves 2 and 3" in verify(played)


@pytest.mark.parametrize(
    ("change", "named"),
    [
        (lambda record: record.update(commitment="0" * 64), "The seed does not match"),
        (lambda record: record.update(options={"wheel": "square"}), "The start differs"),
        (lambda record: record["seen"][0].update(balance=101), "The start differs"),
        (lambda record: record["seen"].append({"version": 4}), "Move 4 differs"),
        (lambda record: record["moves"].append(record["moves"][0] | {"number": 4}), "Move 4"),
        (lambda record: record["moves"][1].update(request=SENT | {"bet": "e"}), "Move 2 differs"),
        (lambda record: record["moves"][1]["answer"].update(balance=1), "Move 2 differs"),
    ],
)
def test_what_differs_from_a_record_is_named(verify, played, change, named):
    change(played)

    assert verify(played, exit_code=1).startswith(named)


def test_a_wrong_file_is_told_from_a_cheat(run, verify, played, tmp_path):
    assert "Cannot read" in run("verify", "--record", tmp_path / "absent.json", exit_code=2)
    assert "as JSON" in run("verify", "--record", __file__, exit_code=2)
    assert "`parlour_record` is missing" in verify([1], exit_code=2)
    assert "`moves/0/number`" in verify(played | {"moves": [{}]}, exit_code=2)
    assert "about something else" in verify(played, played["url"] + "0", exit_code=2)
    assert "another commitment" in verify(played, "--commitment", "0" * 64, exit_code=2)
    assert "Give a session's URL" in run("verify", exit_code=2)


def test_a_bet_of_half_is_the_number_that_it_came_to(verify, server):
    sitting, sent = Sitting(server.http, "over-under"), {"bet": "over", "amount": "half"}
    sitting.play("rolls", **sent)
    sitting.play("quit")
    moves = [{"number": 1, "action": "rolls", "request": sent, "answer": {"stake": 50}}]

    said = verify({"parlour_record": 1, "url": server.url + sitting.path, "moves": moves})
    assert "agrees with the history in 1 move." in said
