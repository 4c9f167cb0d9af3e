"""What `parlour systems` prints."""

import textwrap
from collections.abc import Sequence

from service.cli.terminal import say
from service.domain.game import Json

_LINE = 100


def show_systems(systems: Sequence[Json]) -> None:
    width = max(len(system["id"]) for system in systems) + 2
    for system in systems:
        about = f"{system['description']} Bankroll ${system['bankroll']:,}."
        for index, line in enumerate(textwrap.wrap(about, _LINE - width)):
            say(f"{'' if index else system['id']:<{width}}{line}")
