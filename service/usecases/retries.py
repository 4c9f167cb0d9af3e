"""Idempotency: a repeat of a keyed request gets the first answer again."""

from collections.abc import Iterable
from typing import NamedTuple

from service.domain.refusal import Refusal
from service.storage import keys
from service.storage.records import Account, KeptAnswer
from service.usecases.books import Books


class Key(NamedTuple):
    value: bytes
    # Of the path and the body's JSON value.
    fingerprint: bytes


class Reply(NamedTuple):
    json: bytes
    replayed: bool = False


class Retries:
    """The answers kept under some keys. Their accounts must be locked."""

    def __init__(self, books: Books, asked: Iterable[tuple[Account, Key | None]]) -> None:
        self._books = books
        slots = [keys.slot(account.id, key.value) for account, key in asked if key]
        self._kept = {kept.slot: kept for kept in keys.kept(books.db, slots)}

    def replay(self, account: Account, key: Key | None) -> Reply | None:
        if key is None or (kept := self._kept.get(keys.slot(account.id, key.value))) is None:
            return None
        if kept.fingerprint != key.fingerprint:
            raise Refusal(
                "idempotency_key_reused",
                "This Idempotency-Key was sent with another path or body. Use a new key.",
            )
        return Reply(kept.answer, replayed=True)

    def keep(self, account: Account, key: Key | None, answer: bytes) -> Reply:
        if key:
            slot = keys.slot(account.id, key.value)
            kept = self._kept[slot] = KeptAnswer(slot, key.fingerprint, answer, self._books.now)
            self._books.answers.append(kept)
        return Reply(answer)
