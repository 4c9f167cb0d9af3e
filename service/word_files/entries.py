"""Holding what was found to the game's rules: what is kept, and why the rest is skipped."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from service.domain.words.clues import MAX_CLUE, clue_objection, shortened, without_word
from service.domain.words.languages import Language
from service.domain.words.letters import objection, tidy
from service.word_files.found import Candidate, Problem, quoted, unreadable, without_marker
from service.word_files.workbook import UNCALCULATED

MAX_ENTRIES = 500_000
MAX_PROBLEMS = 20
# With duplicates and skipped entries, which take time too.
_MAX_FOUND = 2_100_000
# More than is kept of a clue, since blanking its word may make it shorter.
_MAX_CLUE_READ = 5 * MAX_CLUE

_QUOTES = {'"': '"', "“": "”", "„": "“", "«": "»", "'": "'", "‘": "’"}
# Soft hyphens, zero-width spaces and marks of direction, which come along with copied text.
_UNSEEN = re.compile("[\xad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]")
_ACCENT_FOR_APOSTROPHE = re.compile(r"(?<=\w)[´`](?=\w)")
# As a spreadsheet shows it and saves it in CSV, in any language: #DIV/0!, #NAME?, #WERT!
_SPREADSHEET_ERROR = re.compile(r"#(?:N/[AD]|NV|[^\sa-z]{3,12}[!?])|Err:\d{3}")


@dataclass
class Entries:
    # Each word and its clue, in the file's order. An entry without a clue has "".
    clues: dict[str, str] = field(default_factory=dict)
    faults: int = 0
    labels: int = 0
    problems: list[Problem] = field(default_factory=list)
    first_fault: Problem | None = None

    def report(self, problem: Problem) -> None:
        self.labels += problem.kind == "label"
        if problem.kind == "fault":
            self.faults += 1
            self.first_fault = self.first_fault or problem
        if len(self.problems) < MAX_PROBLEMS:
            self.problems.append(problem)


def sift(found: Iterable[Candidate | Problem], language: Language) -> Entries:
    entries = Entries()
    # Each word as it was first spelt, by its lower case.
    seen: dict[str, str] = {}
    lower = _turkish_lower if "ı" in language.keys else str.lower
    for count, item in enumerate(found, 1):
        entry = _checked(item, language) if isinstance(item, Candidate) else item
        if isinstance(entry, Problem):
            entries.report(entry)
        elif entry.word:
            _keep(entry, seen.setdefault(lower(entry.word), entry.word), entries)
        if len(seen) > MAX_ENTRIES or count > _MAX_FOUND:
            raise unreadable(f"The list has too many entries. Send at most {MAX_ENTRIES}.")
    return entries


def _keep(entry: Candidate, word: str, entries: Entries) -> None:
    clue, why = shortened(entry.clue), None
    if error := _spreadsheet_error(clue):
        clue, why = "", f"was left out. It {error}"
    elif clue and entries.clues.get(word) not in (None, "", clue):
        why = "on this line was left out, because the word already has another"
    elif len(entry.clue) > MAX_CLUE:
        why = f"is longer than {MAX_CLUE} characters, and was cut short"
    entries.clues[word] = entries.clues.get(word) or clue
    if why:
        entries.report(Problem(entry.line, f"The clue for {quoted(word)} {why}.", "note"))


def _turkish_lower(word: str) -> str:
    """In Turkish, SIR is a duplicate of sır, and not of sir."""
    return word.replace("I", "ı").replace("İ", "i").lower()


def _checked(found: Candidate, language: Language) -> Candidate | Problem:
    line, word = found.line, _bare(found.word)
    clue = found.clue and _tidied(" ".join(found.clue.split())[:_MAX_CLUE_READ])
    if "\ufffd" in word or "\ufffd" in clue:
        return Problem(
            line, "The line has bytes that cannot be read. Save it as UTF-8, or name its encoding."
        )
    if word and (why := objection(word, language)):
        if error := _spreadsheet_error(word):
            return Problem(line, f"The word {error}.")
        is_title = word.endswith(":") and not clue
        return Problem(line, f"{quoted(word)} {why}.", "label" if is_title else "fault")
    if word and clue:
        clue = without_word(clue, word)
    if clue and (why := clue_objection(shortened(clue))):
        return Problem(line, f"The clue for {quoted(word)} {why}.")
    return Candidate(line, word, clue)


def _spreadsheet_error(cell: str) -> str | None:
    if cell == UNCALCULATED:
        return "is a formula with no stored value. Open the workbook, and save it again"
    return f"is the spreadsheet's error {cell}" if _SPREADSHEET_ERROR.fullmatch(cell) else None


def _tidied(text: str) -> str:
    return _ACCENT_FOR_APOSTROPHE.sub("'", tidy(text))


def _bare(cell: str) -> str:
    cell = without_marker(_tidied(_UNSEEN.sub("", cell)))
    if len(cell) > 2 and _QUOTES.get(cell[0]) == cell[-1]:
        cell = cell[1:-1].strip()
    return cell
