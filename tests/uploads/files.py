"""Making files and reading them, in few words."""

from io import BytesIO
from itertools import islice, product
from string import ascii_lowercase

import pytest
from openpyxl import Workbook

from service.domain.refusal import Refusal
from service.word_files.found import Hints
from service.word_files.upload import read_upload


def read(content, **hints):
    return read_upload(content.encode() if isinstance(content, str) else content, Hints(**hints))


def words_of(upload):
    return [word for word, _ in upload.entries()]


def warned(upload):
    return list(upload.warnings)


def refusal_of(content, **hints):
    with pytest.raises(Refusal) as refusal:
        read(content, **hints)
    assert refusal.value.code == "invalid_request"
    return refusal.value.detail


def many_words(count, length=4):
    return list(map("".join, islice(product(ascii_lowercase, repeat=length), count)))


def workbook(*rows, change=lambda book: None):
    book, file = Workbook(), BytesIO()
    for row in rows:
        book.active.append(row)
    change(book)
    book.save(file)
    return file.getvalue()
