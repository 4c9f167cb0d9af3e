"""Where `data/` and `migrations/` are: at the top of a checkout, or inside an installed wheel."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

WORDS = _ROOT / "data" / "words"
CLUES = _ROOT / "data" / "clues"
MIGRATIONS = _ROOT / "migrations"
WEB = _PACKAGE / "web"
