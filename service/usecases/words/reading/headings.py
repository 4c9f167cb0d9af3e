"""Telling a heading from an entry, by what teachers call their columns."""

import re
from collections.abc import Sequence

from service.domain.words.languages import LANGUAGES
from service.domain.words.letters import spelling, tidy
from service.usecases.words.reading.found import Places
from service.usecases.words.reading.rows import Row


def _names(text: str) -> tuple[str, ...]:
    return tuple(map(spelling, text.split()))


# Where a heading has two of one kind, the one that comes first here wins.
_WORD = _names("""
    word term expression phrase vocabulary vocab spelling keyword headword entry answer
    mot terme vocabulaire parola parole termine woord woorden palavra termo palabra término
    vocabulario wort wörter begriff vokabel vokabeln ord sana słowo słówko wyraz hasło slovo
    slovíčko kelime sözcük λέξη слово слова термин термін מילה كلمة الكلمة 단어 낱말
""")
_CLUE = _names("""
    clue hint meaning definition translation description explanation
    indice sens signification traduction indizio significato definizione traduzione
    betekenis definitie vertaling omschrijving dica definição tradução pista significado
    definición traducción hinweis tipp bedeutung übersetzung erklärung ledtråd betydelse
    översättning ledetråd betydning oversættelse oversettelse forklaring vihje merkitys käännös
    podpowiedź wskazówka znaczenie definicja tłumaczenie nápověda význam definice překlad
    ipucu anlam anlamı tanım çeviri σημασία ορισμός μετάφραση подсказка значение определение
    перевод підказка значення визначення переклад רמז פירוש הגדרה תרגום معنى المعنى تلميح
    تعريف التعريف ترجمة الترجمة 힌트 뜻 의미
""")
# These are as likely to be words to guess, unless the file is known to have clues.
_LOOSE = _names(" ".join(language.name for language in LANGUAGES.values())) + _names("""
    front back question answer example sentence
    latin chinese japanese français anglais español inglés deutsch englisch italiano português
""")

# "Word class" is about the words, and does not hold them.
_ABOUT = set(_names("class type count length level number no id"))

_MAX_NAME, _MAX_WORDS_IN_A_NAME = 40, 3
# How many rows may stand above a heading: of one cell each, and of any number of cells.
_MAX_TITLES, _MAX_WIDE_TITLES = 20, 9


def named_heading(rows: list[Row]) -> Row | None:
    """The first row that names both columns, if those above it can be titles."""
    is_under_wide_title = False
    for at, row in enumerate(rows[: _MAX_TITLES + 1]):
        if len(cells := row.filled()) < 2:
            continue
        if named_places(row.cells) and (not is_under_wide_title or _heads_the_rest(rows, at)):
            return row
        # "Class:", with "3B" in the next cell, is surely no entry.
        is_under_wide_title |= not cells[0].endswith(":")
    return None


def loose_heading(rows: list[Row], places: Places, *, by_word_alone: bool) -> Row | None:
    """A heading such as "Spanish, English", over columns that are known to be words and clues."""
    column = places.word if places.clue is None else places.clue
    at = next((at for at, row in enumerate(rows) if row.cell(column)), None)
    if at is None:
        return None
    word, clue = map(rows[at].cell, places)
    if None not in (_column_named(_WORD + _LOOSE, [word]), _column_named(_CLUE + _LOOSE, [clue])):
        return rows[at]
    return rows[at] if by_word_alone and _is_half_named(word, clue, rows[:at]) else None


def named_places(cells: Sequence[str]) -> Places | None:
    """The columns, if these cells name both."""
    clue = _column_named(_CLUE, cells)
    word = _column_named(_WORD, ["" if at == clue else cell for at, cell in enumerate(cells)])
    return None if word is None or clue is None else Places(word, clue)


def word_column(cells: Sequence[str]) -> int | None:
    return _column_named(_WORD, cells)


def _is_half_named(word: str, clue: str, above: list[Row]) -> bool:
    """`word,translate` is a heading, but `word,a part of speech` and `spelling bee` are entries."""
    names = {name.removesuffix("s") for name in _words_in(word)} - {*_LOOSE}
    is_prose = clue.endswith(".") or (" " in clue and clue[0].islower())
    is_clue_a_name = not clue or (bool(_words_in(clue)) and not is_prose)
    is_on_top = len(above) <= _MAX_WIDE_TITLES and _has_capitals(above)
    return bool(names) and names <= {*_WORD} and is_clue_a_name and is_on_top


def _heads_the_rest(rows: list[Row], at: int) -> bool:
    """A list may have "answer" and "meaning" among its words, and must not lose those above."""
    if at > _MAX_WIDE_TITLES or at + 1 == len(rows):
        return False
    cells = rows[at].filled()
    is_widest = all(len(row.filled()) < len(cells) for row in rows[:at])
    is_bare = [len(_words_in(cell)) for cell in cells] == [1, 1] and named_places(cells) == (0, 1)
    is_set_apart = _has_capitals(rows[:at]) and not any(cell[0].islower() for cell in cells)
    follows_an_entry = all(
        cell.islower() and not any(map(str.isdigit, cell)) for cell in rows[at - 1].filled()
    )
    return is_widest or is_set_apart or (is_bare and not follows_an_entry)


def _has_capitals(rows: list[Row]) -> bool:
    """Or no case at all, as numbers and some scripts have none."""
    return not any(cell[0].islower() for row in rows for cell in row.filled()[:1])


def _column_named(names: Sequence[str], cells: Sequence[str]) -> int | None:
    """The best match: "Word" is better than "Root word", and "Clue" than "Meaning"."""
    matches = [
        (len(words), names.index(name), column)
        for column, words in enumerate(map(_words_in, cells))
        if _ABOUT.isdisjoint(words)
        for word in words
        for name in {word, word.removesuffix("s")}
        if name in names
    ]
    return min(matches)[-1] if matches else None


def _words_in(cell: str) -> list[str]:
    words = re.findall(r"[^\W\d_]+", tidy(cell)) if len(cell.strip()) <= _MAX_NAME else []
    return list(map(spelling, words)) if len(words) <= _MAX_WORDS_IN_A_NAME else []
