"""A session, its wallet and its game, in hand: the one pipeline that every move goes through."""

from collections.abc import Callable, Container
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import Struct

from service.catalog.served import Catalog
from service.domain.chips import dollars
from service.domain.game import EndReason, Game, Json, Step, Tally
from service.domain.match import not_a_choice
from service.domain.mistakes import Mistake, check_chips, place_of
from service.domain.refusal import Refusal, invalid
from service.domain.together import TableGame
from service.domain.words.game import WordGame
from service.kit.spec import NO_RULES
from service.kit.states import Unreadable
from service.logs import log_bug
from service.shapes.sessions import MoveRequest, Quit
from service.storage.records import Account, Session, SharedTable
from service.usecases.core.draws import NextDraw, Sources
from service.usecases.core.funds import (
    check_funds,
    chooses_its_stake,
    has_share,
    or_quit,
    suggest_only_affordable,
    with_numbers,
)

GAME_CHANGED = "This game has changed. Quit to get back any chips on the table, and start again."
_IDLE = "This session was idle for too long. "


class Played(Struct):
    """A move that the rules have taken, for a transaction to pay and record."""

    action: str
    request: Json
    step: Step[Any]
    stake: int = 0
    nonce: int | None = None
    # The request in the terms of the rules.
    taken: object = None
    # Fields that only this move has.
    more: Json | None = None


