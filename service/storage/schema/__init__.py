"""The database as it stands after the last migration. Times are seconds since 1970, in UTC."""

from service.storage.schema import accounts, boards, groups, sessions, tables, upkeep, words
from service.storage.schema.base import metadata

__all__ = ["accounts", "boards", "groups", "metadata", "sessions", "tables", "upkeep", "words"]
