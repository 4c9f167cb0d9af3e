"""The games that one app serves."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Protocol

from service.catalog.absent import NO_RULES
from service.domain.refusal import TRY_AGAIN, Refusal
from service.kit.spec import AnySpec, Setup


class Stored(Protocol):
    """The record of a session or a table."""

    @property
    def game(self) -> str: ...

    @property
    def options(self) -> str: ...

    @property
    def play(self) -> str | None: ...

    @property
    def state_version(self) -> int: ...


class Catalog(Mapping[str, AnySpec]):
    """By id. Two catalogs of the same games are equal, so what is made for one can be cached."""

    def __init__(self, specs: Iterable[AnySpec]) -> None:
        self._specs = {spec.id: spec for spec in specs}

    def __getitem__(self, id: str) -> AnySpec:
        return self._specs[id]

    def __iter__(self) -> Iterator[str]:
        return iter(self._specs)

    def __len__(self) -> int:
        return len(self._specs)

    def __hash__(self) -> int:
        return hash(frozenset(self._specs.values()))

    def setup_of(self, record: Stored) -> Setup:
        """`NO_RULES` for a game that is not served."""
        if (spec := self._specs.get(record.game)) is None:
            return NO_RULES
        if record.state_version != spec.state_version:
            detail = "This node awaits an upgrade. Try again."
            raise Refusal("unavailable", detail, TRY_AGAIN, retry_after=5)
        return spec.setup(record.options, record.play == "together")
