"""The draws are those of the published scheme.

Each vector's block comes from

    printf %s ':1:0' | openssl dgst -sha256 -hmac 'lesson 3'

and a draw below n is its next eight hex digits, times n, over 2**32.
"""

from collections import Counter

import pytest

from service.domain.chance import Pool, ScriptedChance, SeededChance, commitment, unbiased_draw
from service.domain.refusal import Refusal
from service.games.roulette.rules.wheels import POCKETS

POOL = Pool("any", None, None)


def seeded(client_seed="", nonce=1, words=()):
    return SeededChance("lesson 3", client_seed, nonce, lambda pool: words)


@pytest.mark.parametrize(
    ("client_seed", "nonce", "european", "american", "dice"),
    [
        ("", 1, 12, 12, (2, 4)),  # 548a3871 8fd355be
        ("", 2, 6, 7, (2, 2)),  # 305b64c7 2eec796f
        ("", 3, 31, 32, (6, 3)),  # dd4e528c 5a101a7e
        ("", 10, 32, 33, (6, 1)),  # e02df7a9 04ca6cd0
        ("lucky", 2, 31, 32, (6, 3)),  # d96f901b 7bb5e639
        ("été", 1, 6, 6, (2, 2)),  # 2c10c5a3 53b321c5
    ],
)
def test_pockets_and_dice_are_those_that_openssl_gives(
    client_seed, nonce, european, american, dice
):
    assert seeded(client_seed, nonce).choice(POCKETS[:37]) == european
    assert seeded(client_seed, nonce).choice(POCKETS) == american
    assert seeded(client_seed, nonce).dice() == dice


def test_the_commitment_is_the_sha256_of_the_seeds_text():
    # printf %s 'lesson 3' | openssl dgst -sha256
    assert commitment("lesson 3") == (
        "34127b59321f3dbaec3bf58e12b0f7ce191c6b73bab970510b419a79fa996d6d"
    )


def test_only_the_american_wheel_has_a_double_zero():
    assert {seeded(nonce=n).choice(POCKETS[:37]) for n in range(1, 500)} == {*range(37)}
    assert {seeded(nonce=n).choice(POCKETS) for n in range(1, 500)} == {*range(37), "00"}


def leaving(remainder):
    """The number u for which u * 37 % 2**32 is this."""
    return remainder * pow(37, -1, 2**32) % 2**32


@pytest.mark.parametrize("remainder", range(7))
def test_the_seven_numbers_that_would_bias_a_wheel_are_skipped(remainder):
    assert 2**32 % 37 == 7
    numbers = iter([leaving(remainder), 2**32 - 1])

    assert unbiased_draw(numbers, 37) == 36
    assert list(numbers) == []


def test_the_first_number_past_them_is_used():
    numbers = iter([leaving(7), 1])

    assert unbiased_draw(numbers, 37) == leaving(7) * 37 >> 32
    assert list(numbers) == [1]


# With nonce 1, draws below 20 are 6 11 12 17 2 17 8 2, and then 0 from block 1 (0b0ec223).
TWENTY = tuple("abcdefghijklmnopqrst")


@pytest.mark.parametrize(
    ("recent", "word"), [("", "g"), ("g", "l"), ("lg", "m"), ("glmrc", "i"), ("glmrci", "a")]
)
def test_a_recent_word_is_drawn_again_from_the_numbers_that_follow(recent, word):
    assert seeded(words=TWENTY).word(POOL, tuple(recent)).text == word


def test_when_every_word_has_been_seen_the_oldest_comes_back():
    drawn = Counter(
        seeded(nonce=n, words=("a", "b", "c")).word(POOL, ("c", "b", "a", "c")).text
        for n in range(20)
    )

    assert drawn == {"b": 20}


def test_a_list_of_one_word_repeats_it():
    assert seeded(words=("a",)).word(POOL, ("a", "a")).text == "a"


def test_a_scripted_zero_is_an_outcome_and_not_the_end_of_the_script():
    assert ScriptedChance(lambda: 0, None).choice(POCKETS[:37]) == 0


def test_a_script_that_has_run_out_draws_nothing():
    chance = ScriptedChance(lambda: None, None)

    with pytest.raises(Refusal) as refusal:
        chance.dice()

    assert (refusal.value.code, chance.drew) == ("script_exhausted", False)
