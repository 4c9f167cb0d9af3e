"""The games that a command works with."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING

from service.cli.failure import Failure, load_settings

if TYPE_CHECKING:
    from service.catalog.served import Catalog


def chosen_games(added: Sequence[str] | None) -> "Catalog":
    """`added` joins `PARLOUR_EXTRA_GAMES`, where the server's worker processes find it too."""
    from service.catalog.loading import load_catalog

    for name in added or ():
        if "," in name:
            raise Failure(f"{name}: a game's path cannot have a comma in it. Rename it.")
        os.environ["PARLOUR_EXTRA_GAMES"] = f"{os.environ.get('PARLOUR_EXTRA_GAMES', '')},{name}"
    settings = load_settings()
    return load_catalog((), settings.extra_games, settings.games)
