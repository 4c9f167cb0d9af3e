"""Replaying a fair table's events from the seeds that they reveal, to see whether they are true."""

from collections.abc import Iterable
from typing import Any

from pydantic import ValidationError

from service.domain.chance import SeededChance, WordSource, commitment
from service.domain.game import Json
from service.domain.refusal import Refusal
from service.domain.together import TableGame
from service.kit.spec import AnySpec
from service.usecases.sessions.comparing import check_form, compare


class _Differs(Exception):
    pass


class TableReplay:
    """An event waits until a later one reveals the seed that it was played under."""

    def __init__(self, spec: AnySpec, table: Json, words: WordSource) -> None:
        assert spec.together, "Only a table that is played together has draws of its own."
        options = spec.options.model_validate(table["options"], extra="ignore")
        self.game: TableGame[Any, Any, Any] = spec.together.rules(**options.model_dump())
        self.draws = 0
        # The commitments whose seeds have been revealed, and the one that is in force.
        self.proved: set[str] = set()
        self.in_force: str | None = None
        self._table = table
        self._shape = spec.together.state
        self._words = words
        self._state = self.game.start()
        self._nonce = 0
        self._waiting: list[Json] = []
        self._where = "The table"

    @property
    def has_secrets(self) -> bool:
        """Whether anything has been drawn under the seed that is still in force."""
        return any(self._draws(event) for event in self._waiting)

    def skip_to(self, event: Json) -> None:
        """Start after an event that retired a seed, when the earlier ones are no longer kept."""
        self._nonce, self.in_force = event["proof"]["nonce"], event["commitment"]
        self._state = None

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
        except Refusal as refusal:
            return f"{self._where} differs: the rules refuse it. {refusal}"
        except (KeyError, IndexError, TypeError, ValidationError):
            return f"{self._where} differs: it is not in a form that this game has."
        return None

    def _take(self, event: Json, number: int) -> None:
        self._where = f"Event {number}"
        if event["number"] != number:
            raise _Differs("it is missing.")
        check_form(self._shape, event["state"])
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
        for event in self._waiting:
            self._where = f"Event {event['number']}"
            self._replay(event, seed)
        if proof["nonce"] != self._nonce:
            raise _Differs(f"its nonce is {proof['nonce']}, but it follows draw {self._nonce}.")
        self.proved.add(proof["commitment"])
        self._waiting.clear()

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
