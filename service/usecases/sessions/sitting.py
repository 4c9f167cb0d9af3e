"""A session, its wallet and its game, in hand: the one pipeline that every move goes through."""

from typing import Any, NamedTuple

from service.catalog import CATALOG
from service.domain.chips import dollars
from service.domain.game import EndReason, Json, Step, Tally
from service.domain.refusal import TRY_AGAIN, Refusal
from service.schemas.sessions import MoveRequest
from service.storage.records import Account, Session
from service.usecases.sessions.draws import Draw, Sources

# Stakes stop here, so that no balance passes what JavaScript counts exactly.
BALANCE_LIMIT = 10**15


class Played(NamedTuple):
    """A move that the rules have taken, for a transaction to pay and record."""

    action: str
    request: Json
    step: Step[Any]
    stake: int = 0
    nonce: int | None = None
    more: Json | None = None


class Sitting:
    """Changes its session in memory, once nothing can be refused any more, and never its wallet."""

    def __init__(self, session: Session, account: Account) -> None:
        self.session = session
        self.account = account
        self.spec = CATALOG[session.game]
        if session.state_version != self.spec.state_version:
            detail = "This node awaits an upgrade. Try again."
            raise Refusal("unavailable", detail, TRY_AGAIN, retry_after=5)
        self.game, self.options = self.spec.setup(session.options)
        self.state = self.spec.load_state(session.state)

    def open(self, sources: Sources) -> None:
        if self.game.opening is not None:
            draw = Draw(self.session, sources)
            self._keep(self.game.apply(self.state, self.game.opening, draw.chance).state)
            draw.keep()
        self.session.message = self.game.welcome(self.state, self.account.balance)

    def play(self, request: MoveRequest, sources: Sources, now: int) -> Played:
        if self.session.end_reason:
            raise Refusal("session_ended", "This session has ended. Open a new one to play on.")
        game, session, action = self.game, self.session, request.action()
        if action is None:
            return self.end("quit", now)
        stake = game.stake(self.state, action)
        check_funds(self.account, stake)
        client_seed = request.new_client_seed()
        client_seed = session.client_seed if client_seed is None else client_seed
        draw = Draw(session, sources, client_seed)
        step = game.apply(self.state, action, draw.chance)

        session.client_seed = client_seed
        balance = self.account.balance + step.payout - stake
        self._advance(step, game.narrate(action, step, balance), now)
        if self._is_out_of_money(balance):
            last = game.end(self.state)
            self._keep(last.state)
            session.end_reason = "out_of_money"
            session.message += f" Game over. {self._farewell(last, balance)}"
        return Played(request.segment, request.understood(), step, stake, draw.keep())

    def end(self, reason: EndReason, now: int) -> Played:
        more = self.game.given_up(self.state)
        step, expired = self.game.end(self.state), reason == "expired"
        self._advance(step, "This session was idle for too long. " if expired else "", now)
        farewell = self._farewell(step, self.account.balance + step.payout)
        self.session.message += f"{farewell} Thank you for playing."
        self.session.end_reason = reason
        return Played("expire" if expired else "quit", {}, step, more=more)

    def opening_move(self, request: MoveRequest, now: int) -> Played:
        """The draw that opened the session, as the answer to the move that asked for it."""
        step = Step(self.state)
        self._advance(step, self.session.message, now)
        return Played(request.segment, request.understood(), step, nonce=self.session.nonce)

    def _keep(self, state: object) -> None:
        self.state = state
        self.session.state = self.spec.dump_state(state)

    def _advance(self, step: Step[Any], message: str, now: int) -> None:
        self._keep(step.state)
        session = self.session
        session.version += 1
        session.updated_at = now
        session.message = message
        session.wins += step.outcome == "win"
        session.losses += step.outcome == "lose"
        session.pushes += step.outcome == "push"

    def _is_out_of_money(self, balance: int) -> bool:
        return (
            balance < (self.game.smallest_stake or 0)
            and self.account.is_guest
            and not self.game.on_table(self.state)
        )

    def _farewell(self, step: Step[Any], balance: int) -> str:
        return self.game.farewell(step, balance, Tally(self.session.wins, self.session.losses))


def check_funds(account: Account, stake: int) -> None:
    if stake:
        check_can_pay(account, stake)
        check_room(account)


def check_can_pay(account: Account, needed: int) -> None:
    if needed > (balance := account.balance):
        advice = "Not enough money, try a smaller amount: this needs {}, and you have {}."
        raise Refusal(
            "insufficient_funds",
            advice.format(needed, balance),
            advice.format(dollars(needed), dollars(balance)),
            values={"needed": needed, "balance": balance},
        )


def check_room(account: Account) -> None:
    if account.balance >= BALANCE_LIMIT:
        raise Refusal(
            "balance_limit",
            f"A wallet of {BALANCE_LIMIT} chips or more can only pay out.",
            "That wallet is full.",
            values={"limit": BALANCE_LIMIT},
        )
