"""The file in which the play page saves what it sent and what it was shown."""

import json
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from service.cli.failure import Failure
from service.domain.game import Json

Number = Annotated[int, Field(ge=1)]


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
