"""States and results as a system reads them: with their models' attributes, and read-only.

A craps state has dozens of models in it, and a system reads one or two fields. So each field is
checked by its model when it is first read, and equal fields are shared between all moves and runs.
"""

from collections.abc import Callable
from functools import cache, cached_property, lru_cache
from types import MappingProxyType, NoneType, UnionType
from typing import Annotated, Any, NoReturn, Union, get_args, get_origin

from pydantic import BaseModel, TypeAdapter
from pydantic_core import from_json, to_json

_MOST_FIELDS = 20_000


def _refuse_change(*_: object, **__: object) -> NoReturn:
    raise TypeError(
        "What a game shows cannot be changed. Work on a copy, such as `list(game.state.bets)`."
    )


class ShownList(list[Any]):
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse_change
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse_change

    def __reduce__(self) -> tuple[type[list[Any]], tuple[list[Any]]]:
        """A copy is an ordinary list."""
        return list, (list(self),)


class Shown:
    """Each model has a subclass of this, with a `_Field` for each of its fields."""

    _model: type[BaseModel]
    _data: dict[str, Any]

    __setattr__ = __delattr__ = _refuse_change

    def model_dump(self) -> dict[str, Any]:
        return {name: dumped(getattr(self, name)) for name in self._model.model_fields}

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Shown | BaseModel):
            return self.model_dump() == other.model_dump()
        return NotImplemented

    def __repr__(self) -> str:
        fields = (f"{name}={getattr(self, name)!r}" for name in self._model.model_fields)
        return f"{self._model.__name__}({', '.join(fields)})"


class _Kind:
    """The type of a field, or of the items of a list."""

    def __init__(self, annotation: Any, *constraints: object) -> None:
        annotated: Any = Annotated
        self._type = annotated[annotation, *constraints] if constraints else annotation
        is_plain_list = get_origin(self._type) is list
        self.of_items = _Kind(*get_args(annotation)) if is_plain_list else None

    @cached_property
    def adapter(self) -> TypeAdapter[Any]:
        return TypeAdapter(self._type)


class _Field:
    """Works out its value when it is first read. After that, the instance itself has it."""

    def __init__(self, model: type[BaseModel], name: str) -> None:
        self._name = name
        self._field = field = model.model_fields[name]
        self._key = field.alias or name
        self._kind = _Kind(field.annotation, *field.metadata)

    def __get__(self, shown: Shown, owner: object = None) -> Any:
        if self._key in shown._data:
            value = _checked(self._kind, to_json(shown._data[self._key]))
        elif self._field.is_required():
            # The result of a draw that was only watched has no bet.
            value = None
        else:
            value = _frozen(self._field.get_default(call_default_factory=True))
        vars(shown)[self._name] = value
        return value


def showing(model: type[BaseModel], field: str) -> Callable[[object], Any]:
    """What turns a game's view into the value of this field, such as a session's `state`."""
    annotation: Any = model.model_fields[field].annotation
    choices = get_args(annotation) if get_origin(annotation) in (Union, UnionType) else [annotation]
    only: Any
    only, *others = [each for each in choices if each is not NoneType] or [NoneType]
    is_one_model = not others and isinstance(only, type) and issubclass(only, BaseModel)
    whole = _Kind(annotation)

    def show(view: object) -> Any:
        if is_one_model and isinstance(view, dict):
            return _from_data(only, view)
        return None if view is None else _checked(whole, to_json(view))

    return show


@lru_cache(maxsize=_MOST_FIELDS)
def _checked(kind: _Kind, json: bytes) -> Any:
    if items := kind.of_items:
        # Lists that differ still have most of their items in common.
        return ShownList([_checked(items, to_json(each)) for each in from_json(json)])
    return _frozen(kind.adapter.validate_json(json, extra="ignore"))


@cache
def _class_for(model: type[BaseModel]) -> type[Shown]:
    fields = {name: _Field(model, name) for name in model.model_fields}
    return type(model.__name__, (Shown,), {"_model": model, **fields})


def _from_data(model: type[BaseModel], data: dict[str, Any]) -> Shown:
    shown = _class_for(model)()
    vars(shown)["_data"] = data
    return shown


def _frozen(value: Any) -> Any:
    if isinstance(value, BaseModel):
        shown = _class_for(type(value))()
        vars(shown).update({name: _frozen(each) for name, each in vars(value).items()})
        return shown
    if isinstance(value, list):
        return ShownList(map(_frozen, value))
    if isinstance(value, dict):
        return MappingProxyType({key: _frozen(each) for key, each in value.items()})
    return value


def dumped(value: Any) -> Any:
    if isinstance(value, Shown):
        return value.model_dump()
    if isinstance(value, list):
        return list(map(dumped, value))
    if isinstance(value, MappingProxyType):
        return {key: dumped(each) for key, each in value.items()}
    return value
