import hashlib
import json
from contextlib import contextmanager

import httpx
import pytest

from service.client import Parlour
from service.testing import in_process
from tests.support.play import Sitting, answer
from tests.support.tables import Table

SEED = "0" * 64
HASH = hashlib.sha256(SEED.encode()).hexdigest()


@pytest.fixture
def api(clock):
    with in_process(clock=clock) as api:
        yield api


@pytest.fixture
def verify(run, api, monkeypatch):
    """Runs the command against the app, whose answers `alter` may change on their way."""

    def verify(path, *flags, alter=lambda body: None, exit_code=0):
        def relay(request):
            response = api.send(request)
            body = json.loads(response.read())
            alter(body)
            return httpx.Response(response.status_code, json=body)

        @contextmanager
        def connect(url):
            yield Parlour(httpx.Client(transport=httpx.MockTransport(relay), base_url=url))

        monkeypatch.setattr("service.cli.verifying.connect", connect)
        return run("verify", f"{api.base_url}".rstrip("/") + path, *flags, exit_code=exit_code)

    return verify


def in_event(number, change):
    def alter(body):
        for event in body.get("items", []):
            if event["number"] == number:
                change(event)

    return alter


def forget_before(number):
    def alter(body):
        if "items" in body:
            body["items"] = [event for event in body["items"] if event["number"] >= number]

    return alter


def drawn(api, game, draws, **opening):
    table = Table(api, game, seconds=None, **opening)
    for _ in range(draws):
        table.draw()
    return table


def to_a_seven_out(table):
    rolls = 1
    while not table.draw()["proof"]:
        rolls += 1
    return rolls


@pytest.mark.parametrize(
    ("game", "options"), [("roulette", {"wheel": "american"}), ("over-under", {})]
)
def test_an_open_table_verifies_by_either_address(verify, api, game, options):
    table = drawn(api, game, 20, options=options)

    assert "20 draws" in verify(table.path, "--commitment", table.opened["commitment"].upper())
    assert "20 draws" in verify(f"/#table/{table.id.lower()}")


def test_a_shooters_rolls_wait_for_the_seven_out_or_the_closing(verify, api):
    table = drawn(api, "craps", 1)
    assert "no seed yet" in verify(table.path, exit_code=2)
    rolls = 1 + to_a_seven_out(table)
    in_force = table.draw()["commitment"]

    said = verify(table.path)
    assert f"{rolls} draws" in said
    assert "cannot be checked yet" in said
    assert "still in force" in verify(table.path, "--commitment", in_force, exit_code=2)

    table.close()
    said = verify(table.path, "--commitment", in_force)
    assert f"{rolls + 1} draws" in said
    assert "cannot be checked yet" not in said


def test_words_verify_whether_played_out_left_or_revealed_by_closing(verify, api, clock):
    table = Table(api, "hangman", options={"word_list": "animals"})
    ann = table.sit("Ann")
    for letter in "abcdefghijklmnopqrstuvwxyz":
        if ann.play("guesses", guess=letter)["session"]["state"]["round"] != "playing":
            break
    ann.play("words")
    ann.play("guesses", guess="e")
    clock.advance(hours=1)
    ann.play("words")
    assert "2 draws" in verify(table.path)
    table.close()

    assert "3 draws" in verify(table.path)
    a_hit_denied = in_event(3, lambda event: event["state"].update(masked="?"))
    assert verify(table.path, alter=a_hit_denied, exit_code=1).startswith("Event 3 differs")
    assert "no longer kept" in verify(table.path, alter=forget_before(3), exit_code=2)


def another_number(event):
    event["state"]["last_number"] = (event["state"]["last_number"] + 1) % 37


@pytest.mark.parametrize(
    "change",
    [
        another_number,
        lambda event: event["state"].clear(),
        lambda event: event["proof"].update(server_seed=SEED),
        lambda event: event["proof"].update(server_seed=SEED, commitment=HASH),
        lambda event: event["proof"].update(nonce=9),
        lambda event: event.update(proof=None),
        lambda event: event.update(number=2),
    ],
)
def test_the_first_event_that_was_tampered_with_is_named(verify, api, change):
    table = drawn(api, "roulette", 4)

    assert verify(table.path, alter=in_event(3, change), exit_code=1).startswith("Event 3 differs")


def test_a_commitment_that_the_table_never_made_is_found(verify, api):
    table = drawn(api, "roulette", 1)

    assert "None of" in verify(table.path, "--commitment", HASH, exit_code=1)


def test_a_table_whose_first_events_are_gone_verifies_from_its_next_seed(verify, api):
    table = drawn(api, "craps", 0)
    first = to_a_seven_out(table)
    table.sit("Ann")
    second = to_a_seven_out(table)

    said = verify(table.path, alter=forget_before(2))

    assert f"{second} draws" in said
    assert f"after event {first + 1}" in said


def test_a_seat_that_plays_together_is_verified_by_its_table(verify, api):
    table = drawn(api, "roulette", 0)
    ann = table.sit("Ann")
    ann.bet("red", 5)
    table.draw()

    said = verify(ann.path)

    assert f"seat at table {table.id}" in said
    assert "1 draw replayed" in said
    assert "The seats' payouts were not checked." in said


@pytest.mark.parametrize("chance", [{"mode": "fair"}, {"mode": "seeded", "seed": "class"}])
def test_a_seat_that_plays_apart_is_verified_as_a_session(verify, api, chance):
    table = Table(api, "over-under", play="apart", chance=chance)
    ann, bo = table.sit("Ann"), table.sit("Bo")
    ann.play("rolls", bet="over", amount=5)
    bo.play("quit")

    if chance["mode"] == "seeded":
        assert "until it closes" in verify(bo.path, exit_code=2)
    assert "seat's session" in verify(table.path, exit_code=2)
    table.close()
    assert "2 moves" in verify(ann.path)


def test_a_word_that_closing_cut_short_verifies_as_no_loss(verify, api):
    table = Table(api, "hangman", play="apart")
    ann = table.sit("Ann")
    ann.play("guesses", guess="e")
    table.close()

    assert "2 moves" in verify(ann.path)


def test_a_table_with_no_secret_seed_or_an_uploaded_list_cannot_be_verified(verify, api):
    upload = answer(api.post("/v1/word-lists", content="zebra"), 201)["id"]
    uploaded = Table(api, "hangman", options={"word_list": upload})
    uploaded.close()

    assert "scripted" in verify(Table(api, "roulette", [1]).path, exit_code=2)
    assert "uploaded list" in verify(uploaded.path, exit_code=2)


def everywhere(body, change):
    if isinstance(body, dict):
        change(body)
    for part in body.values() if isinstance(body, dict) else body if isinstance(body, list) else ():
        everywhere(part, change)


def test_only_what_both_releases_have_is_compared(verify, api):
    table, wheel = drawn(api, "roulette", 2), Sitting(api, "roulette")
    wheel.play("spins", bets=[{"type": "red"}])
    wheel.play("quit")

    def later(body):
        everywhere(body, lambda part: part.update(novelty=1))

    def with_other_rules(body):
        later(body)
        everywhere(body, lambda part: "payout" in part and part.update(payout=99))

    def evasive(body):
        everywhere(body, lambda part: "color" in part and part.pop("number"))

    assert "2 draws" in verify(table.path, alter=later)
    assert "2 moves" in verify(wheel.path, alter=later)
    assert "does not know its novelty" in verify(wheel.path, alter=with_other_rules, exit_code=2)
    assert verify(wheel.path, alter=evasive, exit_code=1).startswith("Move 1 differs")
