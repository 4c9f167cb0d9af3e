"""Checking a game in the browser."""

import hashlib
import hmac
import re
import shlex

import pytest
from playwright.sync_api import expect

from tests.support.play import Sitting
from tests.support.server import parlour

HASHES = """async (texts) => {
  const { sha256, hmac } = await import("./web/fair/sha256.js");
  const hex = (words) => words.map((word) => word.toString(16).padStart(8, "0")).join("");
  return texts.map((text) => [sha256(text), hex(hmac(text, `${text}:1:0`))]);
}"""


def check(visitor):
    visitor.button("Check every draw").click()
    return visitor.find("#verdict p")


def forge(visitor, pattern, change):
    """Has the page see a server that lies."""

    def lie(route):
        answer = route.fetch().json()
        change(answer)
        route.fulfill(json=answer)

    visitor.page.route(pattern, lie)


def test_the_hashes_are_sha_256_and_its_hmac_at_every_length_of_padding(visitor):
    texts = [*("a" * length for length in range(130)), "é😀" * 30]
    visitor.open()
    assert visitor.page.evaluate(HASHES, texts) == [
        [
            hashlib.sha256(text.encode()).hexdigest(),
            hmac.new(text.encode(), f"{text}:1:0".encode(), "sha256").hexdigest(),
        ]
        for text in texts
    ]


def test_a_client_seed_is_played_and_both_checks_agree(visitor):
    sitting = visitor.sit("craps")
    commitment = sitting.opened["chance"]["commitment"]
    visitor.sees(commitment=commitment)
    visitor.play("Roll")
    random = visitor.last_body()["client_seed"]
    assert re.fullmatch("[0-9a-f]{16}", random)
    visitor.field("Client seed").fill("my own é")
    visitor.page.reload()
    visitor.play(visitor.spot("Field"))
    visitor.play("Roll")
    visitor.play("Roll")
    check(visitor)
    visitor.sees(error="The seed is secret until the game ends. Quit, and then check.")

    visitor.play("Quit")
    visitor.button("Was it fair?").click()
    expect(visitor.find("#verdict p")).to_have_text("✓ Everything that was checked agrees.")
    expect(visitor.find("#checked")).to_contain_text("you sent and were shown, in 5 moves.")
    expect(visitor.find("#checked")).to_contain_text("your own client seed in 3 draws.")
    expect(visitor.find("#checked")).to_contain_text("Each bet was paid by the rules.")
    expect(visitor.find("#verdict td:nth-child(2)")).to_have_text([random, *["my␣own␣é"] * 2])
    program, *arguments = shlex.split(visitor.find("#verify-command").inner_text())
    assert (program, arguments[-2:]) == ("parlour", ["--commitment", commitment])
    assert parlour(*arguments).stdout.startswith("Verified: 5 moves")


def test_every_pocket_of_the_american_wheel_is_drawn_again(visitor):
    sitting = Sitting(visitor.api, "roulette", bankroll=10_000, options={"wheel": "american"})
    spins = 1
    while sitting.play("spins", bets=[{"type": "red"}])["result"]["number"] != "00":
        spins += 1
    sitting.play("quit")
    visitor.open(f"roulette/{sitting.opened['id']}")
    expect(check(visitor)).to_contain_text("? Only partly checked. This browser did not see the")
    expect(visitor.find("#checked")).to_contain_text(f"the {spins} draw")


def test_moves_that_were_played_elsewhere_are_named_and_get_no_tick(visitor):
    sitting = visitor.sit("simple-roulette")
    sitting.play("spins", bet="odd", client_seed="the server's choice")
    visitor.page.reload()
    visitor.bet("odd")
    assert visitor.last_body()["client_seed"] != "the server's choice"
    sitting.play("spins", bet="even")
    visitor.page.reload()
    visitor.play("Quit")
    expect(check(visitor)).to_contain_text(
        "? Only partly checked. This browser has no record of moves 1 and 3,"
    )
    expect(visitor.find("#unchecked")).to_contain_text("1 draw made with no seed from this browser")


def test_a_guess_that_the_game_tidied_is_no_fault_and_the_first_word_had_no_client_seed(visitor):
    visitor.sit("hangman")
    visitor.guess(" É")
    visitor.play("Quit")
    expect(visitor.find("#verify-command")).not_to_contain_text("--client-seed")
    expect(check(visitor)).to_contain_text("✓")
    expect(visitor.find("#unchecked")).to_contain_text("1 draw made with no seed from this browser")
    expect(visitor.find("#unchecked")).to_contain_text("That the seeds give the words.")


def test_a_forged_history_is_caught(visitor):
    sitting = Sitting(visitor.api, "simple-roulette")
    number = sitting.play("spins", bet="odd", client_seed="mine")["result"]["number"]
    other = (number + 1) % 37
    sitting.play("quit")
    visitor.open(f"simple-roulette/{sitting.opened['id']}")
    for lie, fault in [
        ({"result": {"number": other}}, f"it drew {other}, but the seeds give {number}."),
        ({"nonce": 2}, "it is draw 1, but was made with the nonce 2."),
        ({"client_seed": "theirs"}, "it should have used the client seed “mine”, but it used"),
    ]:
        forge(visitor, "**/moves?*", lambda page, lie=lie: page["items"][-1].update(lie))
        visitor.page.reload()
        expect(check(visitor)).to_contain_text(f"✗ Move 1 differs: {fault}")


def test_a_false_profit_is_caught_though_the_balance_is_right(visitor):
    sitting = Sitting(visitor.api, "simple-roulette")
    sitting.play("spins", bet="odd")
    sitting.play("quit")
    forge(visitor, "**/moves?*", lambda page: page["items"][-1].update(net=7))
    visitor.open(f"simple-roulette/{sitting.opened['id']}")
    expect(check(visitor)).to_contain_text("✗ The moves’ profits add up to +$7, but they came to")


def test_a_seed_swapped_with_its_commitment_is_caught_after_a_reload(visitor):
    sitting = visitor.sit("hangman")
    sitting.play("quit")
    swapped = {"server_seed": "other", "commitment": hashlib.sha256(b"other").hexdigest()}
    forge(visitor, f"**{sitting.path}", lambda session: session["chance"].update(swapped))
    visitor.page.reload()
    expect(check(visitor)).to_contain_text("✗ The seed is not the one promised")


@pytest.mark.parametrize("chance", [{"mode": "seeded", "seed": "a"}, {"mode": "scripted"}])
def test_a_game_that_promised_nothing_offers_no_check(visitor, chance):
    visitor.sit("over-under", [] if chance["mode"] == "scripted" else None, chance=chance)
    expect(visitor.find(".card").filter(has_text="Fair play")).to_contain_text("set")
    expect(visitor.button("Check every draw")).to_have_count(0)
