"""Every roulette bet, as the chips that it puts on the layout."""

from collections.abc import Iterator
from functools import cache
from typing import Literal, NamedTuple

from service.games.roulette.rules.wheels import (
    RED,
    WHEELS,
    ZEROS,
    Group,
    Pocket,
    WheelName,
    groups,
    in_order,
    spelt,
)
from service.kit.rules import Refusal, invalid, listing, spoken

BetType = Literal[
    "red", "black", "odd", "even", "low", "high", "column", "dozen", "straight",
    "split", "street", "corner", "six_line", "top_line",
    "voisins", "tiers", "orphelins", "jeu_zero", "neighbours",
]  # fmt: skip

# What a chip pays, by how many pockets it covers.
PAYS = {1: 35, 2: 17, 3: 11, 4: 8, 5: 6, 6: 5, 12: 2, 18: 1}

EVEN_MONEY: dict[str, Group] = {
    "red": RED,
    "black": frozenset(range(1, 37)) - RED,
    "odd": frozenset(range(1, 37, 2)),
    "even": frozenset(range(2, 37, 2)),
    "low": frozenset(range(1, 19)),
    "high": frozenset(range(19, 37)),
}
NAMED: dict[WheelName, dict[str, tuple[Group, ...]]] = {
    "european": {
        "voisins": groups("0-2-3 0-2-3 25-26-28-29 25-26-28-29 4-7 12-15 18-21 19-22 32-35"),
        "tiers": groups("5-8 10-11 13-16 23-24 27-30 33-36"),
        "orphelins": groups("1 6-9 14-17 17-20 31-34"),
        "jeu_zero": groups("26 0-3 12-15 32-35"),
    },
    "american": {"top_line": groups("0-00-1-2-3")},
}


class Bet(NamedTuple):
    type: str
    amount: int | None = None
    number: Pocket | None = None
    numbers: tuple[Pocket, ...] | None = None


class Spot(NamedTuple):
    """One legal bet on one table. `nets` is what one `unit` on it makes on each pocket."""

    type: str
    number: Pocket | None
    numbers: Group | None
    chips: tuple[Group, ...]
    unit: int
    nets: dict[Pocket, int]

    @property
    def name(self) -> str:
        if self.numbers:
            return f"{self.type} {spelt(self.numbers)}"
        return self.type if self.number is None else f"{self.type} {self.number}"

    def net(self, drawn: Pocket) -> int:
        return self.nets[drawn]


class Layout:
    """All the spots of one table."""

    def __init__(self, wheel: WheelName, la_partage: bool) -> None:
        self.wheel = WHEELS[wheel]
        self._la_partage = la_partage
        self.spots = {(s.type, s.number, s.numbers): s for s in self._every_spot(wheel)}

    def find(self, bet: Bet) -> Spot:
        numbers = None if bet.numbers is None else frozenset(bet.numbers)
        spot = self.spots.get((bet.type, bet.number, numbers))
        if spot is None or len(numbers or ()) != len(bet.numbers or ()):
            raise self._what_is_wrong(bet)
        return spot

    def _every_spot(self, wheel: WheelName) -> Iterator[Spot]:
        for type, group in EVEN_MONEY.items():
            yield self._spot(type, (group,))
        for n in (1, 2, 3):
            yield self._spot("column", (frozenset(range(n, 37, 3)),), number=n)
            yield self._spot("dozen", (frozenset(range(12 * n - 11, 12 * n + 1)),), number=n)
        for pocket in self.wheel.clockwise:
            yield self._spot("straight", (frozenset({pocket}),), number=pocket)
        for type, places in self.wheel.inside.items():
            yield from (self._spot(type, (group,), numbers=group) for group in places)
        for type, chips in NAMED[wheel].items():
            yield self._spot(type, chips)
        for pocket in self.wheel.clockwise:
            chips = tuple(frozenset({near}) for near in self.wheel.neighbours(pocket))
            yield self._spot("neighbours", chips, number=pocket)

    def _spot(
        self,
        type: str,
        chips: tuple[Group, ...],
        number: Pocket | None = None,
        numbers: Group | None = None,
    ) -> Spot:
        halved = self._la_partage and type in EVEN_MONEY
        chip = 2 if halved else 1

        def net(group: Group, pocket: Pocket) -> int:
            if pocket in group:
                return chip * PAYS[len(group)]
            return -chip // 2 if halved and pocket in ZEROS else -chip

        nets = {p: sum(net(group, p) for group in chips) for p in self.wheel.clockwise}
        return Spot(type, number, numbers, chips, chip * len(chips), nets)

    def _what_is_wrong(self, bet: Bet) -> Refusal:
        kin = [spot for spot in self.spots.values() if spot.type == bet.type]
        title, name = self.wheel.title, spoken(bet.type)
        if not kin:
            return invalid(
                "/type",
                f"The {title} table has no {bet.type} bet. "
                "Choose another bet, or open a session with the other `wheel`.",
                "not_a_choice",
                f"The {title} table has no {name} bet.",
            )
        needs = "numbers" if kin[0].numbers else None if kin[0].number is None else "number"
        for field in ("number", "numbers"):
            if field != needs and getattr(bet, field) is not None:
                instead = f"send `{needs}` instead" if needs else "leave it out"
                detail = f"The {bet.type} bet takes no `{field}`: {instead}."
                message = f"That is not how a {name} bet is placed."
                return invalid(f"/{field}", detail, "not_applicable", message)
        if needs == "numbers":
            given = set(bet.numbers or ())
            shapes = [spot.numbers for spot in kin if spot.numbers]
            nearest = sorted(shapes, key=lambda group: -len(group & given))[:3]
            such_as = listing(map(spelt, nearest))
            return invalid(
                "/numbers",
                f"The {bet.type} needs `numbers` that make that shape on the {title} "
                f"layout, such as {such_as}.",
                "not_a_choice",
                f"That is no {name} on this table. Try {such_as}.",
                nearest=list(map(in_order, nearest)),
            )
        numbers = [spot.number for spot in kin if isinstance(spot.number, int)]
        choices = f"from {min(numbers)} to {max(numbers)}"
        if any(spot.number == "00" for spot in kin):
            choices += ', or "00"'
        return invalid(
            "/number",
            f"At this table the {bet.type} bet needs a `number` {choices}.",
            "out_of_range",
            f"For a {name} bet at this table, choose {choices}.",
            min=min(numbers),
            max=max(numbers),
        )


@cache
def layout_of(wheel: WheelName, la_partage: bool) -> Layout:
    return Layout(wheel, la_partage)
