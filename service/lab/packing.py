"""A plan as bytes, for a worker that may not be able to import its function or its game."""

import inspect
from types import ModuleType

import cloudpickle

from service.catalog.loading import modules_from_files
from service.lab.functions import FunctionPlan
from service.lab.plans import AnyPlan


class CannotSpread(Exception):
    """The runs could not be played by other processes."""


def packed(plan: AnyPlan) -> bytes:
    already = cloudpickle.list_registry_pickle_by_value()
    modules = {module for module in _sent_whole(plan) if module.__name__ not in already}
    for module in modules:
        cloudpickle.register_pickle_by_value(module)
    try:
        return bytes(cloudpickle.dumps(plan))
    except Exception as error:
        raise CannotSpread(
            f"The system uses something that cannot be sent to other processes ({error}). "
            "Make that inside the function, or ask for one worker."
        ) from None
    finally:
        for module in modules:
            cloudpickle.unregister_pickle_by_value(module)


def unpacked(plan: bytes) -> AnyPlan:
    loaded: AnyPlan = cloudpickle.loads(plan)
    return loaded


def _sent_whole(plan: AnyPlan) -> list[ModuleType]:
    """Workers are kept for the next simulation, and would not see a system's module reloaded."""
    system = plan.system if isinstance(plan, FunctionPlan) else None
    own = inspect.getmodule(getattr(system, "func", system))
    return [*modules_from_files(), *filter(None, [own])]
