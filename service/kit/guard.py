"""Calling an author's rules so that their mistakes harm only the call that they are made in.

Whatever the rules raise becomes a `Mistake` that names their own line. Every session shares one
object of rules, so it may not change. A watchdog stops a call that goes on for too long.
"""

import ctypes
import sys
import sysconfig
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Iterator
from copy import deepcopy
from functools import cache, wraps
from inspect import getattr_static, isfunction
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn, TypeVar

from service.domain.chance import Chance
from service.domain.game import Game, Step
from service.domain.match import Match
from service.domain.mistakes import Mistake, place_of
from service.domain.refusal import Refusal

T = TypeVar("T")

MAX_SECONDS = 2
# The watchdog counts its own ticks, so a machine that was asleep blames no game for it.
_TICKS_A_SECOND = 10
_LAST_TICK = MAX_SECONDS * _TICKS_A_SECOND
_MAY_REFUSE = frozenset({"__init__", "action", "stake", "apply", "check_outcome", "within_limits"})
_GIVE_A_STEP = frozenset({"apply", "end", "hand_back", "abandon"})
PARLOUR = str(Path(__file__).parents[1])
_LIBRARIES = (sysconfig.get_path("stdlib"), "<")


def is_added(rules: type) -> bool:
    """Whether these rules have any code that is not Parlour's own."""
    return not rules.__module__.startswith("service.")


def guarded(rules: type[T], /, **options: object) -> T:
    """The rules, made with these options."""
    game = rules.__new__(rules)
    guard(rules.__init__)(game, **options)
    # The rules of a table may play through the rules of one player.
    for each in (game, *(part for part in vars(game).values() if isinstance(part, Game | Match))):
        containers = {k: v for k, v in vars(each).items() if type(v) in (list, dict, set)}
        vars(each)["_as_made"] = deepcopy(containers, _same_items(containers))
        kind: type = type(each)
        each.__class__ = _guarded_class(kind)
    return game


def guard(method: Callable[..., T]) -> Callable[..., T]:
    name = method.__name__

    @wraps(method)
    def call(owner: object, /, *args: object, **options: object) -> T:
        thread = threading.get_ident()
        if thread in _watchdog.calls:
            return method(owner, *args, **options)
        if _watchdog.endless and _key(method, owner, args) in _watchdog.endless:
            raise Mistake("this has been stopped before, so it is not run again.", place_of(method))
        try:
            _watchdog.enter(thread)
            try:
                given: Any = method(owner, *args, **options)
                result: Any = tuple(given) if isinstance(given, Iterator) else given
            finally:
                _watchdog.leave(thread)
        except _TooLong as error:
            _watchdog.leave(thread)
            _watchdog.endless.append(_key(method, owner, args))
            _blame(method, error, f"`{name}` was stopped after {MAX_SECONDS} seconds.")
        except Refusal as error:
            if name in _MAY_REFUSE:
                raise
            _blame(method, error, f"`{name}` raised a Refusal. Refuse a move in `stake`.")
        except (Exception, SystemExit) as error:
            if any(_is_storage(frame) for frame, _ in traceback.walk_tb(error.__traceback__)):
                raise
            what = (
                error.what if isinstance(error, Mistake) else f"it raised {type(error).__name__}."
            )
            _blame(method, error, what)
        finally:
            changed = _undo_changes(owner)
        if changed:
            raise Mistake(_shared(changed), place_of(method))
        if name in _GIVE_A_STEP and not isinstance(result, Step):
            raise Mistake(f"`{name}` must give a Step.", place_of(method))
        typed: T = result
        return typed

    return call


def is_stuck() -> bool:
    """Whether some rules have gone on although they were told to stop."""
    return any(ticks > _LAST_TICK + _TICKS_A_SECOND for ticks in list(_watchdog.calls.values()))


@cache
def _guarded_class(rules: type) -> type:
    ours = {name for base in rules.__mro__ if not is_added(base) for name in vars(base)}
    body: dict[str, object] = {
        name: guard(method)
        for name in ours
        if not name.startswith("_") and isfunction(method := getattr_static(rules, name, None))
    }
    body |= {"__setattr__": _refuse_to_change, "__delattr__": _refuse_to_change}
    return type(rules.__name__, (rules,), body | {"__module__": rules.__module__})


