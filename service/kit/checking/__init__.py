"""`check_game`: play a game at random, and name the first rule of the kit that it breaks."""

import os
import runpy
import subprocess
import sys
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from pickle import loads

import cloudpickle
from pydantic_core import to_json

from service.domain.chance import Chance as Chance
from service.domain.chance import SeededChance as SeededChance
from service.domain.game import Json as Json
from service.domain.game import Step as Step
from service.domain.mistakes import Mistake
from service.domain.mistakes import check_chips as check_chips
from service.domain.refusal import Refusal as Refusal
from service.domain.refusal import listing as listing
from service.domain.together import TableGame as TableGame
from service.kit import guard as guard
from service.kit.checking.matches import MatchWalk
from service.kit.checking.solo import Bodies, SoloWalk
from service.kit.mistakes import GameError, raised
from service.kit.mistakes import brief as brief
from service.kit.spec import AnySpec

# Each orders sets of strings in its own way.
_HASH_SEEDS = ("1", "2", "3")
_MOVES_REPLAYED = 200
_REPLAYING = "PARLOUR_IS_REPLAYING_A_CHECK"


def check_game(
    game: AnySpec,
    *,
    moves: int = 1000,
    options: Mapping[str, object] | None = None,
    bodies: Bodies | None = None,
    seed: int = 0,
) -> None:
    """Raises `GameError` if the game breaks a rule. Call it from a test.

    Each move's body is made up from its model. If legal bodies are hard to guess, give `bodies`.
    A match is played to its end at least once with each number of sides.
    """
    if _REPLAYING in os.environ:
        return  # The game's own file calls this, and is being run again only for its game.
    chosen, walks = to_json(options or {}).decode(), []
    for together in (False, True) if game.together else (False,):
        walks.append(walk := _walk(game, chosen, together, seed, bodies))
        try:
            walk.play(moves)
        except Exception as error:
            said = f"it raises {raised(error)}."
            if isinstance(error, GameError) or (isinstance(error, Mistake) and not error.__cause__):
                said = getattr(error, "what", str(error))
            raise GameError(f"{game.id}, {walk.where}: {said}") from error
    if not game.is_built_in:
        _check_in_other_processes(game, chosen, seed, walks[0])


def _walk(
    game: AnySpec, options: str, together: bool, seed: int, bodies: Bodies | None = None
) -> SoloWalk | MatchWalk:
    if game.is_match:
        return MatchWalk(game, options, seed)
    return SoloWalk(game, options, together, seed, bodies)


def _check_in_other_processes(
    game: AnySpec, options: str, seed: int, walk: SoloWalk | MatchWalk
) -> None:
    """`parlour verify` loads the game again, and so does a server when it restarts."""
    # Only from its file is a game made anew, with whatever that file works out as it is run.
    modules = (each for each in list(sys.modules.values()) if _file_of(each) == game.file)
    names = [name for each in modules for name, value in vars(each).items() if value is game]
    source = (game.file, names[0]) if names else game
    job = cloudpickle.dumps((source, options, seed, walk.moves[:_MOVES_REPLAYED]))
    program = f"import sys; sys.path[:] = {sys.path!r}; from {__name__} import _replay; _replay()"

    def replay(hash_seed: str) -> subprocess.CompletedProcess[bytes]:
        environment = os.environ | {"PYTHONHASHSEED": hash_seed, _REPLAYING: "1"}
        command = [sys.executable, "-c", program]
        return subprocess.run(command, input=job, env=environment, capture_output=True)

    with ThreadPoolExecutor() as threads:
        for done in threads.map(replay, _HASH_SEEDS):
            if (shown := done.stdout.splitlines()) == walk.shown[:_MOVES_REPLAYED]:
                continue
            if not shown:
                said = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
                raise GameError(f"{game.id}: another process cannot start it ({said}).")
            raise GameError(
                f"{game.id}: the same seed plays differently in another process, so it cannot be "
                "verified. Look for a set that is turned into a list, whose order changes, and "
                "use sorted(...) on it. Use no `random` or clock, even at the top of the file."
            )


def _file_of(module: object) -> object:
    return getattr(module, "__dict__", {}).get("__file__")


def _replay() -> None:
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    source, options, seed, moves = loads(sys.stdin.buffer.read())
    game = runpy.run_path(source[0])[source[1]] if isinstance(source, tuple) else source
    for shown in _walk(game, options, False, seed).replay(moves):
        answers.write(shown + b"\n")
        answers.flush()
