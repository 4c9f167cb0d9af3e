"""`check_game` passes a sound match, and names what is wrong with a broken one."""

import random

import pytest

from service.catalog import CATALOG
from service.kit import GameError, Refusal, Step, check_game, finish
from tests.matches.conftest import MATCHES
from tests.matches.games import CROWD, Crowd, Say, Turn, crowd


class Sound(Crowd):
    """The turn goes round until someone ends the match."""

    def choices(self, state, side):
        return [Say(what="pass"), Say(what="side 0")] if side == state.turn else []


@pytest.mark.parametrize(
    "game",
    [CATALOG["pig"], *(game for game in MATCHES if game is not CROWD)],
    ids=lambda game: game.id,
)
def test_a_sound_match_passes(game):
    check_game(game, moves=50)


class Stalls(Sound):
    def apply(self, state, side, action, chance):
        return Step(state._replace(turn=None))


class NeverEnds(Sound):
    def choices(self, state, side):
        return super().choices(state, side)[:1]


class KeepsTheTurn(Sound):
    def apply(self, state, side, action, chance):
        return Step(state)


class FailsWithFour(Sound):
    def start(self, sides, chance):
        return Turn(sides, {3: 0}[sides])


class CrownsAStranger(Sound):
    def apply(self, state, side, action, chance):
        return finish(state, winners=[state.sides])


class PaysByItself(Sound):
    def apply(self, state, side, action, chance):
        return Step(state, payout=5)


class RefusesItsOwnChoice(Sound):
    def apply(self, state, side, action, chance):
        raise Refusal("move_not_allowed", "No.")


class RollsItsOwnDice(Sound):
    def apply(self, state, side, action, chance):
        return finish(state._replace(turn=random.getrandbits(40)))


class AutoplaysWhatIsNoChoice(Sound):
    def autoplay(self, seen, side, choices, chance):
        return Say(what="again")


class ShowsWatchersMore(Sound):
    def view(self, state, side):
        return {"turn": state.turn} | (
            {"sides": state.sides} if side is None and state.turn else {}
        )


class SaysNothing(Sound):
    def narrate(self, side, action, step):
        pass


class StoresTheWrongType(Sound):
    def apply(self, state, side, action, chance):
        return finish(state._replace(sides="three"))


class OffersTooMuch(Sound):
    def choices(self, state, side):
        return super().choices(state, side) * (501 if state.turn else 1)


class OffersText(Sound):
    def choices(self, state, side):
        return ["pass"] if state.turn else super().choices(state, side)


BROKEN = {
    Stalls: "no side has a move",
    NeverEnds: "10,000 moves",
    KeepsTheTurn: "2,000 moves in a row",
    FailsWithFour: "starting a match of 4: it raises KeyError",
    CrownsAStranger: "`winners` must be sides, from 0 to 2",
    PaysByItself: "a match pays no chips itself",
    RefusesItsOwnChoice: "refuses a move that was offered",
    RollsItsOwnDice: "Draw only from `chance`",
    AutoplaysWhatIsNoChoice: "`autoplay` must give a move that the side may make",
    ShowsWatchersMore: "`view`",
    SaysNothing: "`narrate` must give text",
    StoresTheWrongType: "state",
    OffersTooMuch: "`choices`.*1,000",
    OffersText: "`choices`",
}


@pytest.mark.parametrize("rules", BROKEN, ids=lambda rules: rules.__name__)
def test_a_broken_rule_is_named(rules):
    with pytest.raises(GameError, match=BROKEN[rules]):
        check_game(crowd(rules), moves=50)
