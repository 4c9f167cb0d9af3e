"""Uploaded word lists. Each word is a row, so that a draw reads one word."""

import json
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, insert, or_, select, update

from service.storage.bulk import delete_chunk, inserting
from service.storage.schema import word_lists, words

_ROOM_LOCK = int.from_bytes(b"uploads")


class WordList(NamedTuple):
    pk: int
    id: str
    name: str
    count_by_length: dict[int, int]
    language: str | None
    key_hash: str | None


class _Word(NamedTuple):
    list_pk: int
    position: int
    word: str
    clue: str | None


_add_words = inserting(_Word, words, *_Word._fields)


def bytes_used(db: Connection) -> int:
    """Holds back other nodes' uploads until this transaction ends."""
    if db.dialect.name == "postgresql":
        db.execute(select(func.pg_advisory_xact_lock(_ROOM_LOCK)))
    return int(db.scalar(select(func.sum(word_lists.c.bytes))) or 0)


def begin(
    db: Connection,
    *,
    id: str,
    name: str,
    language: str | None,
    key_hash: str | None,
    count_by_length: Mapping[int, int],
    size: int,
    now: int,
) -> int:
    """Add a list that cannot be found until `finish`, and give its pk."""
    statement = insert(word_lists).values(
        id=id,
        name=name,
        language=language,
        key_hash=key_hash,
        count_by_length=json.dumps(count_by_length),
        bytes=size,
        ready=False,
        used_at=now,
    )
    db.execute(statement)
    pk: int = db.execute(select(word_lists.c.pk).where(word_lists.c.id == id)).scalar_one()
    return pk


def add_words(db: Connection, pk: int, first: int, chunk: Sequence[tuple[str, str | None]]) -> None:
    _add_words(db, [_Word(pk, position, *entry) for position, entry in enumerate(chunk, first)])


def finish(db: Connection, pk: int) -> None:
    db.execute(update(word_lists).where(word_lists.c.pk == pk).values(ready=True))


def find(db: Connection, id: str) -> WordList | None:
    found = select(*word_lists.c[WordList._fields]).where(word_lists.c.id == id, word_lists.c.ready)
    if (row := db.execute(found).first()) is None:
        return None
    counts = {int(length): count for length, count in json.loads(row.count_by_length).items()}
    return WordList(row.pk, row.id, row.name, counts, row.language, row.key_hash)


def entry_at(db: Connection, pk: int, position: int) -> tuple[str, str | None] | None:
    """A word and its clue."""
    at = words.c.list_pk == pk, words.c.position == position
    row = db.execute(select(words.c.word, words.c.clue).where(*at)).first()
    return None if row is None else (row.word, row.clue)


def mark_used(db: Connection, pk: int, now: int) -> None:
    db.execute(update(word_lists).where(word_lists.c.pk == pk).values(used_at=now))


def _stale(unused_since: int, unfinished_since: int) -> ColumnElement[bool]:
    """A list that is unused, or that a crash left half done."""
    return or_(
        word_lists.c.used_at < unused_since,
        ~word_lists.c.ready & (word_lists.c.used_at < unfinished_since),
    )


def any_stale(db: Connection, unused_since: int, unfinished_since: int) -> bool:
    found = select(word_lists.c.pk).where(_stale(unused_since, unfinished_since))
    return db.scalar(found.limit(1)) is not None


def retire_one(db: Connection, unused_since: int, unfinished_since: int) -> int | None:
    """Hide a stale list, and give its pk."""
    stale = _stale(unused_since, unfinished_since)
    pk: int | None = db.scalar(select(word_lists.c.pk).where(stale).limit(1).with_for_update())
    if pk is not None:
        hide(db, pk)
    return pk


def hide(db: Connection, pk: int) -> None:
    """From now on it cannot be found, and a sweep will purge it if nobody else does."""
    db.execute(update(word_lists).where(word_lists.c.pk == pk).values(ready=False, used_at=0))


def purge(db: Connection, pk: int) -> bool:
    """Delete more of a hidden list. True once it is all gone."""
    db.execute(select(word_lists.c.pk).where(word_lists.c.pk == pk).with_for_update()).all()
    return delete_chunk(db, words, words.c.list_pk == pk) and delete_chunk(
        db, word_lists, word_lists.c.pk == pk
    )
