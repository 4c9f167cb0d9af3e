"""The words that a draw chooses from, wherever their list is kept."""

import hashlib
from bisect import bisect_right
from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import Any, NamedTuple

from service.bundled import CLUES, WORDS
from service.domain.chance import CluedWords, Pool
from service.domain.refusal import Refusal, invalid, listing
from service.domain.words.letters import MAX_ENTRY, length_of
from service.domain.words.lists import BUILT_IN, positions
from service.storage import word_lists
from service.storage.database import Connection


class BuiltInList(NamedTuple):
    words: tuple[str, ...]
    count_by_length: dict[int, int]
    sha256: str


class Stretch(CluedWords):
    """Part of a list. Only the words that are drawn are read."""

    def __init__(self, where: range, entry_at: Callable[[int], tuple[str, str | None]]) -> None:
        self._where = where
        self._entry_at = cache(entry_at)

    def __len__(self) -> int:
        return len(self._where)

    def __getitem__(self, index: Any) -> Any:
        word, _ = self._entry_at(self._where[index])
        return word

    def clue_at(self, index: int) -> str | None:
        _, clue = self._entry_at(self._where[index])
        return clue


@cache
def built_in(id: str) -> BuiltInList:
    content = (WORDS / f"{id}.txt").read_bytes()
    words = tuple(content.decode().splitlines())
    ends = [bisect_right(words, length, key=length_of) for length in range(MAX_ENTRY + 1)]
    counts = {length: b - a for length, (a, b) in enumerate(pairwise(ends), 1) if b > a}
    return BuiltInList(words, counts, hashlib.sha256(content).hexdigest())


@cache
def _built_in_clues(id: str) -> dict[str, str]:
    file = CLUES / f"{id}.tsv"
    lines = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    return dict(line.split("\t") for line in lines)


def built_in_words(pool: Pool) -> Stretch:
    words, count_by_length, _ = built_in(pool.word_list)
    clues = _built_in_clues(pool.word_list)
    return Stretch(positions(pool, count_by_length), lambda at: (words[at], clues.get(words[at])))


class StoredWords:
    """Built-in and uploaded lists, for the length of one transaction."""

    def __init__(self, db: Connection) -> None:
        self._db = db
        self._drawn_from: set[int] = set()

    def __call__(self, pool: Pool) -> Stretch:
        if pool.word_list in BUILT_IN:
            return built_in_words(pool)
        upload = word_lists.find(self._db, pool.word_list)
        if upload is None:
            raise _no_such_list()

        def entry_at(position: int) -> tuple[str, str | None]:
            if (entry := word_lists.entry_at(self._db, upload.pk, position)) is None:
                raise _no_such_list()
            self._drawn_from.add(upload.pk)
            return entry

        return Stretch(positions(pool, upload.count_by_length), entry_at)

    def language_of(self, id: str) -> str | None:
        upload = None if id in BUILT_IN else word_lists.find(self._db, id)
        return upload.language if upload else None

    def mark_used(self, now: int) -> None:
        # Last and in order, so that these locks cannot deadlock.
        for pk in sorted(self._drawn_from):
            word_lists.mark_used(self._db, pk, now)


def _no_such_list() -> Refusal:
    return invalid(
        "/options/word_list",
        f"There is no such word list. Use the id of an upload, or {listing(BUILT_IN)}.",
        "not_found",
        "There is no such word list. It may have been erased.",
    )