def _refuse_to_change(rules: object, name: str, value: object = None) -> NoReturn:
    raise Mistake(_shared(name), "")


def _shared(name: str) -> str:
    return f"it changes `self.{name}`, which all sessions share. Keep that in the state instead."


def _same_items(containers: dict[str, Any]) -> dict[int, object]:
    """For `deepcopy`: an object that is equal only to itself must not be copied."""
    found: dict[int, object] = {}
    waiting = list(containers.values())
    while waiting:
        if type(item := waiting.pop()) in (list, set, tuple):
            waiting += item
        elif type(item) is dict:
            waiting += (*item, *item.values())
        else:
            found[id(item)] = item
    return found


def _undo_changes(owner: object) -> str | None:
    """The name of a list, dictionary or set of the rules' that has been changed in place."""
    held, changed = getattr(owner, "__dict__", {}), None
    for name, original in held.get("_as_made", {}).items():
        if held[name] != original:
            held[name], changed = deepcopy(original, _same_items({name: original})), name
    return changed


def _key(method: object, owner: object, args: tuple[object, ...]) -> object:
    """The rules are pure, so a call that is equal to an endless one would be endless too."""
    return method, owner, [each.origin if isinstance(each, Chance) else each for each in args]


def _blame(method: Callable[..., object], error: BaseException, what: str) -> NoReturn:
    frames = traceback.extract_tb(error.__traceback__)
    own_file = place_of(method).rpartition(",")[0]
    theirs = [
        frame
        for frame in frames
        if not frame.filename.startswith(PARLOUR)
        and (frame.filename == own_file or not _is_library(frame.filename))
    ]
    place = f"{theirs[-1].filename}, line {theirs[-1].lineno}" if theirs else place_of(method)
    raise Mistake(what, place) from (None if isinstance(error, Mistake | _TooLong) else error)


def _is_library(filename: str) -> bool:
    return filename.startswith(_LIBRARIES) or "site-packages" in filename


def _is_storage(frame: FrameType) -> bool:
    """A `Chance` may read a script or a word from the database, which is not the game's doing."""
    return bool(frame.f_globals.get("__name__", "").startswith("service.storage"))


class _TooLong(BaseException):
    """Not an `Exception`, so that rules which catch those are stopped too."""


class _Watchdog:
    def __init__(self) -> None:
        # For each thread that is inside some rules, the ticks that it has been there.
        self.calls: dict[int, int] = {}
        self.endless: deque[object] = deque(maxlen=100)
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    def __reduce__(self) -> str:
        """A game that is sent to another process uses that process's own."""
        return "_watchdog"

    def enter(self, thread: int) -> None:
        if not (self._thread and self._thread.is_alive()):
            with self._lock:
                if not (self._thread and self._thread.is_alive()):
                    self._thread = threading.Thread(None, self._watch, "watchdog", daemon=True)
                    self._thread.start()
        self.calls[thread] = 0

    def leave(self, thread: int) -> None:
        """After this, no `_TooLong` can reach the thread."""
        with self._lock:
            if self.calls.pop(thread, 0) >= _LAST_TICK:
                _interrupt(thread, None)

    def _watch(self) -> NoReturn:
        while True:
            time.sleep(1 / _TICKS_A_SECOND)
            with self._lock:
                for thread in list(self.calls):
                    if not _is_in_storage(thread):
                        self.calls[thread] += 1
                        # Again at each tick, since the rules may have caught it.
                        if self.calls[thread] >= _LAST_TICK:
                            _interrupt(thread, ctypes.py_object(_TooLong))


def _is_in_storage(thread: int) -> bool:
    for frame, _ in traceback.walk_stack(sys._current_frames().get(thread)):
        if frame.f_globals is globals():
            break
        if _is_storage(frame):
            return True
    return False


def _interrupt(thread: int, error: object) -> None:
    ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(thread), error)


_watchdog = _Watchdog()
