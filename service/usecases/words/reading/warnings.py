"""What was ambiguous about a file, with an entry as it was read, and what to send to settle it."""

from collections import Counter
from itertools import islice
from typing import Literal, NamedTuple

from service.domain.refusal import listing
from service.domain.words.languages import LANGUAGES
from service.domain.words.letters import script_of, spelling
from service.usecases.words.reading.entries import Entries
from service.usecases.words.reading.found import quoted


class UploadWarning(NamedTuple):
    code: Literal["encoding_guessed", "columns_guessed", "language_unset", "mostly_skipped"]
    message: str


def encoding_guessed(encoding: str, entries: Entries) -> UploadWarning:
    texts = (text for entry in entries.clues.items() for text in entry)
    example = next((text for text in texts if not text.isascii()), next(iter(entries.clues)))
    return UploadWarning(
        "encoding_guessed",
        f"The file is not Unicode, and was read as {encoding}, which gives {quoted(example)}. "
        f"If that is right, send `encoding={encoding}`. If not, send the list's `language` or "
        "the file's `encoding`, or save it as UTF-8.",
    )


def columns_guessed(guess: str, entries: Entries) -> UploadWarning:
    first = list(islice(entries.clues.items(), 20))
    with_clues = (f"{quoted(word)} with the clue {quoted(clue)}" for word, clue in first if clue)
    example = next(with_clues, listing([quoted(word) for word, _ in first[:2]], "and"))
    return UploadWarning("columns_guessed", guess.format(example))


def language_unset(entries: Entries) -> UploadWarning | None:
    words = islice(entries.clues, 0, None, len(entries.clues) // 1000 + 1)
    scripts = {word: script_of(spelling(word)[0]) for word in words}
    others = Counter(script for script in scripts.values() if script != "LATIN")
    if 2 * others.total() < len(scripts):
        return None
    [(script, _)] = others.most_common(1)
    example = next(word for word in scripts if scripts[word] == script)
    choices = [
        f"`language={language.code}` for {language.name}"
        for language in LANGUAGES.values()
        if language.script.split()[0] == script
    ]
    advice = f"Send {listing(choices)}." if choices else "No `language` has their script yet."
    return UploadWarning(
        "language_unset",
        f"Words such as {quoted(example)} are not in the Latin script. With no language, every "
        f"form of a letter is a guess of its own, and there are no `keys`. {advice}",
    )


def mostly_skipped(entries: Entries) -> UploadWarning | None:
    skipped, kept, fault = entries.skipped - entries.labels, len(entries.clues), entries.first_fault
    if fault is None or skipped <= kept:
        return None
    return UploadWarning(
        "mostly_skipped",
        f"More entries were skipped ({skipped}) than kept ({kept}). Line {fault.line}: "
        f"{fault.reason} Correct the file, or send its `columns`, `language` or `encoding`.",
    )
