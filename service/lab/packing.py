"""Copying a system: for a worker that may not be able to import it, or to play a run again."""

import inspect
import sys
from io import BytesIO
from pathlib import Path
from typing import Any, TypeVar

import cloudpickle

from service.catalog.loading import modules_from_files

T = TypeVar("T")


class CannotSpread(Exception):
    """The runs could not be played by other processes."""


class _Copier(cloudpickle.Pickler):
    def reducer_override(self, value: object) -> Any:
        """cloudpickle gives each class an id, by which a copy would overwrite its original."""
        reduced = super().reducer_override(value)  # type: ignore[no-untyped-call]
        if not isinstance(value, type) or reduced is NotImplemented or len(reduced) == 2:
            return reduced
        make, (*arguments, _, extra), *rest = reduced
        return make, (*arguments, None, extra), *rest


def packed(value: object, system: object) -> bytes:
    """The system's own module goes whole, with any variables that a notebook has set in it."""
    own = inspect.getmodule(getattr(system, "func", system))
    already = cloudpickle.list_registry_pickle_by_value()
    modules = {m for m in (*modules_from_files(), own) if m and m.__name__ not in already}
    for module in modules:
        cloudpickle.register_pickle_by_value(module)
    try:
        _Copier(file := BytesIO()).dump(value)  # type: ignore[no-untyped-call]
    except Exception as error:
        raise CannotSpread(
            f"The system uses something that cannot be sent to other processes ({error}). "
            "Make that inside the function, or ask for one worker."
        ) from None
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)
    return file.getvalue()


def twin_of(system: T) -> T:
    """A copy with variables of its own, or the system itself if it cannot be copied."""
    try:
        twin: T = cloudpickle.loads(packed(system, system))
    except Exception:
        return system
    return twin


def users_files() -> dict[str, int]:
    """When each file of the user's that has been imported was last changed."""
    libraries = sys.prefix, sys.base_prefix, str(Path(__file__).parents[1])
    modules = filter(inspect.ismodule, list(sys.modules.values()))
    # Asking a module for an attribute can make it load, so its dictionary is read directly.
    files = (object.__getattribute__(module, "__dict__").get("__file__") for module in modules)
    own = (Path(file) for file in files if file and not file.startswith(libraries))
    return {str(file): file.stat().st_mtime_ns for file in own if file.exists()}
