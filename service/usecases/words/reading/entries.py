"""Holding what was found to the game's rules: what is kept, and why the rest is skipped."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from service.domain.words.clues import MAX_CLUE, clue_objection, shortened, without_word
from service.domain.words.languages import Language
from service.domain.words.letters import objection, tidy
from service.usecases.words.reading.found import Candidate, Problem, quoted, unreadable
from service.usecases.words.reading.rows import without_marker

MAX_ENTRIES = 500_000
MAX_PROBLEMS = 20
# With duplicates and skipped entries, which take time too.
_MAX_FOUND = 2_100_000
# More than is kept of a clue, since blanking its word may make it shorter.
_MAX_CLUE_READ = 5 * MAX_CLUE

_QUOTES = {'"': '"', "“": "”", "„": "“", "«": "»", "'": "'", "‘": "’"}
# Soft hyphens, zero-width spaces and marks of direction, which come along with copied text.
_UNSEEN = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]")


@dataclass
class Entries:
    # Each word and its clue, in the file's order. An entry without a clue has "".
    clues: dict[str, str] = field(default_factory=dict)
    skipped: int = 0
    # How many of the skipped were titles and headings.
    labels: int = 0
    problems: list[Problem] = field(default_factory=list)
    # The first problem that was not a title or heading.
    first_fault: Problem | None = None

    def skip(self, problem: Problem) -> None:
        self.skipped += 1
        self.labels += problem.is_label
        self.note(problem)
        if not (self.first_fault or problem.is_label):
            self.first_fault = problem

    def note(self, problem: Problem) -> None:
        if len(self.problems) < MAX_PROBLEMS:
            self.problems.append(problem)


def sift(found: Iterable[Candidate | Problem], language: Language) -> Entries:
    entries, seen = Entries(), set()
    lower = _turkish_lower if "ı" in language.keys else str.lower
    for count, item in enumerate(found, 1):
        entry = _checked(item, language) if isinstance(item, Candidate) else item
        if isinstance(entry, Problem):
            entries.skip(entry)
        elif entry.word and (key := lower(entry.word)) not in seen:
            seen.add(key)
            entries.clues[entry.word] = shortened(entry.clue)
            if len(entry.clue) > MAX_CLUE:
                why = f"is longer than {MAX_CLUE} characters, and was cut short"
                entries.note(Problem(entry.line, f"The clue for {quoted(entry.word)} {why}."))
        if len(seen) > MAX_ENTRIES or count > _MAX_FOUND:
            raise unreadable(f"The list has too many entries. Send at most {MAX_ENTRIES}.")
    return entries


def _turkish_lower(word: str) -> str:
    """In Turkish, SIR is a duplicate of sır, and not of sir."""
    return word.replace("I", "ı").replace("İ", "i").lower()


def _checked(found: Candidate, language: Language) -> Candidate | Problem:
    line, word = found.line, _bare(found.word)
    clue = found.clue and tidy(" ".join(found.clue.split())[:_MAX_CLUE_READ])
    if "\ufffd" in word or "\ufffd" in clue:
        return Problem(
            line, "The line has bytes that cannot be read. Save it as UTF-8, or name its encoding."
        )
    if word and (why := objection(word, language)):
        return Problem(line, f"{quoted(word)} {why}.", is_label=word.endswith(":") and not clue)
    if word and clue:
        clue = without_word(clue, word)
    if clue and (why := clue_objection(shortened(clue))):
        return Problem(line, f"The clue for {quoted(word)} {why}.")
    return Candidate(line, word, clue)


def _bare(cell: str) -> str:
    cell = without_marker(tidy(_UNSEEN.sub("", cell)))
    if len(cell) > 2 and _QUOTES.get(cell[0]) == cell[-1]:
        cell = cell[1:-1].strip()
    return cell
