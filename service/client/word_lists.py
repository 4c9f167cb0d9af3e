"""The client's methods for hangman's word lists."""

from urllib.parse import quote

from service.client.connection import Connection, read
from service.schemas.word_lists import UploadedWordList, WordList, WordLists


class WordListCalls:
    connection: Connection

    def word_lists(self) -> list[WordList]:
        return read(WordLists, self.connection.get("/v1/word-lists")).items

    def word_list(self, id: str) -> WordList:
        return read(WordList, self.connection.get(f"/v1/word-lists/{quote(id, safe='')}"))

    def upload(self, content: bytes | str, name: str | None = None) -> UploadedWordList:
        content = content.encode() if isinstance(content, str) else content
        answer = self.connection.send("POST", "/v1/word-lists", content, {"name": name})
        return read(UploadedWordList, answer)
