"""Replaying an ended session from its seed, to see whether its history is true."""

from collections.abc import Sequence
from dataclasses import replace

from pydantic import ValidationError

from service.catalog.served import Catalog
from service.domain.chance import WordSource
from service.domain.game import Json
from service.domain.refusal import Refusal
from service.kit.spec import AnySpec
from service.storage.records import Account
from service.usecases.core.draws import Sources
from service.usecases.core.session_views import move_view, session_view
from service.usecases.core.sitting import Played, Sitting
from service.usecases.core.table_ids import table_of
from service.usecases.sessions.comparing import check_form, compare
from service.usecases.sessions.open import blank_session
from service.usecases.sessions.terms import Terms

# Messages and times are left out: a later release may word things differently.
_OF_A_MOVE = ("number", "nonce", "client_seed", "result", "outcome", "stake", "payout", "net")
_OF_THE_SESSION = ("version", "wins", "losses", "pushes", "end_reason", "state")


def first_difference(
    spec: AnySpec, session: Json, moves: Sequence[Json], words: WordSource, is_guest: bool
) -> str | None:
    """`moves` are oldest first. A player's wallet may change between moves, and a guest's not."""
    where = "The session"
    try:
        sitting = _opened(spec, session, is_guest)
        sources = Sources(words, script=lambda id, nonce: None)
        sitting.open(sources)
        for number, move in enumerate(moves, 1):
            where = f"Move {number}"
            check_form(spec.past_move, move)
            if move["balance"] is not None and (number == 1 or not is_guest):
                _suppose(sitting, move["balance"] + move["stake"] - move["payout"])
            played = _replay(sitting, move, sources, session)
            _suppose(sitting, sitting.account.balance + played.step.payout - played.stake)
            replayed = move_view(sitting, played)
            if difference := compare(move, replayed, (*_OF_A_MOVE, "balance")):
                return f"{where} differs: {difference}"
        where = "The session"
        check_form(spec.session, session)
        if is_guest and session["end_reason"] == "out_of_money" and not sitting.session.riding:
            # The smallest bet may have been larger in the release that ended it.
            sitting.session.end_reason = sitting.session.end_reason or "out_of_money"
        fields = (*_OF_THE_SESSION, "balance") if is_guest else _OF_THE_SESSION
        difference = compare(session, session_view(sitting), fields)
        return difference and f"{where} differs from its moves: {difference}"
    except Refusal as refusal:
        return f"{where} differs: the rules refuse it. {refusal}"
    except (KeyError, TypeError, ValidationError):
        return f"{where} differs: it is not in a form that this game has."


def _opened(spec: AnySpec, session: Json, is_guest: bool) -> Sitting:
    chance = {"mode": "seeded", "seed": session["chance"]["server_seed"]}
    body = spec.new_session.model_validate(
        {"options": session["options"], "chance": chance}, extra="ignore"
    )
    account = Account(player_id=None if is_guest else "player")
    terms = Terms((body.options or spec.options()).model_dump_json())
    blank = blank_session(spec, terms, "seeded", chance["seed"], now=0)
    return Sitting(Catalog([spec]), blank, account)


def _suppose(sitting: Sitting, balance: int) -> None:
    """A replay has no real wallet, only one that stands in for it."""
    sitting.account = replace(sitting.account, balance=balance)


def _replay(sitting: Sitting, move: Json, sources: Sources, session: Json) -> Played:
    if move.get("refunded") and not sitting.session.end_reason:
        return sitting.refund(session["end_reason"], now=0)
    if move["action"] == "expire" and not sitting.session.end_reason:
        return sitting.end("expired", now=0)
    may_be_cut_short = (
        table_of(session["id"]) and move["action"] == "quit" and move["outcome"] is None
    )
    if may_be_cut_short and not sitting.session.end_reason:
        return sitting.end("quit", now=0, cut_short=True)
    spec = sitting.catalog[sitting.session.game]
    request = spec.moves[move["action"]].model_validate(move["request"], extra="ignore")
    opening = sitting.game.opening
    if opening is not None and sitting.session.version == 0 and request.action() == opening:
        return sitting.opening_move(request, now=0)
    return sitting.play(request, sources, now=0)
