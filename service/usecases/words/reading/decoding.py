"""From a file's bytes to its text."""

import codecs
import re
from typing import NamedTuple

import chardet

from service.domain.refusal import Refusal
from service.usecases.words.reading.found import unreadable

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")
_WIDE_UNICODE = ("utf-32", "utf-32-le", "utf-32-be")

_OTHER_FILES = {
    rb"%PDF-": "a PDF",
    rb"\{\\rtf": "an RTF document",
    rb"\x1f\x8b": "a gzip archive",
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a": "a picture",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|\?xml)": "a web page or an XML file",
    rb"(?i)\s*--\S+\r?\ncontent-": "a multipart form",
}


class Decoded(NamedTuple):
    text: str
    encoding: str
    guessed: bool


def decode(content: bytes, encoding: str | None, code_page: str) -> Decoded:
    """Bytes that cannot be read are left as U+FFFD, so that their entries can be reported."""
    for start, kind in _OTHER_FILES.items():
        if re.match(start, content):
            raise not_a_list(kind)
    codec = codecs.lookup(encoding or _detect(content, code_page)).name
    # Marks can also come in the middle, where two files were joined. DOS ended a file with ^Z.
    text = content.decode(codec, "replace").replace("\ufeff", "").rstrip("\x1a\0")
    if text.count("\0", 0, 4096) > 2:
        raise not_a_list("a binary file, or text in an encoding that must be named")
    return Decoded(text, codec, guessed=not encoding and codec == code_page)


def _detect(content: bytes, code_page: str) -> str:
    # One code page only: offered more, chardet misreads short lists.
    found = chardet.detect(
        content,
        max_bytes=len(content) + 1,
        include_encodings=(*_UNICODE, *_WIDE_UNICODE, code_page),
        no_match_encoding="utf-8",
        compat_names=False,
    )["encoding"]
    # It names none for bytes that it takes to be binary.
    return "utf-8" if found is None or found == "ascii" else found


def not_a_list(kind: str) -> Refusal:
    return unreadable(
        f"This is {kind}, not a word list. Save the words as text, CSV or .xlsx.",
        "Send the file itself as the body: curl --data-binary @words.txt",
    )
