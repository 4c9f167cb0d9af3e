"""Every setting. Each is read from the environment as `PARLOUR_<NAME>`."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal

import limits
from pydantic import AnyUrl, Field, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from service.domain.chips import MAX_AMOUNT

_PREFIX = "PARLOUR_"
_CENTURY_DAYS = 36_500
# A QR code of a longer one would be too fine to scan.
_LONGEST_URL = 500


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX,
        env_ignore_empty=True,
        frozen=True,
        hide_input_in_errors=True,
        use_attribute_docstrings=True,
    )

    database_url: str = Field(default="sqlite:///parlour.db", repr=False)
    """A SQLite file or a PostgreSQL database. `sqlite://` is a throwaway one."""
    operator_key: SecretStr | None = None
    """Lets a bot act for its users."""
    public: bool = True
    """Whether anyone may play as a guest, sign up, upload and simulate."""
    rate_limit: str = "6000/minute"
    """For each IPv4 address or IPv6 /64 in each process, or `off`."""
    cors_origins: Annotated[list[str], NoDecode] = ["*"]
    """The origins whose pages may call the API, separated by commas."""
    frame_origins: Annotated[list[str], NoDecode] = []
    """The other origins whose pages may put the play page in a frame, separated by commas."""
    theme: Path | None = None
    """A style sheet for the play page, which comes after its own."""
    root_path: str = ""
    """The path prefix behind a proxy."""
    public_url: str | None = None
    """The address at which people open the play page. A table's `url` starts with it."""

    games: Annotated[list[str], NoDecode] = []
    """The ids of the only games to serve, separated by commas. If empty, all are served."""
    extra_games: Annotated[list[str], NoDecode] = []
    """Files or modules that each have a `GAME` to add, separated by commas."""

    starting_chips: int = Field(default=1000, ge=0, le=MAX_AMOUNT)
    """A new player's balance."""
    bonus_chips: int = Field(default=100, ge=1, le=MAX_AMOUNT)
    """What a bonus pays."""
    bonus_hours: float = Field(default=24, ge=0, le=_CENTURY_DAYS * 24)
    """The time between bonuses."""

    idle_days: float = Field(default=30, gt=0, le=_CENTURY_DAYS)
    """After this long with no move, a guest's session is erased and a player's ends."""
    word_list_days: float = Field(default=400, gt=0, le=_CENTURY_DAYS)
    """After this long with no draw, an uploaded list is erased."""
    upload_bytes: int = Field(default=2**30, ge=0)
    """The room for all uploaded lists together."""
    sweep_seconds: float = Field(default=600, gt=0, le=86_400)
    """The time between looks for what has expired."""

    write_queue: int = Field(default=4096, ge=1)
    """How many writes may wait before the next gets 503."""
    simulation_workers: int = Field(default=1, ge=1, le=64)
    """How many simulations run at once. Four times as many may wait."""
    watchers: int = Field(default=10_000, ge=1)
    """How many streams and long polls a process keeps open."""
    watchers_per_address: int = Field(default=500, ge=1)
    """How many of those one address may have, unless it is exempt from the rate limit."""

    log_format: Literal["text", "json"] = "text"
    """How log lines are written."""
    access_log: bool = False
    """Whether every request is logged."""

    @field_validator("operator_key")
    @classmethod
    def _fits_a_header(cls, key: SecretStr | None) -> SecretStr | None:
        if key is not None and not re.fullmatch(r"[!-~][ -~]{14,}[!-~]", key.get_secret_value()):
            raise ValueError("Use at least 16 characters, all printable ASCII.")
        return key

    @field_validator("rate_limit")
    @classmethod
    def _is_a_rate(cls, rate: str) -> str:
        if rate.lower() == "off":
            return "off"
        try:
            (limit,) = limits.parse_many(rate)
        except ValueError:
            limit = None
        if limit is None or limit.amount < 1:
            raise ValueError("Write one rate, such as 6000/minute, or off.")
        return rate

    @field_validator("cors_origins", "frame_origins", "games", "extra_games", mode="before")
    @classmethod
    def _split_at_commas(cls, given: str | list[str]) -> list[str]:
        listed = given.split(",") if isinstance(given, str) else given
        return [item for each in listed if (item := str(each).strip())]

    @field_validator("cors_origins")
    @classmethod
    def _are_origins(cls, origins: list[str]) -> list[str]:
        return list(map(_as_browsers_send, origins))

    @field_validator("frame_origins")
    @classmethod
    def _are_sites(cls, origins: list[str]) -> list[str]:
        """They are written into a content security policy, which takes only plain host names."""
        with suppress(ValueError):
            sites = list(map(_as_browsers_send, origins))
            if all(re.fullmatch(r"https?://[a-z0-9.-]+(:\d+)?", site) for site in sites):
                return sites
        raise ValueError(
            "Name each site, such as https://example.org, with commas between. "
            "An origin has no path or wildcard."
        )

    @field_validator("theme")
    @classmethod
    def _is_a_style_sheet(cls, file: Path | None) -> Path | None:
        if file is not None and not (file.suffix == ".css" and file.is_file()):
            raise ValueError("Give the path of a .css file on this machine.")
        return file and file.absolute()

    @field_validator("root_path")
    @classmethod
    def _is_a_prefix(cls, path: str) -> str:
        if not re.fullmatch(r"(/[\w.~-]+)*/?", path, re.ASCII):
            raise ValueError("Write a path that starts with a slash, such as /parlour.")
        return path.removesuffix("/")

    @field_validator("public_url")
    @classmethod
    def _is_an_address(cls, url: str | None) -> str | None:
        if url is None:
            return None
        if re.fullmatch(r"(?i)https?://[^/\\\s?#@]+(/[^\\\s?#]*)?", url.strip()):
            with suppress(ValidationError):
                if len(address := str(AnyUrl(url)).rstrip("/")) <= _LONGEST_URL:
                    return address
        raise ValueError(
            "Write an address such as https://example.org/parlour, with no query or password, "
            f"in at most {_LONGEST_URL} characters."
        )


def misspelt_variables() -> Iterator[tuple[str, str]]:
    """Each variable that is nearly a setting, and that setting. Others may be a client's own."""
    known = [name.upper() for name in Settings.model_fields]
    for variable in os.environ:
        before, _, name = variable.upper().partition(_PREFIX)
        if not before and name not in known:
            for meant in get_close_matches(name, known, n=1, cutoff=0.75):
                yield variable, _PREFIX + meant


def _as_browsers_send(origin: str) -> str:
    """In lower case and ASCII, with no default port. Nothing else would ever match."""
    if origin in ("*", "null"):
        return origin
    if re.fullmatch(r"[\w+.-]+://[^/\\\s*?#@]+/?", origin):
        with suppress(ValidationError):
            return str(AnyUrl(origin)).removesuffix("/")
    raise ValueError(
        "Write *, or origins such as https://example.org, with commas between. "
        "An origin has no path or wildcard."
    )
