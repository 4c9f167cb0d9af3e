"""Logging. No line holds a token, a seed, a session id or anything else that a user sent."""

import json
import logging
import traceback
from datetime import UTC, datetime
from typing import Any

from service.domain.mistakes import Mistake

log = logging.getLogger("parlour")
# At DEBUG, a game's own errors are logged with their messages. Only its own level counts.
_authors = logging.getLogger("parlour.authors")


def show_games_errors() -> None:
    _authors.setLevel(logging.DEBUG)


def log_bug(where: str, error: BaseException) -> None:
    """The exception's type and stack, but not its message, which may quote a secret."""
    if isinstance(error, Mistake):
        cause = error.__cause__
        said = (
            f" It said: {str(cause)[:2000]!r}" if cause and _authors.level == logging.DEBUG else ""
        )
        log.error("%s met a mistake in a game, at %s%s", where, error, said)
        return
    stack = "".join(traceback.format_tb(error.__traceback__)).rstrip()
    log.error("%s raised %s:\n%s", where, type(error).__name__, stack)


class JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "logger": record.name,
            "message": super().format(record),
        }
        return json.dumps(line | getattr(record, "fields", {}))


def log_config(log_format: str, is_local: bool = False) -> dict[str, Any]:
    """For `logging.config.dictConfig`, which uvicorn calls in each worker.

    `is_local` says that the server listens only on loopback, as it does for a game's author.
    """
    text = {"format": "%(asctime)s %(levelname)s %(message)s"}
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"line": {"()": JsonFormatter} if log_format == "json" else text},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {
            "parlour": {"level": "INFO"},
            _authors.name: {"level": "DEBUG" if is_local else "INFO"},
            "uvicorn.error": {"level": "INFO"},
        },
    }
