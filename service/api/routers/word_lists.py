"""Hangman's word lists."""

from typing import Annotated

from fastapi import APIRouter, Path, Query, Response

from service.api.answers import created, ok
from service.api.call import Call
from service.api.describing import operation
from service.api.route import Route
from service.domain.hangman.upload import MAX_BYTES
from service.schemas.queries import UploadQuery
from service.schemas.word_lists import UploadedWordList, WordList, WordLists
from service.usecases import word_lists
from service.usecases.callers import identify

ListId = Annotated[str, Path(description="The list's `id`.", examples=["animals"])]

_TEXT_FILE = {
    "required": True,
    "description": "The file as it was saved: at most 4 MiB and 200,000 entries.",
    "content": {
        "text/plain": {"schema": {"type": "string"}, "example": "otter\nsea lion\n"},
        "application/octet-stream": {"schema": {"type": "string", "format": "binary"}},
    },
}

router = APIRouter(route_class=Route, prefix="/v1/word-lists", tags=["Word lists"])


@router.get("", **operation("List the built-in lists", WordLists))
async def list_word_lists(call: Call) -> Response:
    """Uploads are not listed: only whoever has the id of one can find it."""
    await identify(call.house, call.caller)
    return ok(await word_lists.built_in_lists())


@router.post(
    "",
    **operation(
        "Upload a list",
        UploadedWordList,
        "forbidden",
        "body_too_large",
        status=201,
        requestBody=_TEXT_FILE,
    ),
)
async def upload_word_list(call: Call, query: Annotated[UploadQuery, Query()]) -> Response:
    """Send a text or CSV file itself as the body: `curl --data-binary @words.txt`.

    Entries that cannot be played are skipped, and reported by line.
    """
    content = await call.content(MAX_BYTES)
    stored = await word_lists.upload(call.house, call.caller, query.name, content)
    return created(call, f"{router.prefix}/{stored['id']}", stored)


@router.get("/{id}", **operation("Get a list", WordList, "not_found"))
async def get_word_list(call: Call, id: ListId) -> Response:
    """Its name and size, but never its words."""
    await identify(call.house, call.caller)
    return ok(await word_lists.get_list(call.house, id))
