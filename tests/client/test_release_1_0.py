"""1.0.0's client can list the sessions and moves of a player who holds seats.

It ignores fields that it does not know, and reads the rest by these models and closed sets.
"""

from typing import Annotated, Generic, Literal, TypeVar

import pytest
from pydantic import BaseModel, Field
from pydantic_core import to_json

from tests.support.play import all_items, sign_up
from tests.support.tables import Table

Options, State = TypeVar("Options"), TypeVar("State")
Request, Result = TypeVar("Request"), TypeVar("Result")

Outcome = Literal["win", "lose", "push"]
Side = Literal["under", "over", "seven"]
Pocket = Annotated[int, Field(ge=0, le=36)] | Literal["00"]
Dice = tuple[int, int]


class Chance(BaseModel):
    mode: Literal["fair", "seeded", "scripted"]
    commitment: str | None
    client_seed: str
    nonce: int
    server_seed: str | None


class Session(BaseModel, Generic[Options, State]):
    status: Literal["active", "ended"]
    end_reason: Literal["quit", "out_of_money", "expired"] | None
    balance: int | None
    options: Options
    state: State
    actions: list[str]
    chance: Chance


class PastMove(BaseModel, Generic[Request, Result]):
    action: str
    request: Request
    nonce: int | None
    client_seed: str
    result: Result | None
    outcome: Outcome | None
    stake: int
    payout: int
    net: int
    balance: int | None


class Limits(BaseModel):
    min_bet: int
    max_bet: int


class Bet(BaseModel):
    type: str
    amount: int


class Bets(BaseModel):
    bets: list[Bet] = Field(min_length=1)


class Quit(BaseModel):
    """With unknown fields ignored, any object is one. So are the requests that are new."""


class Settlement(Bet):
    outcome: Outcome
    net: int


class Wheel(BaseModel):
    last_number: Pocket | None


class Spin(BaseModel):
    number: Pocket
    color: Literal["red", "black", "green"]
    settlements: list[Settlement]


class LastDice(BaseModel):
    last_dice: Dice | None


class OverUnderRoll(BaseModel):
    bet: Side
    dice: Dice
    total: int


class Felt(LastDice):
    point: int | None
    bets: list[Bet]
    allowed_bets: list[dict]


class CrapsRoll(BaseModel):
    dice: Dice
    total: int
    point: int | None
    settlements: list[Settlement]


class Words(BaseModel):
    word_list: str


class Gallows(BaseModel):
    masked: str
    turns_left: int
    round: Literal["playing", "won", "lost"]
    word: str | None


class Finding(BaseModel):
    guess: str
    correct: bool
    positions: list[int]
    word: str | None


MODELS = {
    "roulette": (Session[Limits, Wheel], PastMove[Bets | Quit, Spin]),
    "over-under": (Session[Limits, LastDice], PastMove[Quit, OverUnderRoll]),
    "craps": (Session[Limits, Felt], PastMove[Bets | Quit, CrapsRoll]),
    "hangman": (Session[Words, Gallows], PastMove[Quit, Finding]),
}
BETS = {
    "roulette": {"bets": [{"type": "red", "amount": 5}]},
    "over-under": {"bet": "over", "amount": 5},
    "craps": {"bets": [{"type": "field", "amount": 5}]},
}


def play_every_kind_of_move(table, player):
    seat = table.sit(player)
    if table.game == "hangman":
        seat.play("guesses", guess="e")
        return
    seat.play("bets", **BETS[table.game])
    seat.play("takedowns", **({"bets": [{"type": "field"}]} if table.game == "craps" else {}))
    seat.play("bets", **BETS[table.game])
    table.draw()
    seat.play("bets", **BETS[table.game])


@pytest.mark.parametrize("game", MODELS)
def test_seats_and_their_moves_fit_the_old_models(parlour, game):
    player = sign_up(parlour)
    closed, still_open = Table(parlour, game), Table(parlour, game)
    play_every_kind_of_move(closed, player)
    closed.close()
    play_every_kind_of_move(still_open, player)
    Table(parlour, game, play="apart").sit(player)
    session_model, move_model = MODELS[game]

    sessions = all_items(parlour, "/v1/players/me/sessions", player)
    moves = [
        move
        for session in sessions
        for move in all_items(parlour, f"/v1/games/{game}/sessions/{session['id']}/moves", player)
    ]

    statuses = [session_model.model_validate_json(to_json(each)).status for each in sessions]
    actions = {move_model.model_validate_json(to_json(each)).action for each in moves}
    assert statuses == ["ended", "active", "active"]
    assert actions >= ({"guesses", "quit"} if game == "hangman" else {"bets", "takedowns", "quit"})
