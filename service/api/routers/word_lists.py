"""Hangman's word lists."""

from typing import Annotated

from fastapi import Path, Query, Response

from service.api.answers import location
from service.api.call import Call
from service.api.dependencies import CallerDep, ContextDep, Id
from service.api.describing import operation
from service.api.route import new_router
from service.domain.game import Json
from service.shapes.queries import UploadQuery
from service.shapes.word_lists import UploadedWordList, WordList, WordLists
from service.usecases import word_lists
from service.usecases.core.identity import admitted, visiting
from service.word_files.upload import MAX_BYTES

ListId = Annotated[Id, Path(description="The list's `id`.", examples=["animals"])]

_FILE = {
    "required": True,
    "description": "The file as it was saved: at most 16 MiB and 500,000 entries.",
    "content": {
        "text/plain": {"schema": {"type": "string"}, "example": "otter\nsea lion\n"},
        "application/octet-stream": {"schema": {"type": "string", "format": "binary"}},
    },
}

router = new_router("Word lists", "/v1/word-lists")


@router.get("", **operation("List the built-in lists", WordLists))
async def list_word_lists(context: ContextDep, caller: CallerDep) -> Json:
    """The built-in word lists. Uploaded lists are left out, so only someone who has a list's id can
    find it."""
    async with visiting(context, caller):
        return await word_lists.built_in_lists()


@router.post(
    "",
    **operation(
        "Upload a list",
        UploadedWordList,
        "forbidden",
        "body_too_large",
        status=201,
        requestBody=_FILE,
    ),
)
async def upload_word_list(
    context: ContextDep,
    caller: CallerDep,
    query: Annotated[UploadQuery, Query()],
    call: Call,
    response: Response,
) -> Json:
    """Send a text, CSV or JSON file, or a workbook, as the body: `curl --data-binary @words.csv`.

    It holds words, or words and their clues. Look at `preview` and `warnings` to see how it was
    read. If that is wrong, find the right columns and first row in `grid`, and upload the file
    again with them in the query. Entries that cannot be played are skipped, and reported by line.

    A file of three or more columns needs a heading such as `Word,Clue`, or else `word_column`.
    """
    async with admitted(context, caller):
        stored = await word_lists.upload(context, query, await call.content(MAX_BYTES))
    response.headers["Location"] = location(call, f"{router.prefix}/{stored['id']}")
    return stored


@router.get("/{id}", **operation("Get a list", WordList, "not_found"))
async def get_word_list(context: ContextDep, caller: CallerDep, id: ListId) -> Json:
    """A list's name and size. Its words are never shown."""
    async with visiting(context, caller):
        return await word_lists.get_list(context, id)


@router.delete("/{id}", **operation("Erase a list", None, "forbidden", "not_found", status=204))
async def erase_word_list(context: ContextDep, caller: CallerDep, id: ListId) -> None:
    """Send the upload's `key`, or the operator key, as the bearer token.

    A word that is in play can still be finished.
    """
    await word_lists.erase(context, caller, id)
