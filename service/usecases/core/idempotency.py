"""Idempotency: a repeat of a keyed request gets the first answer again."""

import hashlib
from collections.abc import Callable, Iterable

from msgspec import Struct

from service.domain.refusal import Refusal
from service.storage import keys
from service.storage.database import Connection
from service.storage.keys import Owner
from service.storage.records import KeptAnswer


class Key(Struct):
    value: bytes
    # Of the path and the body's JSON value.
    fingerprint: bytes

    def also_for(self, more: str) -> "Key":
        """The key of a request that has more to it than its path and body."""
        digest = hashlib.blake2b(self.fingerprint + more.encode(), digest_size=16).digest()
        return Key(self.value, digest)

    def for_opening(self, game: str) -> "Key":
        """A program may send one key with both an opening and its first move."""
        # No header can hold a line break.
        return Key(b"%b\n%b" % (game.encode(), self.value), self.fingerprint)

    def for_user_token(self) -> "Key":
        """Apart from the operator's keys for that user, which the bearer must not use up."""
        return Key(b"\r" + self.value, self.fingerprint)


class Reply(Struct):
    json: bytes
    replayed: bool = False


class IdempotencyKeys:
    """The answers kept under keys whose owners are locked. Those `expected` are read together."""

    def __init__(self, db: Connection, now: int, expected: Iterable[tuple[Owner, Key]]) -> None:
        self._db = db
        self._now = now
        self._kept: dict[bytes, KeptAnswer | None] = {}
        self._new: list[KeptAnswer] = []
        self._read([keys.slot(owner, key.value) for owner, key in expected])

    def once(self, owner: Owner, key: Key, work: Callable[[], bytes]) -> Reply:
        slot = keys.slot(owner, key.value)
        if slot not in self._kept:
            self._read([slot])
        if (kept := self._kept[slot]) is None:
            kept = self._kept[slot] = KeptAnswer(slot, key.fingerprint, work(), self._now)
            self._new.append(kept)
            return Reply(kept.answer)
        if kept.fingerprint != key.fingerprint:
            raise Refusal(
                "idempotency_key_reused",
                "This Idempotency-Key was sent with another path or body. Use a new key.",
                "That was mistaken for an earlier request. Please try again.",
            )
        return Reply(kept.answer, replayed=True)

    def flush(self) -> None:
        keys.add(self._db, self._new)

    def _read(self, slots: list[bytes]) -> None:
        self._kept |= dict.fromkeys(slots)
        self._kept |= {kept.slot: kept for kept in keys.kept(self._db, slots)}
