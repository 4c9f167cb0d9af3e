"""Word lists: showing, uploading and erasing them."""

import asyncio
import secrets
from contextlib import suppress
from itertools import islice

from service.domain.game import Json
from service.domain.refusal import Refusal
from service.domain.words.lists import BUILT_IN
from service.shapes.queries import UploadQuery
from service.storage import accounts, word_lists
from service.storage.bulk import CHUNK
from service.storage.database import Connection
from service.usecases.core.callers import Caller
from service.usecases.core.context import HOUR, Context
from service.usecases.core.stored_words import built_in
from service.word_files.found import Hints, unreadable
from service.word_files.upload import Upload, read_upload
from service.word_files.workbook import is_workbook
from service.workers import within_memory


async def built_in_lists() -> Json:
    return {"items": [await asyncio.to_thread(_built_in_view, id) for id in BUILT_IN]}


async def get_list(context: Context, id: str) -> Json:
    if id in BUILT_IN:
        return await asyncio.to_thread(_built_in_view, id)
    found = await find_upload(context, id)
    return upload_view(id, found.name, found.count_by_length, found.language)


async def find_upload(context: Context, id: str) -> word_lists.WordList:
    if found := await context.database.read(word_lists.find, id):
        return found
    raise Refusal(
        "not_found",
        "There is no such word list. GET /v1/word-lists has the built-ins.",
        "There is no such word list.",
    )


def upload_view(id: str, name: str, count_by_length: dict[int, int], language: str | None) -> Json:
    return {
        "id": id,
        "name": name,
        "description": "An uploaded list.",
        "size": sum(count_by_length.values()),
        "sha256": None,
        "language": language,
    }


def _built_in_view(id: str) -> Json:
    words, _, sha256 = built_in(id)
    about = {"id": id, "name": id.capitalize(), "description": BUILT_IN[id]}
    return about | {"size": len(words), "sha256": sha256}


# Starting a process takes longer than reading a text of this size.
_QUICK_BYTES = 8 * 1024
# The reader's own limits should keep it well under this.
_MAX_MEMORY = 512 * 2**20
# Roughly what a row costs beyond its text, so that the room that is set bounds the disk used.
_LIST_OVERHEAD, _WORD_OVERHEAD = 256, 10

_HOW_TO_ERASE = "Send `Authorization: Bearer <key>`, with the upload's `key` or the operator key."
_NOT_YOURS = "Only whoever uploaded this list can erase it."


async def upload(context: Context, query: UploadQuery, content: bytes) -> Json:
    read = await _read(context, content, Hints(**query.model_dump(exclude={"name"})))
    id, key = secrets.token_hex(16), secrets.token_hex(32)
    await _store(context, id, key, query, read)
    return upload_view(id, query.name, read.count_by_length, query.language) | {
        "encoding": read.encoding,
        "columns": read.columns,
        **read.view._asdict(),
        "preview": [{"word": word, "clue": clue} for word, clue in read.preview],
        "warnings": [{"code": code, "message": text} for code, text in read.warnings.items()],
        "skipped": read.skipped,
        "problems": [{"line": each.line, "reason": each.reason} for each in read.problems],
        "key": key,
    }


async def erase(context: Context, caller: Caller, id: str) -> None:
    if caller.credential is None and not caller.is_operator:
        raise Refusal("unauthorized", _HOW_TO_ERASE, _NOT_YOURS)
    if id in BUILT_IN:
        raise Refusal("forbidden", "A built-in list cannot be erased.")
    found = await find_upload(context, id)
    if not caller.is_operator and caller.credential != found.key_hash:
        is_player = await context.database.read(accounts.find, str(caller.credential))
        raise Refusal("forbidden" if is_player else "unauthorized", _HOW_TO_ERASE, _NOT_YOURS)
    await context.database.write(word_lists.hide, found.pk)
    with suppress(Refusal):  # If the database fails meanwhile, a sweep will finish the job.
        await context.database.write_in_chunks(word_lists.purge, found.pk)


async def _read(context: Context, content: bytes, hints: Hints) -> Upload:
    if len(content) <= _QUICK_BYTES and not is_workbook(content):
        return await asyncio.to_thread(read_upload, content, hints)
    read = await context.upload_readers.run(within_memory, _MAX_MEMORY, read_upload, content, hints)
    if read is None:
        raise unreadable("The file takes too much memory to read. Send the words as text or CSV.")
    return read


async def _store(context: Context, id: str, key: str, query: UploadQuery, read: Upload) -> None:
    """In many small transactions, so that play goes on between them."""
    count = sum(read.count_by_length.values())
    size = _LIST_OVERHEAD + len(read.packed) + _WORD_OVERHEAD * count

    def begin(db: Connection) -> int:
        if word_lists.bytes_used(db) + size > context.settings.upload_bytes:
            raise Refusal(
                "unavailable",
                "There is no room for this list. Try a shorter one, or a built-in list.",
                retry_after=HOUR,
            )
        return word_lists.begin(
            db,
            id=id,
            name=query.name,
            language=query.language,
            key_hash=Caller.with_token(key.encode()).credential,
            count_by_length=read.count_by_length,
            size=size,
            now=context.now(),
        )

    pk, entries = await context.database.write(begin), read.entries()
    for first in range(0, count, CHUNK):
        await context.database.write(word_lists.add_words, pk, first, list(islice(entries, CHUNK)))
    await context.database.write(word_lists.finish, pk)
