"""Replaying a fair table's events from the seeds that they reveal, to see whether they are true."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, cast

from pydantic import ValidationError
from pydantic_core import to_json

from service.domain.chance import SeededChance, WordSource, commitment
from service.domain.game import Json
from service.domain.match import AUTOPLAY, Contest, Ending, SeededMatch, payouts
from service.domain.mistakes import Mistake
from service.domain.refusal import Refusal
from service.domain.together import TableGame
from service.kit.spec import AnySpec
from service.usecases.sessions.comparing import check_form, compare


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

    @property
    def has_secrets(self) -> bool:
        return any(event["match"]["status"] == "playing" for event in self._waiting)

    def _replay_waiting(self, seed: str) -> None:
        *earlier, last = self._waiting
        if not self.has_secrets:
            return
        events, replay = {event["number"]: event for event in earlier}, last["replay"]
        first = next(event for event in earlier if event["match"]["status"] == "playing")
        luck, rules = SeededMatch(seed, self._nonce, self._words), self._setup.match
        assert rules, "This replay is for matches."
        self._where = f"Event {first['number']}"
        entered = events[first["number"] - 1]["match"]
        sides = luck.order([*entered["sides"], *[None] * self._table["computers"]])
        self._check(first["match"], {"sides": sides, "amount": entered["amount"]})
        contest = Contest.begun(rules, len(sides), luck.for_start())
        self._check_shown(first, contest)
        for move in replay["moves"]:
            self._where = f"Event {move['event']}"
            self._play(contest, move, luck, is_computer=sides[move["side"]] is None)
            self._check_shown(events[move["event"]], contest)
        self._where = f"Event {last['number']}"
        # A server may void a match for reasons of its own, such as a group's reset.
        ending = contest.ending or (Ending(void=replay["void"]) if replay["void"] else None)
        if ending is None:
            raise _Differs("it ends a match that the rules do not.")
        amount = entered["amount"] or 0
        fares = payouts(len(sides), amount, ending.winners, contest.progress.out)
        nets = [
            {"seat": s, "net": fare[1] - amount} for s, fare in zip(sides, fares, strict=True) if s
        ]
        self._check(replay, {"sides": sides, "winners": ending.winners})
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
        self._check(event, {"state": contest.rules.view(contest.state, None)})

    def _check(self, told: Json, replayed: Json) -> None:
        if difference := compare(told, replayed, replayed):
            raise _Differs(difference)


def replay_of(spec: AnySpec, table: Json, words: WordSource) -> TableReplay:
    return (MatchesReplay if spec.is_match else DrawsReplay)(spec, table, words)
