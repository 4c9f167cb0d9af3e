"""Replaying a session or a table from its seeds, to see whether what it tells is true."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, cast

from msgspec.structs import replace
from pydantic import BaseModel, ValidationError
from pydantic_core import from_json, to_json

from service.catalog.served import Catalog
from service.domain.chance import SeededChance, WordSource, commitment
from service.domain.game import Json
from service.domain.match import AUTOPLAY, Contest, Ending, SeededMatch, payouts
from service.domain.mistakes import Mistake
from service.domain.refusal import Refusal
from service.domain.together import TableGame
from service.kit.spec import AnySpec
from service.storage.records import Account
from service.usecases.core.draws import Sources
from service.usecases.core.held_tables import table_of
from service.usecases.core.session_views import move_view, session_view
from service.usecases.core.sitting import Played, Sitting
from service.usecases.sessions.open import blank_session
from service.usecases.sessions.terms import Terms


def check_form(model: type[BaseModel], recorded: object) -> None:
    """So that a server cannot escape a comparison by leaving out a field that it must have."""
    model.model_validate_json(to_json(recorded), extra="ignore")


def compare(recorded: Json, replayed: Mapping[str, object], fields: Iterable[str]) -> str | None:
    for field in fields:
        if not _agree(recorded[field], from_json(to_json(replayed[field]))):
            return (
                f"its {field} is {to_json(recorded[field]).decode()}, "
                f"but the seed and the rules give {to_json(replayed[field]).decode()}."
            )
    return None


def _agree(one: object, other: object) -> bool:
    """A field that only one side has was added by a later release, and is passed over."""
    if isinstance(one, dict) and isinstance(other, dict):
        return all(_agree(one[name], other[name]) for name in one.keys() & other.keys())
    if isinstance(one, list) and isinstance(other, list):
        return len(one) == len(other) and all(map(_agree, one, other))
    return one == other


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


class _Differs(Exception):
    pass


class TableReplay(ABC):
    """An event waits until a later one reveals the seed that it was played under."""

    # What it replays, as one and as several, and what it has to leave unchecked.
    things: tuple[str, str]
    unchecked = ""
    # Whether it can start in the middle of the table's events.
    can_skip = True

    def __init__(self, spec: AnySpec, table: Json, words: WordSource) -> None:
        options = spec.options.model_validate(table["options"], extra="ignore")
        self.draws = 0
        # The commitments whose seeds have been revealed, and the one that is in force.
        self.proved: set[str] = set()
        self.in_force: str | None = None
        self._spec, self._table, self._words = spec, table, words
        self._setup = spec.setup(options.model_dump_json(), together=True)
        self._nonce = 0
        self._waiting: list[Json] = []
        self._where = "The table"

    @property
    @abstractmethod
    def has_secrets(self) -> bool:
        """Whether anything has been drawn under the seed that is still in force."""

    @abstractmethod
    def _replay_waiting(self, seed: str) -> None: ...

    def skip_to(self, event: Json) -> None:
        """Start after an event that retired a seed, when the earlier ones are no longer kept."""
        self._nonce, self.in_force = event["proof"]["nonce"], event["commitment"]

    def first_difference(self, events: Iterable[Json], after: int = 0) -> str | None:
        """`events` are those past `after`, up to the table's `version`."""
        try:
            number = after
            for number, event in enumerate(events, after + 1):
                self._take(event, number)
            self._where = "The table"
            if (number, self.in_force) != (self._table["version"], self._table["commitment"]):
                raise _Differs("its version and commitment are not those of its last event.")
            if self._table["status"] == "closed" and self.has_secrets:
                raise _Differs("it has closed without revealing its last seed.")
        except _Differs as difference:
            return f"{self._where} differs: {difference}"
        except (Refusal, Mistake) as refusal:
            return f"{self._where} differs: the rules refuse it. {refusal}"
        except (KeyError, IndexError, TypeError, ValidationError):
            return f"{self._where} differs: it is not in a form that this game has."
        return None

    def _take(self, event: Json, number: int) -> None:
        self._where = f"Event {number}"
        if event["number"] != number:
            raise _Differs("it is missing.")
        if event["state"] is not None and self._spec.table_state:
            check_form(self._spec.table_state, event["state"])
        self._waiting.append(event)
        if event["proof"]:
            self._reveal(event["proof"])
        elif number > 1 and event["commitment"] != self.in_force:
            raise _Differs("the commitment changes, but the seed before is not revealed.")
        self.in_force = event["commitment"]

    def _reveal(self, proof: Json) -> None:
        seed = str(proof["server_seed"])
        if not self.in_force == proof["commitment"] == commitment(seed):
            raise _Differs("its seed does not match the commitment that the table showed before.")
        self._replay_waiting(seed)
        if proof["nonce"] != self._nonce:
            raise _Differs(f"its nonce is {proof['nonce']}, but it follows draw {self._nonce}.")
        self.proved.add(proof["commitment"])
        self._waiting.clear()


