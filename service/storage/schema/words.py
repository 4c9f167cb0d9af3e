"""Uploaded word lists."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    Table,
    Text,
)

from service.storage.schema.base import RowId, metadata, required

word_lists = Table(
    "word_lists",
    metadata,
    Column("pk", RowId, primary_key=True),
    required("id", Text),
    required("name", Text),
    required("count_by_length", Text),
    required("bytes", BigInteger),
    # False while its words are being written or erased.
    required("ready", Boolean),
    required("used_at", BigInteger),
    Column("language", Text),
    # Of the key that erases it.
    Column("key_hash", Text),
    Index("word_lists_by_id", "id", unique=True),
    sqlite_autoincrement=True,
)

words = Table(
    "words",
    metadata,
    Column("list_pk", BigInteger, ForeignKey("word_lists.pk"), primary_key=True),
    Column("position", Integer, primary_key=True),
    required("word", Text),
    Column("clue", Text),
    sqlite_with_rowid=False,
)
