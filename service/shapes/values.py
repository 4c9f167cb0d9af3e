"""The bounded numbers and text that every schema is made of."""

import unicodedata
from typing import TYPE_CHECKING, Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    Tag,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
    create_model,
)
from pydantic_core import PydanticCustomError

from service.domain.chips import MAX_AMOUNT, Share
from service.domain.refusal import Reason, Value, invalid

MAX_BETS = 200


class _Described(BaseModel):
    """The docstring under a field is its description in the OpenAPI document."""

    def __init_subclass__(cls, has_source: bool = True, **config: Any) -> None:
        super().__init_subclass__(**config)
        # Searching in vain for the source of models that are made at run time, such as
        # `Page[Player]`, would add a third to the time that the server takes to start.
        cls.model_config["use_attribute_docstrings"] = has_source and "[" not in cls.__name__


class Body(_Described):
    model_config = ConfigDict(extra="forbid", strict=True, frozen=True)


class Answer(_Described):
    if TYPE_CHECKING:
        # With this, a type checker can tell when a game's `view` gives some other model.
        def _exactly(self, other: Self, /) -> Self: ...


def new_model(name: str, base: Any, about: str, **fields: Any) -> Any:
    """A subclass of `Body` or `Answer` that is made at run time."""
    no_source = {"has_source": False}
    return create_model(name, __base__=base, __doc__=about, __cls_kwargs__=no_source, **fields)


def examples(*bodies: dict[str, Any]) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": list(bodies)})


def PlaceIn(field: str, columns: int | None = None) -> Any:  # noqa: N802
    """For a move's field that is a position in a list of the view. The page lets it be clicked."""
    shape: dict[str, Any] = {"x-columns": columns} if columns else {}
    return Field(json_schema_extra={"x-place-in": field, **shape})


def ItemOf(field: str) -> Any:  # noqa: N802
    """For a move's field that is an item of a list in the view. The page lets it be clicked."""
    return Field(json_schema_extra={"x-item-of": field})


class Unfit(ValueError):
    """What a validator raises. Its arguments are those of `invalid`, but for the path."""

    def __init__(
        self, detail: str, reason: Reason, message: str | None = None, **values: Value
    ) -> None:
        super().__init__(detail)
        self.reason, self.message, self.values = reason, message or detail, values


def or_else(advice: str, message: str | None = None) -> WrapValidator:
    """One plain sentence in place of pydantic's complaint about each member of a union."""

    def validate(value: object, handler: ValidatorFunctionWrapHandler) -> object:
        try:
            return handler(value)
        except ValidationError as complaints:
            for each in complaints.errors():
                if each["type"] in ("greater_than_equal", "less_than_equal"):
                    raise PydanticCustomError(each["type"], advice, each["ctx"]) from None
            raise Unfit(advice, "not_a_choice", message) from None

    return WrapValidator(validate)


def as_enum(text: str) -> WithJsonSchema:
    """For one text in a union. Given a `const`, generated clients refuse the other members."""
    return WithJsonSchema({"type": "string", "enum": [text]})


def any_case(**other_names: str) -> BeforeValidator:
    """Read a name in any case, with spaces around it ignored."""

    def validate(value: object) -> object:
        if not isinstance(value, str):
            return value
        name = value.strip().lower()
        return other_names.get(name, name)

    return BeforeValidator(validate)


def _storable(text: str) -> str:
    if "\0" in text:
        raise Unfit("Leave out the NUL character.", "bad_text", "That text cannot be used.")
    return text


def is_printable(text: str) -> bool:
    """Unlike `str.isprintable`, this allows joiners, flags, and emoji newer than this Python."""
    return any(map(_is_visible, text)) and all(
        unicodedata.category(c) not in ("Cc", "Cf", "Cs", "Zl", "Zp")
        or c in "\u200c\u200d"
        or "\U000e0020" <= c <= "\U000e007f"
        for c in text
    )


def _is_visible(character: str) -> bool:
    name, category = unicodedata.name(character, ""), unicodedata.category(character)
    return category[0] not in "MZ" and category != "Cf" and not name.endswith(("FILLER", "BLANK"))


def _printable(text: str) -> str:
    if not is_printable(text):
        raise Unfit("Use printable characters, and not only spaces.", "bad_text")
    return text


MAX_NAME = 40

Amount = Annotated[int, Field(ge=1, le=MAX_AMOUNT)]
Name = Annotated[str, Field(min_length=1, max_length=MAX_NAME), AfterValidator(_printable)]
Line = Annotated[str, Field(min_length=1, max_length=200), AfterValidator(_printable)]
Seed = Annotated[str, Field(min_length=1, max_length=1000), AfterValidator(_storable)]
MAX_CLIENT_SEED = 64
ClientSeed = Annotated[str, Field(max_length=MAX_CLIENT_SEED), AfterValidator(_storable)]
Dice = Annotated[list[Annotated[int, Field(ge=1, le=6)]], Field(min_length=2, max_length=2)]
PlainPocket = Annotated[int, Field(ge=0, le=36)]
Pocket = Annotated[
    PlainPocket | Annotated[Literal["00"], as_enum("00")],
    or_else(
        'Send a whole number from 0 to 36, or the text "00" on the American wheel.',
        "Choose a number from 0 to 36, or 00 on the American wheel.",
    ),
]


def _form(value: object) -> str:
    """Anything but a share is judged as a number, so that its fault is a number's."""
    is_share = isinstance(value, str) and value.strip().lower() in ("all", "half")
    return "a share" if is_share else "a number"


Stake = Annotated[
    Annotated[Amount, Tag("a number")] | Annotated[Share, any_case(), Tag("a share")],
    Discriminator(_form),
]


def chips(stake: Stake) -> int:
    """A move's shares have become numbers before the rules see it, but a plan has no wallet."""
    if isinstance(stake, str):
        raise invalid(
            "/amount",
            f'Only a move takes "{stake}". Send a number.',
            "wrong_type",
            "Use a whole number.",
        )
    return stake
