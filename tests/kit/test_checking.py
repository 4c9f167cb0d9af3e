"""`check_game` passes a sound game, and names what is wrong with a broken one."""

import random

import pytest

from examples.high_card import Deal, Decide, Hand, HighCard, Seen
from service.kit import GameError, Refusal, Step, check_game, define_game
from tests.kit.conftest import ADDED
from tests.kit.editing import edited
from tests.kit.games import SUMS


def guesses(random, view):
    return {"guesses": {"number": random.randrange(10)}}


@pytest.mark.parametrize("game", ADDED, ids=lambda game: game.id)
def test_a_sound_game_passes(game):
    check_game(game, moves=200, bodies=guesses if game is SUMS else None)


class PaysTooMuch(HighCard):
    def apply(self, state, action, chance):
        step = super().apply(state, action, chance)
        step.payout += step.outcome == "win"
        return step


class ForgetsTheTable(HighCard):
    def on_table(self, state):
        return 0


class PaysInFloats(HighCard):
    def stake(self, state, action):
        return float(super().stake(state, action))


class RollsItsOwnDice(HighCard):
    def apply(self, state, action, chance):
        return super().apply(state, action, random)


class StoresTheWrongType(HighCard):
    def apply(self, state, action, chance):
        return Step(Hand(dealers="king", bet=action.chips))


class ShowsMoreThanItSays(HighCard):
    def view(self, state):
        return dict(super().view(state)) | ({"secret": state.dealers} if state.bet else {})


class WinsByQuitting(HighCard):
    def end(self, state):
        return Step(Hand(), payout=2 * state.bet, net=state.bet)


class OffersWhatItRefuses(HighCard):
    def stake(self, state, action):
        if isinstance(action, Decide):
            raise Refusal("never", "Not now.")
        return super().stake(state, action)


class MisspellsAnAction(HighCard):
    def actions(self, state):
        return ("deal",)


class StartsAtRandom(HighCard):
    def start(self):
        return Hand(yours=random.randrange(1, 11))


class RemembersTheCard(HighCard):
    def narrate(self, action, step, balance):
        self.card = step.state.yours
        return ""


class Crashes(HighCard):
    def narrate(self, action, step, balance):
        return f"{1 / step.net}"


@pytest.mark.parametrize(
    ("rules", "complaint"),
    [
        (PaysTooMuch, "the chips do not add up"),
        (ForgetsTheTable, "the chips do not add up"),
        (PaysInFloats, "chips must be ints"),
        (RollsItsOwnDice, "a replay differs"),
        (StoresTheWrongType, "does not survive storage"),
        (ShowsMoreThanItSays, "does not fit the model in `view`"),
        (WinsByQuitting, "`end` must not win"),
        (OffersWhatItRefuses, "lists 'decisions', but it was always refused"),
        (MisspellsAnAction, "lists 'deal', which is the `segment` of no move"),
        (StartsAtRandom, "`start` gives different states"),
        (RemembersTheCard, "changes `self.card`"),
        (Crashes, "it raises ZeroDivisionError"),
    ],
)
def test_the_broken_rule_is_named(rules, complaint):
    game = define_game(
        "broken", name="Broken", instructions="None.", rules=rules, moves=[Deal, Decide], view=Seen
    )

    with pytest.raises(GameError, match=f"^broken, .*{complaint}"):
        check_game(game, moves=50)


@pytest.mark.parametrize(
    ("bodies", "complaint"),
    [
        ({"guesses": {"number": 1}}, "Make it a function"),
        (lambda random, view: [1], "gives a dictionary"),
        (lambda random, view: {"guess": {"number": 1}}, "names 'guess', which is no move"),
        (lambda random, view: {"guesses": {"numbr": 1}}, "does not fit that move"),
    ],
)
def test_wrong_bodies_are_named(bodies, complaint):
    with pytest.raises(GameError, match=f"`bodies`.*{complaint}"):
        check_game(SUMS, bodies=bodies)


def test_a_list_of_a_set_is_found_by_playing_in_another_process(tmp_path):
    deck = "class Deal(", "DECK = list({str(card) for card in range(1, 11)})\n\n\nclass Deal("
    game = edited(tmp_path, deck, ("chance.choice(range(1, 11))", "int(chance.choice(DECK))"))

    with pytest.raises(GameError, match=r"plays differently in another process.*sorted"):
        check_game(game, moves=20)