class Sitting:
    """Changes its session in memory, once nothing can be refused any more, and never its wallet.

    `table` is a seat's, unless that has been erased. `worded` writes amounts as its group does.
    """

    def __init__(
        self,
        catalog: Catalog,
        session: Session,
        account: Account,
        table: SharedTable | None = None,
        worded: Callable[[str], str] = str,
    ) -> None:
        self.session = session
        self.account = account
        self.table = table
        self.catalog = catalog
        # The table, while the seat shares its game. An ended seat keeps the state that it left.
        self.shared = table if session.play != "apart" and not session.end_reason else None
        is_in_a_match = self.shared and self.shared.match_from
        self.setup = (
            catalog.setup_of_table(table) if table and is_in_a_match else catalog.setup_of(session)
        )
        self.game = self.setup.game
        self._worded = worded if self.game.has_chips else str
        try:
            self.state = self._stored_state()
        except (Unreadable, Mistake):
            self.forget_rules()

    def _stored_state(self) -> Any:
        session, setup, game = self.session, self.setup, self.game
        # A refund leaves no state, since it may have had no rules with which to write one.
        if not session.state or setup is NO_RULES:
            return game.start()
        state = setup.load_state(session.state)
        if self.shared and isinstance(game, TableGame):
            state = game.lay_over(setup.load_state(self.shared.state), state)
        if session.riding is None:
            session.riding = 0 if session.end_reason else game.on_table(state)
        if setup.is_guarded:
            # The author may have edited the game since this was stored.
            game.view(state)
            if not session.end_reason and game.on_table(state) != session.riding:
                raise Unreadable("it no longer has the chips that were riding")
        return state

    def forget_rules(self) -> None:
        """From here on it can only be ended, which returns whatever is riding."""
        self.setup, self.game, self.state = NO_RULES, NO_RULES.game, None

    @property
    def has_played_its_rounds(self) -> bool:
        """Only a seat can have, at a table that sets a number of them."""
        session, most = self.session, self.table.rounds_per_seat if self.table else None
        return most is not None and session.wins + session.losses + session.pushes >= most

    @property
    def must_play_on(self) -> bool:
        """Whether ending the session now would cost its player a round, or let them escape one."""
        if self.session.end_reason or self.setup is NO_RULES:
            return False
        try:
            if self.shared and isinstance(self.game, TableGame):
                return self.game.hand_back(self.state, False).payout != self.session.riding
            last = self._last_step()
        except Mistake:
            return False
        return last.outcome is not None or last.payout != self.session.riding

    def open(self, sources: Sources) -> None:
        if self.game.opening is not None and not self.shared:
            draw = NextDraw(self.session, sources)
            step = self.game.apply(self.state, self.game.opening, draw.chance)
            self._keep(step.state)
            check_chips(self.game.apply, 0, 0, Step(None), self.session.riding or 0)
            draw.keep()
        spec, balance = self.catalog[self.session.game], self.account.balance
        welcome = self.game.welcome(self.state, balance) or spec.welcome(balance)
        self.session.message = self._worded(welcome)

    def check_is_active(self) -> None:
        if self.session.end_reason:
            raise Refusal("session_ended", "This session has ended. Open a new one to play on.")

    def play(self, request: MoveRequest, sources: Sources, now: int) -> Played:
        self.check_is_active()
        # Not even `quit`, which would show the first word to someone who could sit down again.
        if self.table and not self.table.started:
            detail = "The host has not started this table yet."
            raise Refusal("move_not_allowed", detail, values={"actions": ()})
        if type(request) is Quit:
            return self.end("quit", now)
        if self.setup is NO_RULES:
            raise game_changed()
        check_place(request, self.setup.requests, together=self.shared is not None)
        game, session, client_seed = self.game, self.session, self.client_seed_for(request)
        try:
            check_turn(game, self.state, request.segment)
            if has_share(understood := request.understood()):
                request = with_numbers(request, self.account.balance, game, self.state)
                understood = request.understood()
            if self.setup.has_choices:
                check_choice(game, self.state, request)
            action = request.action()
            stake = game.stake(self.state, action)
        except Refusal as refusal:
            suggest_only_affordable(refusal, self.setup, self.state, self.account.balance)
            raise
        if self.table and stake and self.has_played_its_rounds:
            detail = "You have played your last round, so you can place no new bet."
            raise Refusal("bet_not_allowed", detail, values={"rounds": self.table.rounds_per_seat})
        check_funds(self.account, stake, chooses_its_stake(understood))
        draw = NextDraw(self.shared or session, sources, client_seed)
        step = game.apply(self.state, action, draw.chance)

        session.client_seed = client_seed
        self.take(step, stake, partial(game.narrate, action, step), now)
        if not game.has_chips and isinstance(game, WordGame):
            understood = game.as_understood(understood)
        return Played(request.segment, understood, step, stake, draw.keep(), action)

    def take(self, step: Step[Any], stake: int, narrate: Callable[[int], str], now: int) -> None:
        """Move on by a step that the rules have given. `narrate` is told the balance after it."""
        session, game, before = self.session, self.game, self.session.riding or 0
        self._advance(step, now)
        check_chips(game.apply, before, stake, step, session.riding or 0)
        message = narrate(balance := self.account.balance + step.payout - stake)
        if self.setup.is_guarded:
            self._check_message(message, stake or step.payout)
        if self._is_out_of_money(balance):
            last = self.game.end(self.state)
            self._keep(last.state)
            self._finish("out_of_money")
            message += f" Game over. {self._farewell(last, balance)}"
        self.session.message = self._worded(message)

    def end(self, reason: EndReason, now: int, lead: str = "", cut_short: bool = False) -> Played:
        """As the rules end it, which may forfeit a round. With no rules, it is a refund.

        A round that is `cut_short` by its table's closing is lost only if chips are lost with it.
        """
        if reason == "expired":
            lead = _IDLE
        if self.setup is not NO_RULES:
            try:
                step = self._last_step()
            except Mistake as mistake:
                log_bug("Ending a session", mistake)
                self.forget_rules()
        if self.setup is NO_RULES:
            return self.refund(reason, now, lead)
        game = self.game
        more = {"word": game.given_up(self.state)} if isinstance(game, WordGame) else None
        if cut_short and not step.settled:
            step = replace(step, outcome=None)
        self._advance(step, now)
        self._finish(reason)
        farewell = self._farewell(step, self.account.balance + step.payout)
        self.session.message = self._worded(f"{lead}{farewell} Thank you for playing.")
        return Played(_ending_move(reason), {}, step, more=more)

    def refund(self, reason: EndReason, now: int, lead: str = "") -> Played:
        """End the session, and return the chips that its row says are riding. No rule is asked."""
        session = self.session
        # A game that opens with a draw has nothing to show in its starting state.
        if session.riding and self.game.opening is None:
            self.state, session.state = self.game.start(), ""
        step = Step(self.state, payout=session.riding or 0)
        session.version += 1
        session.updated_at = now
        self._finish(reason)
        returned = f"You get back the {dollars(step.payout)} on the table. " if step.payout else ""
        session.message = self._worded(f"{lead}{returned}Thank you for playing.")
        return Played(_ending_move(reason), {}, step, more={"refunded": True})

    def note(self, played: Played, message: str, now: int) -> Played:
        """A seat's part in a match, whose state is the table's."""
        session, step = self.session, played.step
        session.riding = (session.riding or 0) + played.stake + step.net - step.payout
        session.message = self._worded(message)
        self._count(step, now)
        return played

    def end_with(self, step: Step[None], reason: EndReason, now: int, lead: str) -> Played:
        """End a seat at a match, by the step that the match has given."""
        played = self.note(Played(_ending_move(reason), {}, step), "", now)
        self._finish(reason)
        farewell = self._farewell(step, self.account.balance + step.payout)
        lead = _IDLE if reason == "expired" else lead
        self.session.message = self._worded(f"{lead}{farewell} Thank you for playing.")
        return played

    def opening_move(self, request: MoveRequest, now: int) -> Played:
        """The draw that opened the game, as the answer to the move that asked for it."""
        step, nonce = Step(self.state), (self.shared or self.session).nonce
        self._advance(step, now)
        return Played(request.segment, request.understood(), step, 0, nonce, self.game.opening)

    def client_seed_for(self, request: MoveRequest) -> str:
        session, sent = self.session, request.new_client_seed()
        if sent is None:
            return session.client_seed
        if session.play and (session.play, session.mode) != ("apart", "fair"):
            detail = "Every seat here gets the same outcomes: leave out `client_seed`."
            raise invalid("/client_seed", detail, "not_applicable", "This table takes no seed.")
        return sent

    def _last_step(self) -> Step[Any]:
        """It is tried out whole, since a session must be able to end whatever its rules do."""
        game, step = self.game, self.game.end(self.state)
        if self.setup.is_guarded:
            check_chips(game.end, self.session.riding or 0, 0, step, 0)
            self.setup.dump_state(step.state)
            self._farewell(step, self.account.balance + step.payout)
            game.on_table(step.state), game.view(step.state), game.report(step)
        return step

    def _check_message(self, message: object, chips: int) -> None:
        if chips and not self.game.has_chips:
            raise Mistake("a game with no chips stakes or pays some.", place_of(self.game.apply))
        if not isinstance(message, str) or len(message) > self.setup.max_state_bytes:
            what = f"`narrate` must give text of up to {self.setup.max_state_bytes:,} characters."
            raise Mistake(what, place_of(self.game.narrate))

    def _keep(self, state: object) -> None:
        self.state = state
        self.session.state = self.setup.dump_state(state)
        self.session.riding = self.game.on_table(state)

    def _advance(self, step: Step[Any], now: int) -> None:
        self._keep(step.state)
        self._count(step, now)

    def _count(self, step: Step[Any], now: int) -> None:
        session = self.session
        session.version += 1
        session.updated_at = now
        session.wins += step.outcome == "win"
        session.losses += step.outcome == "lose"
        session.pushes += step.outcome == "push"

    def _finish(self, reason: EndReason) -> None:
        self.session.end_reason, self.session.riding = reason, 0
        self.session.nonce = (self.shared or self.session).nonce

    def _is_out_of_money(self, balance: int) -> bool:
        return (
            balance < self.game.smallest_stake
            and self.game.has_chips
            and self.account.is_guest
            and not self.session.riding
        )

    def _farewell(self, step: Step[Any], balance: int) -> str:
        return self.game.farewell(step, balance, Tally(self.session.wins, self.session.losses))