class DrawsReplay(TableReplay):
    things = "draw", "draws"

    def __init__(self, spec: AnySpec, table: Json, words: WordSource) -> None:
        super().__init__(spec, table, words)
        self.game = cast("TableGame[Any, Any, Any]", self._setup.game)
        self.can_skip = self.game.draw is not None
        self.unchecked = "The seats' payouts" if self.game.has_chips else ""
        self._state = self.game.start()

    @property
    def has_secrets(self) -> bool:
        return any(self._draws(event) for event in self._waiting)

    def skip_to(self, event: Json) -> None:
        super().skip_to(event)
        self._state = None

    def _replay_waiting(self, seed: str) -> None:
        for event in self._waiting:
            self._where = f"Event {event['number']}"
            self._replay(event, seed)

    def _replay(self, event: Json, seed: str) -> None:
        if event["state"] is None and event["kind"] != "drawn":
            return  # A seat ended while the game was not served, so no rules could show the state.
        game, chance = self.game, SeededChance(seed, "", self._nonce + 1, self._words)
        if self._draws(event):
            action = game.opening if game.draw is None else game.draw
            self._state = game.apply(self._state or game.start(), action, chance).state
            self._nonce += 1
            self.draws += 1
        elif self._state is None:
            return
        elif game.draw is None:
            self._state = game.follow(self._state, event["state"], chance)
        if difference := compare(event, {"state": game.table_view(self._state)}, ["state"]):
            raise _Differs(difference)

    def _draws(self, event: Json) -> bool:
        if self.game.draw is not None:
            return bool(event["kind"] == "drawn")
        return self.game.has_drawn(self._state, event["state"])


class MatchesReplay(TableReplay):
    things = "match", "matches"

    def __init__(self, spec: AnySpec, table: Json, words: WordSource) -> None:
        super().__init__(spec, table, words)
        # The table's `match` at its last change of seed. A restore makes one while entrants wait.
        self._before: Json = {}

    @property
    def has_secrets(self) -> bool:
        return any(event["match"]["status"] == "playing" for event in self._waiting)

    def _replay_waiting(self, seed: str) -> None:
        *earlier, last = self._waiting
        before, self._before = self._before, last["match"]
        if not self.has_secrets:
            return
        first = next(i for i, event in enumerate(earlier) if event["match"]["status"] == "playing")
        entered, replay = earlier[first - 1]["match"] if first else before, last["replay"]
        luck, rules = SeededMatch(seed, self._nonce, self._words), self._setup.match
        assert rules, "This replay is for matches."
        sides = luck.order([*entered["sides"], *[None] * self._table["computers"]])
        contest = Contest.begun(rules, len(sides), luck.for_start())
        moves, amount = deque(replay["moves"]), entered["amount"] or 0
        terms = {"sides": sides, "amount": entered["amount"]}
        for event in earlier[first:]:
            self._where = f"Event {event['number']}"
            if moves and moves[0]["event"] == event["number"]:
                self._play(contest, move := moves.popleft(), luck, sides[move["side"]] is None)
            self._check(event["match"], terms | {"pot": amount * len(sides)})
            self._check_shown(event, contest)
        self._where = f"Event {last['number']}"
        if moves:
            raise _Differs("its replay has a move that made no event.")
        self._check_shown(last, contest)
        # A server may void a match for reasons of its own, such as a group's reset.
        ending = contest.ending or (Ending(void=replay["void"]) if replay["void"] else None)
        if ending is None:
            raise _Differs("it ends a match that the rules do not.")
        fares = payouts(len(sides), amount, ending.winners, contest.progress.out)
        nets = [
            {"seat": s, "net": fare[1] - amount} for s, fare in zip(sides, fares, strict=True) if s
        ]
        self._check(replay, terms | {"entries": entered["sides"], "winners": ending.winners})
        self._check(last, {"results": nets, "result": ending.result})
        self._nonce = luck.nonce_after(contest.progress.moves)
        self.draws += 1
        if not contest.ending:
            self.unchecked = "The server's reasons for making a match void"

    def _play(self, contest: Contest, move: Json, luck: SeededMatch, is_computer: bool) -> None:
        side, number = move["side"], contest.progress.moves
        if contest.ending:
            raise _Differs("it comes after the end of the match.")
        if move["action"] == "quit":
            contest.forfeit(side)
            return
        request = self._spec.moves[move["action"]].model_validate_json(to_json(move["body"]))
        if move["autoplay"] or is_computer or side in contest.progress.out:
            self._check(move, contest.chosen_for(side, luck.for_move(number, AUTOPLAY)).listed())
        contest.check(side, request)
        contest.play(side, request, luck.for_move(number))

    def _check_shown(self, event: Json, contest: Contest) -> None:
        if event["state"] is None and event["kind"] != "moved" and not contest.ending:
            return  # The game was not being served, so no rules could show the state.
        self._check(event, {"state": contest.rules.view(contest.state, None)})

    def _check(self, told: Json, replayed: Json) -> None:
        if difference := compare(told, replayed, replayed):
            raise _Differs(difference)


def replay_of(spec: AnySpec, table: Json, words: WordSource) -> TableReplay:
    return (MatchesReplay if spec.is_match else DrawsReplay)(spec, table, words)
