"""Each built-in game's requests and answers, as `service.schemas.craps` and so on.

They are the `models.py` in the game's own folder. `make openapi` writes the stubs beside this file,
from which editors and type checkers learn that.
"""

import sys

from service.catalog import CATALOG

for _id in CATALOG:
    _game = _id.replace("-", "_")
    if _models := sys.modules.get(f"service.games.{_game}.models"):
        sys.modules[f"{__name__}.{_game}"] = globals()[_game] = _models
