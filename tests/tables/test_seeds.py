"""Seeds are committed to first, and shown as play goes on."""

import json
from hashlib import sha256

import pytest

from tests.support.database import sql
from tests.support.seeds import dice_of, pocket_of
from tests.support.tables import Table

SEEDED = {"mode": "seeded", "seed": "lesson three"}


def hashed(seed):
    return sha256(seed.encode()).hexdigest()


def test_each_spin_shows_the_seed_that_was_committed_to_and_commits_to_another(api):
    table = Table(api, "roulette")
    committed = table.opened["commitment"]
    for nonce in (1, 2, 3):
        event = table.draw()
        seed = event["proof"]["server_seed"]

        assert event["proof"] == {"commitment": committed, "server_seed": seed, "nonce": nonce}
        assert hashed(seed) == committed != event["commitment"]
        assert event["state"]["last_number"] == pocket_of(seed, nonce)
        committed = event["commitment"]
    assert hashed(table.close()["proof"]["server_seed"]) == committed


def test_a_shooter_keeps_one_seed_until_the_seven_out(parlour):
    table, rolls = Table(parlour, "craps", seconds=None), []
    while not rolls or rolls[-1]["proof"] is None:
        rolls.append(table.draw())
    seed = rolls[-1]["proof"]["server_seed"]

    assert {roll["commitment"] for roll in rolls[:-1]} == {table.opened["commitment"], hashed(seed)}
    assert hashed(seed) == table.opened["commitment"]
    assert [r["state"]["last_dice"] for r in rolls] == [
        dice_of(seed, n + 1) for n in range(len(rolls))
    ]
    assert (rolls[-2]["state"]["point"] is not None, sum(rolls[-1]["state"]["last_dice"])) == (
        True,
        7,
    )


@pytest.mark.parametrize("play", ["together", "apart"])
@pytest.mark.parametrize("game", ["craps", "hangman"])
def test_no_answer_holds_a_seats_id_a_word_in_play_or_a_seed_in_force(
    api, database_url, game, play
):
    table = Table(api, game, play=play, options={"min_length": 12} if game == "hangman" else {})
    ann, bo = table.sit("Ann"), table.sit("Bo")
    own = ann.play("guesses", guess="e") if game == "hangman" else ann.bet("pass", 1)
    if play == "together":
        own = [own, bo.play("quit"), bo.get(), bo.moves()]
    public = [table.opened, table.get(), table.events(), table.results()]

    rows = sql(
        database_url,
        "SELECT server_seed, state FROM tables UNION ALL SELECT server_seed, state FROM sessions",
    )
    secrets = [seed for seed, _ in rows if seed]
    if game == "hangman":
        secrets += [word for _, state in rows for word in json.loads(state)[0]]
    assert secrets
    assert [secret for secret in secrets if secret in json.dumps([own, public])] == []
    assert [seat for seat in (ann, bo) if seat.opened["id"][11:] in json.dumps(public)] == []


@pytest.mark.parametrize("play", ["together", "apart"])
def test_a_seed_that_every_seat_has_is_shown_only_when_the_table_closes(parlour, play):
    table = Table(parlour, "hangman", play=play, chance=SEEDED)
    ann = table.sit("Ann")
    ann.refuses("invalid_request", "words", client_seed="mine")

    assert ann.play("quit")["session"]["chance"]["server_seed"] is None
    assert table.close()["proof"] is None
    assert ann.get()["chance"]["server_seed"] == SEEDED["seed"]


def test_a_seat_that_is_fair_and_apart_has_a_seed_of_its_own(parlour):
    table = Table(parlour, "simple-roulette", play="apart")
    ann, bo = table.sit("Ann"), table.sit("Bo")
    ann.play("spins", bet="odd", client_seed="mine")
    chance = ann.play("quit")["session"]["chance"]

    assert (
        hashed(chance["server_seed"]) == chance["commitment"] != bo.opened["chance"]["commitment"]
    )
    assert table.get()["commitment"] is None


def test_a_seeded_table_keeps_its_seed_through_a_spin_and_shows_no_proof(parlour):
    table = Table(parlour, "roulette", chance={"mode": "seeded", "seed": "unseen"})

    assert [table.draw()["proof"] for _ in range(2)] == [None, None]
    assert "unseen" not in str(table.events())
