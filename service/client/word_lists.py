"""The client's methods for hangman's word lists."""

from typing import Literal
from urllib.parse import quote

from service.client.connection import Connection, read
from service.schemas.word_lists import UploadedWordList, WordList, WordLists


class WordListCalls:
    connection: Connection

    def word_lists(self) -> list[WordList]:
        return read(WordLists, self.connection.get("/v1/word-lists")).items

    def word_list(self, id: str) -> WordList:
        return read(WordList, self.connection.get(_path(id)))

    def upload(
        self,
        content: bytes | str,
        name: str | None = None,
        *,
        language: str | None = None,
        columns: Literal["words", "clues"] | None = None,
        encoding: str | None = None,
        word_column: int | None = None,
        clue_column: int | None = None,
        first_row: int | None = None,
        separator: str | None = None,
        sheet: int | None = None,
    ) -> UploadedWordList:
        """`content` is a file's bytes, or text, which needs no `encoding`.

        Columns, rows and sheets count from 1, as the answer's `grid` and `sheets` show them.
        """
        if isinstance(content, str):
            content, encoding = content.encode(), "utf-8"
        query = {
            "name": name,
            "language": language,
            "columns": columns,
            "encoding": encoding,
            "word_column": word_column,
            "clue_column": clue_column,
            "first_row": first_row,
            "separator": separator,
            "sheet": sheet,
        }
        answer = self.connection.send("POST", "/v1/word-lists", content, query)
        return read(UploadedWordList, answer)

    def erase_word_list(self, id: str, key: str | None = None) -> None:
        """`key` is the upload's. The operator's client needs none."""
        connection = self.connection if key is None else self.connection.bearing(key)
        connection.send("DELETE", _path(id))


def _path(id: str) -> str:
    return f"/v1/word-lists/{quote(id, safe='')}"
