"""Logging. No line holds a token, a seed, a session id or anything else that a user sent."""

import json
import logging
import traceback
from datetime import UTC, datetime
from typing import Any

log = logging.getLogger("parlour")


def log_bug(where: str, error: BaseException) -> None:
    """The exception's type and stack, but not its message, which may quote a secret."""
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


def log_config(log_format: str) -> dict[str, Any]:
    """For `logging.config.dictConfig`, which uvicorn calls in each worker."""
    text = {"format": "%(asctime)s %(levelname)s %(message)s"}
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"line": {"()": JsonFormatter} if log_format == "json" else text},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "line"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {"parlour": {"level": "INFO"}, "uvicorn.error": {"level": "INFO"}},
    }
