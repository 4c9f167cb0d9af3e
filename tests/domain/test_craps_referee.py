"""crapssim, an independent simulator, settles the same bets on the same dice.

It checks little about what may be bet, so it referees settlement only.
"""

from collections import Counter
from random import Random
from typing import get_args

import crapssim
import pytest
from crapssim import bet as theirs
from crapssim.strategy.tools import NullStrategy

from service.domain.chance import ALL_DICE, ScriptedChance
from service.games.craps.rules.bets import BetType
from service.games.craps.rules.solo import Craps, Place, Roll
from service.schemas.craps import CrapsBet
from tests.domain.moves import allowed_craps_bet

PLAIN = {
    "pass": theirs.PassLine, "dont_pass": theirs.DontPass,
    "come": theirs.Come, "dont_come": theirs.DontCome,
    "big_six": theirs.Big6, "big_eight": theirs.Big8, "field": theirs.Field,
    "any_seven": theirs.Any7, "any_craps": theirs.AnyCraps,
    "two": theirs.Two, "three": theirs.Three, "eleven": theirs.Yo, "twelve": theirs.Boxcars,
    "horn": theirs.Horn, "world": theirs.World, "c_and_e": theirs.CAndE, "fire": theirs.Fire,
    "all_small": theirs.Small, "all_tall": theirs.Tall, "all_numbers": theirs.All,
}  # fmt: skip
BOX = {"place": theirs.Place, "buy": theirs.Buy, "lay": theirs.Lay}
# Hardways are left working, since crapssim cannot turn them off.
SWITCHED = ("place", "buy", "lay", "come_odds", "dont_come_odds")
TAKEN_DOWN_AFTER_A_WIN = (theirs.Buy, theirs.Lay, theirs.HardWay, theirs.Big6, theirs.Big8)


class Referee:
    def __init__(self, field_twelve):
        self.table = crapssim.Table()
        self.table.settings.update(vig_paid_on_win=True, vig_rounding="none")
        self.table.settings["field_payouts"][12] = field_twelve
        self.player = self.table.add_player(0, NullStrategy())

    def place(self, type, amount, number=None, dice=None, working=None):
        if type in PLAIN:
            bet = PLAIN[type](amount)
        elif type in BOX:
            bet = BOX[type](number, amount, always_working=working)
        elif type == "put":
            bet = theirs.Come(amount, number)
        elif type == "hardway":
            bet = theirs.HardWay(number, amount)
        elif type == "hop":
            bet = theirs.Hop(tuple(dice), amount)
        else:
            flat = PLAIN[type.removesuffix("_odds")]
            bet = theirs.Odds(flat, number or self.table.point.number, amount, working)
        self._put_up(bet)

    def roll(self, dice):
        self.table.dice.result = dice
        stayers = [bet for bet in self.player.bets if isinstance(bet, TAKEN_DOWN_AFTER_A_WIN)]
        winners = [bet for bet in stayers if bet.get_result(self.table).won]
        self.table.fixed_run([dice])
        for bet in winners:
            self._put_up(bet)

    def _put_up(self, bet):
        # Not add_bet, which silently refuses some legal odds on the don't side.
        self.player.bankroll -= bet.amount
        if there := self.player.already_placed_bets(bet):
            there[0].amount += bet.amount
            there[0].always_working = getattr(bet, "always_working", None)
        else:
            self.player.bets.append(bet)


def play(field_twelve, rolls, random):
    """Bets and rolls at both tables, and counts each type's wins and losses."""
    game, referee, fates = Craps(field_twelve=field_twelve), Referee(field_twelve), Counter()
    table, profit = game.start(), 0
    for number in range(rolls):
        for _ in range(2):
            bet = allowed_craps_bet(random, game.view(table))
            if bet["type"] in SWITCHED:
                bet["working"] = random.random() < 0.5
            table = game.apply(table, Place((CrapsBet(**bet).wager(),)), None).state
            referee.place(**bet)
            fates[bet["type"], "placed"] += 1
        dice = loaded_roll(random)
        step = game.apply(table, Roll(), ScriptedChance(lambda dice=dice: dice, None))
        referee.roll(dice)
        table, profit = step.state, profit + step.net

        assert profit == pytest.approx(referee.player.total_player_cash, abs=1e-3), number
        assert game.on_table(table) == referee.player.total_bet_amount, number
        assert table.point == referee.table.point.number
        fates.update((s["type"], s["outcome"]) for s in game.report(step)["settlements"])
    return fates


def loaded_roll(random):
    """Half the usual sevens, or a fire or all-numbers bet would hardly ever win."""
    return random.choices(ALL_DICE, [1 if sum(dice) == 7 else 2 for dice in ALL_DICE])[0]


def test_the_running_profit_agrees_with_crapssim_after_every_roll_for_every_bet():
    random = Random(1)

    fates = play(2, 10_000, random) + play(3, 2_000, random)

    for type in get_args(BetType):
        # A put is settled as the come bet that it becomes.
        expected = ["placed"] if type == "put" else ["placed", "win", "lose"]
        assert all(fates[type, fate] >= 3 for fate in expected), (type, fates)
    for type in ("dont_pass", "dont_come", "come_odds", "dont_come_odds", "world"):
        assert fates[type, "push"] > 0
