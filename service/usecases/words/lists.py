"""Word lists: describing them, and storing an upload."""

import asyncio
import secrets

from service.domain.game import Json
from service.domain.hangman.lists import BUILT_IN
from service.domain.hangman.upload import read_upload
from service.domain.refusal import Refusal
from service.storage import word_lists
from service.storage.bulk import CHUNK
from service.storage.database import Connection
from service.usecases.context import HOUR, Context
from service.usecases.words.sources import built_in

# Starting a process takes longer than reading a file of this size.
_QUICK_BYTES = 8 * 1024
# Roughly what a row costs beyond its text, so that the room that is set bounds the disk used.
_LIST_OVERHEAD, _WORD_OVERHEAD = 256, 12


async def built_in_lists() -> Json:
    return {"items": [await asyncio.to_thread(_built_in_view, id) for id in BUILT_IN]}


async def get_list(context: Context, id: str) -> Json:
    if id in BUILT_IN:
        return await asyncio.to_thread(_built_in_view, id)
    if found := await context.database.read(word_lists.find, id):
        return _upload_view(id, found.name, sum(found.count_by_length.values()))
    raise Refusal(
        "not_found",
        "There is no such word list. GET /v1/word-lists has the built-ins.",
        "There is no such word list.",
    )


async def upload(context: Context, name: str, content: bytes) -> Json:
    if len(content) <= _QUICK_BYTES:
        read = await asyncio.to_thread(read_upload, content)
    else:
        read = await context.upload_readers.run(read_upload, content)
    id, words = secrets.token_hex(16), read.words
    size = _LIST_OVERHEAD + len("".join(words).encode()) + _WORD_OVERHEAD * len(words)

    def begin(db: Connection) -> int:
        if word_lists.bytes_used(db) + size > context.settings.upload_bytes:
            raise Refusal(
                "unavailable",
                "There is no room for this list. Try a shorter one, or a built-in list.",
                retry_after=HOUR,
            )
        return word_lists.begin(db, id, name, read.count_by_length, size, context.now())

    pk = await context.database.write(begin)
    for first in range(0, len(words), CHUNK):
        await context.database.write(word_lists.add_words, pk, first, words[first : first + CHUNK])
    await context.database.write(word_lists.finish, pk)
    problems = [problem._asdict() for problem in read.problems]
    return _upload_view(id, name, len(words)) | {"skipped": read.skipped, "problems": problems}


def _built_in_view(id: str) -> Json:
    words, _, sha256 = built_in(id)
    about = {"id": id, "name": id.capitalize(), "description": BUILT_IN[id]}
    return about | {"size": len(words), "sha256": sha256}


def _upload_view(id: str, name: str, size: int) -> Json:
    return {
        "id": id,
        "name": name,
        "description": "An uploaded list.",
        "size": size,
        "sha256": None,
    }
