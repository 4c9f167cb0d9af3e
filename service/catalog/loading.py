"""Finding the games to serve: Parlour's own, installed packages', and those that are named."""

import hashlib
import sys
import traceback
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache, partial
from importlib import import_module
from importlib.metadata import entry_points
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType

from service.catalog import CATALOG
from service.catalog.served import Catalog
from service.domain.refusal import listing
from service.kit.mistakes import GameError
from service.kit.spec import AnySpec, GameSpec

ENTRY_POINT_GROUP = "parlour.games"
_FROM_A_FILE = "parlour_game_"


def load_catalog(
    given: Iterable[AnySpec] = (), named: Iterable[str] = (), only: Collection[str] = ()
) -> Catalog:
    """`named` are files or modules. If `only` has any ids, all other games are left out."""
    sources: dict[str, str] = {}
    specs: dict[str, AnySpec] = {}
    for source, spec in _every_game(given, named):
        if specs.setdefault(spec.id, spec) is not spec:
            raise GameError(
                f"{source}: the id {spec.id} is taken by a game of {sources[spec.id]}. "
                "Give this one another id."
            )
        sources.setdefault(spec.id, source)
    if unknown := [id for id in only if id not in specs]:
        raise GameError(f"PARLOUR_GAMES: there is no game {unknown[0]}. Choose {listing(specs)}.")
    return Catalog(spec for id, spec in specs.items() if id in only or not only)


def load_module(name: str) -> ModuleType:
    """A file or a module of the user's. A mistake in it is told in one line."""
    try:
        return _import(name)
    except Exception as error:
        raise GameError(_explained(name, error)) from error


def modules_from_files() -> list[ModuleType]:
    """Those that no other process can import by their names."""
    return [module for name, module in list(sys.modules.items()) if name.startswith(_FROM_A_FILE)]


def _every_game(given: Iterable[AnySpec], named: Iterable[str]) -> Iterator[tuple[str, AnySpec]]:
    """Each with where it came from."""
    yield from (("Parlour's own", spec) for spec in CATALOG.values())
    yield from _installed()
    for name in named:
        yield name, _game_from(name, partial(_import, name))
    for spec in given:
        yield "`games`", _game_from("`games`", lambda: spec)  # noqa: B023


@cache
def _installed() -> list[tuple[str, AnySpec]]:
    points = sorted(entry_points(group=ENTRY_POINT_GROUP), key=lambda point: point.name)
    return [(point.value, _game_from(point.value, point.load)) for point in points]


def _game_from(source: str, load: Callable[[], object]) -> AnySpec:
    try:
        found = load()
    except Exception as error:
        raise GameError(_explained(source, error)) from error
    game = getattr(found, "GAME", None) if isinstance(found, ModuleType) else found
    if game is None:
        raise GameError(f"{source}: there is no GAME. Add one, such as GAME = betting_game(...).")
    if not isinstance(game, GameSpec):
        raise GameError(f"{source}: GAME must be what betting_game(...) or define_game(...) gives.")
    return game


def _import(name: str) -> ModuleType:
    if name.endswith(".py") or not all(part.isidentifier() for part in name.split(".")):
        return _import_file(Path(name).resolve())
    _allow_imports_from(Path.cwd())
    return import_module(name)


@cache
def _import_file(file: Path) -> ModuleType:
    # Not under the file's own name, which may be that of another module, such as `random`.
    name = f"{_FROM_A_FILE}{hashlib.sha256(bytes(file)).hexdigest()[:12]}"
    if not (file.is_file() and (found := spec_from_file_location(name, file)) and found.loader):
        raise GameError("there is no such Python file. Check its name, and the folder you are in.")
    _allow_imports_from(file.parent)
    module = sys.modules[name] = module_from_spec(found)
    found.loader.exec_module(module)
    return module


def _allow_imports_from(folder: Path) -> None:
    """Last, so that a file of the author's can never take the place of a library."""
    if str(folder) not in sys.path:
        sys.path.append(str(folder))


def _explained(source: str, error: Exception) -> str:
    """One line, with the last line of the author's own code that ran."""
    if isinstance(error, GameError):
        return f"{source}: {error}"
    if isinstance(error, SyntaxError):
        where = f"{_place(source, error.filename or source)}, line {error.lineno}"
        return f"{where}: Python cannot read this ({error.msg}). Correct that line."
    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if frame.name == "<module>"][-1:]
    where = f"{_place(source, own[0].filename)}, line {own[0].lineno}" if own else source
    said = " ".join(str(error).split()).rstrip(".")
    advice = "Correct that line." if own else "Check the name, or give the path of a .py file."
    return f"{where}: {type(error).__name__}: {said}. {advice}"


def _place(source: str, filename: str) -> str:
    return source if Path(source).resolve() == Path(filename).resolve() else f"{source}: {filename}"
