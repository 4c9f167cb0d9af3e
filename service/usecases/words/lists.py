"""Describing word lists."""

import asyncio

from service.domain.game import Json
from service.domain.refusal import Refusal
from service.domain.words.lists import BUILT_IN
from service.storage import word_lists
from service.usecases.core.context import Context
from service.usecases.core.stored_words import built_in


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
