"""Telling a heading from an entry, by what teachers call their columns."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from service.domain.words.languages import LANGUAGES
from service.domain.words.letters import spelling, tidy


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


class Places(NamedTuple):
    """Which column has the words, and which their clues."""

    word: int
    clue: int


def named_places(cells: Sequence[str]) -> Places | None:
    """The columns, if these cells name both."""
    clue = _column_named(_CLUE, cells)
    word = _column_named(_WORD, ["" if at == clue else cell for at, cell in enumerate(cells)])
    return None if word is None or clue is None else Places(word, clue)


def word_column(cells: Sequence[str]) -> int | None:
    return _column_named(_WORD, cells)


def is_loose_heading(word: str, clue: str) -> bool:
    """Whether columns that are known to be words and clues start like "Spanish, English"."""
    names = _column_named(_WORD + _LOOSE, [word]), _column_named(_CLUE + _LOOSE, [clue])
    return None not in names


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
