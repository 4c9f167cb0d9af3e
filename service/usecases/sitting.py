"""A session, its wallet and its game, in hand: the one pipeline that every move goes through."""

from collections.abc import Callable
from typing import Any, NamedTuple

from service.catalog import CATALOG
from service.domain.chance import ScriptedChance, SeededChance, Shelf, commitment
from service.domain.game import Json, Step, Tally
from service.domain.refusal import Refusal
from service.schemas.sessions import MoveRequest
from service.storage.records import Account, Session
from service.usecases.house import timestamp

# Stakes stop here, so that no balance passes what JavaScript counts exactly.
BALANCE_LIMIT = 10**15


class Sources(NamedTuple):
    """Where draws find their words, and a script its outcome for a nonce."""

    shelf: Shelf
    script: Callable[[Session, int], Any]


class Played(NamedTuple):
    move: Json
    step: Step[Any]


class Sitting:
    """Changes its records in memory only, and only once nothing can be refused any more."""

    def __init__(self, session: Session, account: Account) -> None:
        self.session = session
        self.account = account
        self.entry = CATALOG[session.game]
        if session.state_version != self.entry.state_version:
            raise Refusal("unavailable", "This node awaits an upgrade. Try again.", retry_after=5)
        self.game, self._options = self.entry.setup(session.options)
        self._state = self.entry.load_state(session.state)

    @property
    def balance(self) -> int | None:
        return None if self.game.smallest_stake is None else self.account.balance

    def open(self, sources: Sources) -> None:
        if self.game.opening is not None:
            chance = self._chance(self.session.client_seed, sources)
            self._keep(self.game.apply(self._state, self.game.opening, chance).state)
            self.session.nonce += chance.drew
        self.session.message = self.game.welcome(self._state, self.account.balance)

    def play(self, request: MoveRequest, sources: Sources, now: int) -> Played:
        if self.session.end_reason:
            raise Refusal("session_ended", "This session has ended. Open a new one to play on.")
        game, session, action = self.game, self.session, request.action()
        if action is None:
            return self.end(request.segment, "quit", now)
        stake = game.stake(self._state, action)
        self._check_funds(stake)
        client_seed = request.new_client_seed()
        client_seed = session.client_seed if client_seed is None else client_seed
        chance = self._chance(client_seed, sources)
        step = game.apply(self._state, action, chance)

        session.client_seed = client_seed
        session.nonce += chance.drew
        self._settle(step, stake)
        session.message = game.narrate(action, step, self.account.balance)
        if self._is_out_of_money():
            last = game.end(self._state)
            self._keep(last.state)
            session.end_reason = "out_of_money"
            session.message += f" Game over. {self._farewell(last)}"
        return self._record(request.segment, request.understood(), step, stake, chance.drew, now)

    def end(self, action: str, reason: str, now: int) -> Played:
        step = self.game.end(self._state)
        self._settle(step, stake=0)
        self.session.end_reason = reason
        lead = "This session was idle for too long. " if reason == "expired" else ""
        self.session.message = f"{lead}{self._farewell(step)} Thank you for playing."
        return self._record(action, {}, step, 0, False, now)

    def record_opening(self, request: MoveRequest, now: int) -> Played:
        """The draw that opened the session, as the answer to the move that asked for it."""
        return self._record(request.segment, request.understood(), Step(self._state), 0, True, now)

    def view(self) -> Json:
        session = self.session
        ended, seed = session.end_reason is not None, session.server_seed
        return {
            "id": session.id,
            "game": session.game,
            "status": "ended" if ended else "active",
            "end_reason": session.end_reason,
            "version": session.version,
            "balance": self.balance,
            "wins": session.wins,
            "losses": session.losses,
            "pushes": session.pushes,
            "message": session.message,
            "options": self._options,
            "state": self.game.view(self._state),
            "actions": () if ended else (*self.game.actions(self._state), "quit"),
            "chance": {
                "mode": session.mode,
                "commitment": commitment(seed) if seed and session.mode == "fair" else None,
                "client_seed": session.client_seed,
                "nonce": session.nonce,
                "server_seed": seed if ended else None,
            },
            "created_at": timestamp(session.created_at),
            "updated_at": timestamp(session.updated_at),
        }

    def _check_funds(self, stake: int) -> None:
        balance = self.account.balance
        if stake > balance:
            raise Refusal(
                "insufficient_funds",
                f"Not enough money, try a smaller amount: this needs {stake}, "
                f"and you have {balance}.",
            )
        if stake:
            check_room(self.account)

    def _chance(self, client_seed: str, sources: Sources) -> SeededChance | ScriptedChance:
        session, nonce = self.session, self.session.nonce + 1
        if session.server_seed is None:
            return ScriptedChance(lambda: sources.script(session, nonce), sources.shelf)
        return SeededChance(session.server_seed, client_seed, nonce, sources.shelf)

    def _keep(self, state: Any) -> None:
        self._state = state
        self.session.state = self.entry.dump_state(state)

    def _settle(self, step: Step[Any], stake: int) -> None:
        self._keep(step.state)
        self.account.balance += step.payout - stake
        self.session.wins += step.outcome == "win"
        self.session.losses += step.outcome == "lose"
        self.session.pushes += step.outcome == "push"

    def _is_out_of_money(self) -> bool:
        return (
            self.account.balance < (self.game.smallest_stake or 0)
            and self.account.is_guest
            and not self.game.on_table(self._state)
        )

    def _farewell(self, step: Step[Any]) -> str:
        tally = Tally(self.session.wins, self.session.losses)
        return self.game.farewell(step, self.account.balance, tally)

    def _record(
        self, action: str, request: Json, step: Step[Any], stake: int, drew: bool, now: int
    ) -> Played:
        session = self.session
        session.version += 1
        session.updated_at = now
        move = {
            "number": session.version,
            "action": action,
            "request": request,
            "nonce": session.nonce if drew else None,
            "client_seed": session.client_seed,
            "result": self.game.report(step),
            "outcome": step.outcome,
            "stake": stake,
            "payout": step.payout,
            "net": step.net,
            "balance": self.balance,
            "message": session.message,
            "created_at": timestamp(now),
        }
        return Played(move, step)


def check_room(account: Account) -> None:
    if account.balance >= BALANCE_LIMIT:
        raise Refusal(
            "balance_limit", f"A wallet of {BALANCE_LIMIT} chips or more can only pay out."
        )