def game_changed() -> Refusal:
    return Refusal(
        "game_changed",
        "The game has changed since this was opened, so it cannot go on. Post to `quit`, which "
        "returns any chips on the table, and open a new session.",
        GAME_CHANGED,
    )


def _ending_move(reason: EndReason) -> str:
    return "expire" if reason in ("expired", "restored") else "quit"


def check_turn(game: Game[Any, Any], state: object, action: str) -> None:
    if not game.words_wrong_moves and action not in (legal := game.actions(state)):
        detail = f"`{action}` cannot be played now. Post to {or_quit(legal)}."
        message = "That move cannot be made now."
        raise Refusal("move_not_allowed", detail, message, values={"actions": legal})


def check_choice(game: Game[Any, Any], state: object, request: MoveRequest) -> None:
    choices = game.choices(state)
    if choices is not None and not request.is_among(choices):
        raise not_a_choice(game.actions(state), is_listed=True)


def check_place(request: MoveRequest, taken: Container[type[MoveRequest]], together: bool) -> None:
    """Some moves are only for a seat that shares its table's draws, and some never."""
    if type(request) in taken:
        return
    if together:
        raise Refusal(
            "table_draws",
            "This table draws for all its seats. Post to `bets`, and wait for the draw.",
            "This table draws for everyone. Place your bet, and wait.",
        )
    raise Refusal(
        "bet_not_allowed",
        f"`{request.segment}` is for a seat at a table that is played together. Here, the move "
        "that draws carries the bets.",
        "Bets wait for a draw only at a shared table.",
    )
