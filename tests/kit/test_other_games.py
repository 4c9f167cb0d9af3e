"""Games from `define_game`."""

import pytest
from pydantic import Field

from examples import high_card
from service.client import Parlour
from service.kit import DrawRequest, Game, MoveRequest, Refusal, define_game, settle
from tests.kit.games import Seen
from tests.support.play import Sitting, answer, bot, sign_up
from tests.support.players import adjust, board
from tests.support.tables import Table


def test_a_hidden_card_stays_hidden_until_the_choice_is_made(api):
    sitting = Sitting(api, "high-card", [9, 7])

    dealt = sitting.play("deals", amount="half")
    assert dealt["session"]["state"] == {"your_card": 9, "dealers_card": None, "bet": 50}
    assert sitting.get()["state"] == dealt["session"]["state"]
    problem = sitting.refuses("move_not_allowed", "deals", amount=1)
    assert problem["values"] == {"actions": ["decisions"]}

    decided = sitting.play("decisions", choice="double")
    assert (decided["stake"], decided["payout"], decided["balance"]) == (50, 200, 200)
    assert decided["session"]["state"]["dealers_card"] == 7


def test_quitting_in_mid_round_loses_what_is_riding(api):
    sitting = Sitting(api, "high-card")
    sitting.play("deals", amount=30)

    move = sitting.play("quit")

    assert (move["outcome"], move["net"], move["balance"]) == ("lose", -30, 70)


def test_each_draw_of_a_move_takes_the_scripts_next_outcome_under_one_nonce(api):
    sitting = Sitting(api, "sums", [1, 2, 3, 4, 5])

    for nonce, total in enumerate((3, 7), 1):
        assert sitting.play("secrets")["nonce"] == nonce
        assert sitting.play("guesses", number=3)["result"] == {"total": total}
    sitting.refuses("script_exhausted", "secrets")


def test_an_outcome_that_cannot_be_drawn_changes_nothing(api):
    Sitting(api, "sums", [1, 3], options={"highest": 2}).refuses("invalid_request", "secrets")


def test_every_seat_apart_gets_the_whole_script(api):
    table = Table(api, "sums", [1, 2, 3, 4], play="apart")

    for seat in (table.sit("Ann"), table.sit("Bob")):
        for total in (3, 7):
            seat.play("secrets")
            assert seat.play("guesses", number=total)["outcome"] == "win"


def test_a_games_own_code_is_a_409_that_is_explained(api):
    sitting = Sitting(api, "sums")
    sitting.play("secrets")

    problem = sitting.refuses("too_high", "guesses", number=21)

    assert (problem["status"], problem["values"]) == (409, {"most": 20})
    assert answer(api.get(problem["type"]))["title"] == "Too high"


def test_a_game_that_raises_fails_that_move_alone(api):
    sitting = Sitting(api, "sums")
    sitting.play("secrets")

    assert sitting.refuses("internal_error", "guesses", number=13)["status"] == 500
    assert sitting.play("guesses", number=3)["number"] == 2


def test_a_game_with_no_chips_is_not_taken_for_a_word_game(api):
    ann = bot("ann")
    sitting = Sitting(api, "sums", headers=ann, options={"highest": 0})
    sitting.play("secrets")

    move = sitting.play("guesses", number=0)

    assert (move["outcome"], move["balance"]) == ("win", None)
    assert answer(api.get("/v1/players/me", headers=ann))["stats"]["sums"]["wins"] == 1
    assert [row for row in board(api, "words", ann)["items"] if row["value"]] == []


def test_the_client_takes_the_authors_own_models(api):
    parlour = Parlour(api, sign_up(api)["Authorization"].removeprefix("Bearer "))

    move = parlour.table(high_card.GAME).play(high_card.Deal(amount=5))

    assert isinstance(move.session.state, high_card.Seen)
    assert [session.state.bet for session in parlour.sessions()] == [5]
    assert parlour.me().on_table == 5


class Pick(DrawRequest):
    segment = "picks"
    box: int = Field(ge=1, le=3)


class Raise(MoveRequest):
    segment = "raises"
    by: int = 50


class Boxes(Game[None, Pick | Raise]):
    """Box 1 is never on sale, and the others cost $10 for each of their number."""

    def start(self):
        return None

    def actions(self, state):
        return ("picks", "raises")

    def stake(self, state, action):
        if isinstance(action, Raise):
            return action.by
        if action.box == 1:
            raise Refusal("sold", "That box is sold.")
        return 10 * action.box

    def apply(self, state, action, chance):
        stake = self.stake(state, action)
        return settle(None, None, stake, -stake)

    def view(self, state):
        return Seen(hidden=False)

    def narrate(self, action, step, balance):
        return "It is empty."


@pytest.mark.parametrize(("bankroll", "offered"), [(20, ["picks", "raises"]), (19, ["raises"])])
def test_a_move_is_offered_if_it_can_be_paid_for_in_some_form(open_api, bankroll, offered):
    boxes = define_game(
        "boxes", name="Boxes", instructions="Pick.", rules=Boxes, moves=[Pick, Raise], view=Seen
    )
    sitting = Sitting(open_api(games=[boxes]), "boxes", bankroll=bankroll)

    assert sitting.opened["actions"] == [*offered, "quit"]


def test_a_player_with_less_than_a_fixed_stake_is_offered_only_quit(api):
    adjust(api, bot("ann"), balance=4)
    sitting = Sitting(api, "simple-roulette", headers=bot("ann"))

    assert sitting.opened["actions"] == ["quit"]
    sitting.refuses("insufficient_funds", "spins", bet="odd")


def test_a_player_who_cannot_double_may_still_decide(api):
    sitting = Sitting(api, "high-card", [9, 7], bankroll=10)
    move = sitting.play("deals", amount=10)

    assert move["session"]["actions"] == ["decisions", "quit"]
    assert move["message"] == "Your card is 9. You can only stay."
