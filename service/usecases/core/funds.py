"""What a wallet can pay or take, and what a share of it comes to."""

from bisect import bisect_left
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from itertools import islice, product
from typing import Any

from pydantic import ValidationError
from pydantic_core import to_json

from service.domain.chips import BALANCE_LIMIT, MAX_AMOUNT, Share, dollars, share_of
from service.domain.game import Game, Json
from service.domain.mistakes import Mistake, check_choices
from service.domain.refusal import Refusal, invalid, listing
from service.kit.spec import Setup
from service.shapes.sessions import MoveRequest
from service.storage.records import Account

# A move that can be sent in more ways than this is taken to choose its own stake.
_MOST_BODIES = 100


def affordable_actions(setup: Setup, state: object, balance: int) -> tuple[str, ...]:
    """The moves that may be made now, without those whose fixed stakes are too high."""
    legal = setup.game.actions(state)
    if draw := getattr(setup.game, "draw_name", None):
        legal = tuple(name for name in legal if name != draw)
    if not (setup.game.has_chips and _fixed_moves(setup.requests)):
        return legal
    return tuple([name for name in legal if price_of(setup, state, name, balance) <= balance])


def affordable_choices(setup: Setup, state: object, balance: int) -> list[Json]:
    game, listed = setup.game, []
    choices = check_choices(game.choices, game.choices(state)) or ()
    for choice in (each for each in choices if each.segment != getattr(game, "draw_name", None)):
        with suppress(Refusal):
            if game.stake(state, choice.action()) <= balance:
                listed.append(choice.listed())
    return listed


def suggest_only_affordable(refusal: Refusal, setup: Setup, state: object, balance: int) -> None:
    """When the rules refuse a move they list the others, without knowing the balance."""
    if refusal.code == "move_not_allowed" and "actions" in refusal.values:
        legal, offered = setup.game.actions(state), affordable_actions(setup, state, balance)
        refusal.detail = refusal.detail.replace(or_quit(legal), or_quit(offered))
        refusal.values = {**refusal.values, "actions": offered}


def or_quit(actions: tuple[str, ...]) -> str:
    return listing(f"`{each}`" for each in (*actions, "quit"))


def price_of(setup: Setup, state: object, name: str, low_enough: int = 0) -> int:
    """The least that the rules would take for a move, or 0 if the player chooses its stake.

    It looks no further once it has found a stake that is `low_enough`.
    """
    stakes = []
    for action in _fixed_moves(setup.requests).get(name, ()):
        try:
            if (stake := setup.game.stake(state, action)) <= low_enough:
                return stake
            stakes.append(stake)
        except Refusal:
            continue
        except Mistake:
            return 0  # Nobody has sent this body, so it must not spoil another answer.
    return min(stakes, default=0)


@cache
def _fixed_moves(requests: tuple[type[MoveRequest], ...]) -> dict[str, list[object]]:
    """Every action that a move can stand for, if its body has only a few choices."""
    moves: dict[str, list[object]] = {}
    for request in requests:
        schema = request.model_json_schema()
        fields = {
            name: _choices(field, schema.get("$defs", {}))
            for name, field in schema["properties"].items()
            if name != "client_seed"
        }
        bodies = list(islice(product(*fields.values()), _MOST_BODIES + 1))
        for values in bodies if len(bodies) <= _MOST_BODIES else ():
            with suppress(ValidationError, Refusal):
                body = request.model_validate_json(to_json(dict(zip(fields, values, strict=True))))
                moves.setdefault(request.segment, []).append(body.action())
    return moves


def _choices(field: Json, definitions: Json) -> Sequence[object]:
    """The values that a field's JSON schema allows, or none if they are too many to try."""
    match field:
        case {"$ref": str(reference)}:
            return _choices(definitions[reference.rpartition("/")[2]], definitions)
        case {"enum": list(values)}:
            return values
        case {"const": value}:
            return [value]
        case {"type": "null"}:
            return [None]
        case {"type": "boolean"}:
            return [False, True]
        case {"type": "integer", "minimum": low, "maximum": high} if high - low < _MOST_BODIES:
            return range(int(low), int(high) + 1)
        case {"anyOf": list(members)}:
            each = [_choices(member, definitions) for member in members]
            return [value for values in each for value in values] if all(each) else []
    return []


def chooses_its_stake(body: Json) -> bool:
    return "amount" in body or "bets" in body


def check_funds(account: Account, stake: int, is_chosen: bool) -> None:
    """`is_chosen` is false where the rules set the stake, so that no smaller one can be tried."""
    if stake > account.balance:
        raise not_enough(stake, account.balance, is_chosen)
    if stake:
        check_room(account)


def check_can_pay(account: Account, needed: int) -> None:
    if needed > account.balance:
        raise not_enough(needed, account.balance)


def not_enough(needed: int, balance: int, is_chosen: bool = True) -> Refusal:
    smaller = ", try a smaller amount" if is_chosen else ""
    advice = f"Not enough money{smaller}: this needs {{}}, and you have {{}}."
    return Refusal(
        "insufficient_funds",
        advice.format(needed, balance),
        advice.format(dollars(needed), dollars(balance)),
        values={"needed": needed, "balance": balance},
    )


def check_room(account: Account) -> None:
    if account.balance >= BALANCE_LIMIT:
        raise wallet_full()


def wallet_full() -> Refusal:
    return Refusal(
        "balance_limit",
        f"A wallet of {BALANCE_LIMIT} chips or more cannot bet or receive.",
        "That wallet is full.",
        values={"limit": BALANCE_LIMIT},
    )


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
