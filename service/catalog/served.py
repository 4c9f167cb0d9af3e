"""The games that one app serves."""

from collections.abc import Iterable, Iterator, Mapping

from service.domain.game import Json
from service.domain.mistakes import Mistake
from service.domain.refusal import Refusal
from service.kit.spec import NO_RULES, AnySpec, Setup
from service.kit.states import Unreadable
from service.storage.records import Session, SharedTable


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

    def setup_of(self, record: Session | SharedTable) -> Setup:
        """`NO_RULES` for a game that is not served, or that no longer takes these options."""
        spec = self._specs.get(record.game)
        # An edit may even have made a match of a game that was none.
        if spec is None or spec.is_match != (record.play == "against"):
            return NO_RULES
        try:
            return spec.setup(record.options, record.play == "together")
        except (ValueError, Mistake, Refusal):
            return NO_RULES

    def setup_of_table(self, table: SharedTable) -> Setup:
        """Also `NO_RULES` if the game can no longer read the state that the seats share."""
        setup = self.setup_of(table)
        try:
            if setup.is_guarded and table.play == "together":
                setup.game.view(setup.load_state(table.state))
            elif setup.is_guarded and setup.match and table.match_from:
                setup.match.view(setup.load_state(table.state), None)
        except (Unreadable, Mistake):
            return NO_RULES
        return setup

    def options_in(self, given: Mapping[str, Json]) -> dict[str, Json]:
        """Of a group's options by game, those that the games as they are now would take."""
        return {id: self[id].taken(options) for id, options in given.items() if id in self}
