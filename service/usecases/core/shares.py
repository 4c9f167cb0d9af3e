"""Turning a bet of "all" or "half" into a number, by asking the rules what they would take."""

from bisect import bisect_left
from typing import Any

from service.domain.chips import MAX_AMOUNT, Share, share_of
from service.domain.game import Game, Json
from service.domain.refusal import Refusal, invalid
from service.schemas.sessions import MoveRequest
from service.usecases.core.funds import not_enough

# Down to the limit and then to the unit, twice over if the spot is bet on again.
_CUTS = 4


def has_share(body: Json) -> bool:
    if isinstance(bets := body.get("bets"), list):
        return any(has_share(bet) for bet in bets if isinstance(bet, dict))
    return body.get("amount") in ("all", "half")


def with_numbers(
    request: MoveRequest, balance: int, game: Game[Any, Any], state: object
) -> MoveRequest:
    """That share of what the other bets leave, cut down to the bet's unit and limit."""
    body = request.understood()
    bets = enumerate(body.get("bets", (body,)))
    (_, bet), *more = ((index, each) for index, each in bets if has_share(each))
    if more:
        raise invalid(f"/bets/{more[0][0]}/amount", 'Only one bet may be "all" or "half".')
    share: Share = bet["amount"]

    def betting(amount: int) -> MoveRequest:
        bet["amount"] = amount
        return request.model_validate(body)

    def stake_with(amount: int) -> int:
        return game.stake(state, betting(amount).action())

    def fitted(amount: int) -> int:
        """The largest legal amount up to this one. Each refusal says how far to cut."""
        for _ in range(_CUTS):
            try:
                stake_with(amount)
            except Refusal as refusal:
                if (amount := _cut(amount, refusal)) < 1:
                    raise
            else:
                return amount
        stake_with(amount)
        return amount

    def fits(amount: int) -> bool:
        try:
            return amount > 0 and fitted(amount) > 0
        except Refusal:
            return False

    # If no amount at all will do, the wallet is not at fault, and this raises what is.
    most = fitted(MAX_AMOUNT)
    less = fitted(most - 1) if fits(most - 1) else most
    # The rules may take a multiple of the amount, and more for the other bets.
    rate = (stake_with(most) - stake_with(less)) // (most - less) if most > less else 1
    others = stake_with(most) - most * (rate := max(rate, 1))
    if fits(wanted := min(share_of(share, balance - others) // rate, most)):
        return betting(fitted(wanted))
    least = bisect_left(range(most + 1), True, key=fits)
    raise not_enough(others + least * rate * (1 if share == "all" else 2), balance)


def _cut(amount: int, refusal: Refusal) -> int:
    match refusal.values:
        case {"unit": int(unit)}:
            return amount - amount % unit
        case {"amount": int(total), "max": int(most)} if total > most:
            return amount - (total - most)
    return 0
