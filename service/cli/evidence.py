"""What the player knows at first hand, and where the server's history departs from it."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field, ValidationError
from pydantic_core import to_json

from service.cli.failure import Failure
from service.domain.game import Json, counted
from service.domain.refusal import Refusal, listing
from service.domain.words.game import WordGame
from service.kit.spec import AnySpec

Number = Annotated[int, Field(ge=1)]

_MOST_NAMED = 8


class RecordedMove(BaseModel):
    number: Number
    action: str
    request: Json
    answer: Json | None = None


class Sight(BaseModel, extra="allow"):
    """A session as it was shown. Its other fields are those of the move that led to it."""

    version: int = Field(ge=0)


class RecordedEvent(BaseModel, extra="allow"):
    number: Number


class Record(BaseModel):
    parlour_record: Literal[1]
    url: str
    commitment: str | None = None
    options: Json = {}
    moves: list[RecordedMove]
    seen: list[Sight] = []
    events: list[RecordedEvent] = []


def read_record(path: Path) -> Record:
    try:
        return Record.model_validate(json.loads(path.read_bytes()))
    except OSError as error:
        raise Failure(f"Cannot read {path}: {error.strerror}.") from None
    except ValidationError as error:
        where = "/".join(map(str, error.errors()[0]["loc"])) or "parlour_record"
        raise Failure(
            f"{path} is not a record from the play page: its `{where}` is missing or wrong."
        ) from None
    except (ValueError, RecursionError) as error:
        raise Failure(f"{path} cannot be read as JSON: {error}.") from None


class Evidence(NamedTuple):
    commitment: str | None = None
    client_seed: str | None = None
    record: Record | None = None


class Difference(NamedTuple):
    move: int
    why: str

    def __str__(self) -> str:
        return f"{f'Move {self.move}' if self.move else 'The start'} differs: {self.why}"


def visible(seed: str) -> str:
    """Two seeds that differ must not look alike, so spaces and all else unseen are spelled out."""
    return json.dumps(seed).replace(" ", "␣")


class History:
    """A session and its moves, oldest first, as the server tells them."""

    def __init__(self, spec: AnySpec, session: Json, moves: Sequence[Json], together: bool) -> None:
        self._spec, self._session, self._moves = spec, session, moves
        options = spec.options.model_validate(session["options"], extra="ignore")
        self._game = spec.setup(options.model_dump_json(), together).game

    def first_difference(self, evidence: Evidence) -> str | None:
        found: list[Difference] = []
        if record := evidence.record:
            found += (*self._from_moves(record), *self._from_sights(record))
            if why := contradiction(self._session, {"options": record.options}):
                found.append(Difference(0, why))
        if evidence.client_seed is not None:
            found += self._from_client_seed(evidence.client_seed)
        return str(min(found, key=lambda each: each.move)) if found else None

    def agreement(self, evidence: Evidence) -> Iterator[str]:
        """What the evidence has shown, once no difference has been found, and what it has not."""
        if evidence.client_seed is not None:
            draws = counted(len(self._draws()), "draw", "draws")
            yield f"Your client seed went into every draw after the opening ({draws})."
        if record := evidence.record:
            own = {move.number for move in self._played(record)}
            yield f"Your record agrees with the history in {counted(len(own), 'move', 'moves')}."
            if missing := [str(n) for n in range(1, len(self._moves) + 1) if n not in own]:
                named, more = missing[:_MOST_NAMED], len(missing) - _MOST_NAMED
                numbers = listing([*named, f"{more} more"] if more > 0 else named, "and")
                moves = "move" if len(missing) == 1 else "moves"
                yield f"It does not have {moves} {numbers}, for which there is only the history."

    def _played(self, record: Record) -> list[RecordedMove]:
        """A move with no answer may never have arrived, and another device may have played in its
        place. So it counts only if the history agrees with it."""
        return [move for move in record.moves if move.answer or not self._fault_in(move)]

    def _move(self, number: int) -> Json | None:
        return self._moves[number - 1] if number <= len(self._moves) else None

    def _from_moves(self, record: Record) -> Iterator[Difference]:
        for move in self._played(record):
            if why := self._fault_in(move):
                yield Difference(move.number, why)

    def _fault_in(self, own: RecordedMove) -> str | None:
        if not (told := self._move(own.number)):
            return "you played it, but the server's history does not have it."
        sent, kept = own.request.get("client_seed"), told["request"].get("client_seed")
        if sent != kept:
            return f"you sent {_seed(sent)}, but the server's history has {_seed(kept)}."
        ours = own.action, self._understood(own.action, _with_number(own.request, told["request"]))
        if ours != (told["action"], self._understood(told["action"], told["request"])):
            return (
                f"you sent {own.action} {_written(own.request)}, "
                f"but the server's history has {told['action']} {_written(told['request'])}."
            )
        return contradiction(told, own.answer or {})

    def _understood(self, action: str, body: Json) -> Json:
        try:
            request = self._spec.all_moves[action].model_validate(body, extra="ignore")
            game, understood = self._game, request.understood()
            return game.as_understood(understood) if isinstance(game, WordGame) else understood
        except (KeyError, Refusal, ValidationError):
            return body

    def _from_sights(self, record: Record) -> Iterator[Difference]:
        standing = self._standing()
        for sight in record.seen:
            if sight.version >= len(standing):
                yield Difference(sight.version, "you saw it, but the history does not have it.")
                continue
            shown = sight.model_dump(
                exclude={"version"} if sight.version else {"version", "message"}
            )
            if why := contradiction(standing[sight.version], shown):
                yield Difference(sight.version, why)

    def _standing(self) -> list[Json]:
        """How things stood at the start and after each move, with the latest result."""
        first = self._moves[0] if self._moves else self._session | {"stake": 0, "payout": 0}
        chips, paid = first["balance"], first["payout"] - first["stake"]
        standing = [{"balance": None if chips is None else chips - paid}]
        for move in self._moves:
            standing.append(move | {"result": move["result"] or standing[-1].get("result")})
        return standing

    def _from_client_seed(self, seed: str) -> Iterator[Difference]:
        for move in self._draws():
            if move["client_seed"] != seed:
                why = f"you gave {_seed(seed)}, but it used {_seed(move['client_seed'])}."
                yield Difference(move["number"], why)

    def _draws(self) -> list[Json]:
        moves = self._moves[1:] if self._starts_with_the_opening() else self._moves
        return [move for move in moves if move["nonce"] is not None]

    def _starts_with_the_opening(self) -> bool:
        """A player's first move may open the session, and draw before there is a commitment."""
        first = self._move(1)
        body = first and self._spec.moves.get(first["action"])
        if not first or not body or self._game.opening is None:
            return False
        action = body.model_validate(first["request"], extra="ignore").action()
        return bool(action == self._game.opening)


def _with_number(sent: Json, kept: Json) -> Json:
    """The history has the number of chips that "all" or "half" came to."""
    return sent | {"amount": kept.get("amount")} if sent.get("amount") in ("all", "half") else sent


def contradiction(told: Json, shown: Json) -> str | None:
    for name, value in shown.items():
        if not _holds(told.get(name), value):
            write = visible if name == "client_seed" else _written
            return (
                f"you were shown the {name.replace('_', ' ')} {write(value)}, "
                f"but the server's history has {write(told.get(name, ''))}."
            )
    return None


def _holds(told: object, shown: object) -> bool:
    """Whether all that was shown is there. A later release may have added to it."""
    if isinstance(told, dict) and isinstance(shown, dict):
        return all(_holds(told.get(name), part) for name, part in shown.items())
    if isinstance(told, list) and isinstance(shown, list):
        return len(told) == len(shown) and all(map(_holds, told, shown))
    return told == shown


def _seed(seed: str | None) -> str:
    return f"the client seed {visible(seed)}" if seed else "no client seed"


def _written(value: object) -> str:
    return to_json(value).decode()
