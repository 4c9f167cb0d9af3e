"""What people call their columns."""

import re
from collections.abc import Sequence
from functools import cache

from babel import Locale, localedata

from service.domain.words.languages import LANGUAGES
from service.domain.words.letters import spelling, tidy
from service.word_files.found import Places


def _names(text: str) -> tuple[str, ...]:
    return tuple(map(spelling, text.split()))


# Where a heading has two of one kind, the one that comes first here wins.
_WORD = _names("""
    word term vocabulary vocab spelling keyword headword mot vocabulaire parola woord woorden
    palavra palabra vocabulario wort wörter vokabel vokabeln ord słowo słówko slovo slovíčko kelime
    sözcük λέξη λέξεις слово слова מילה מילים كلمة الكلمة 단어 낱말
""")
# These are as likely to be words to guess, unless another column is named too.
_LESSER_WORD = _names("""
    expression phrase entry answer front terme parole termine termo término begriff sana wyraz hasło
    термин термін
""")
_CLUE = _names("""
    clue hint meaning definition translation translate description explanation
    indice sens signification traduction indizio significato definizione traduzione
    betekenis definitie vertaling omschrijving dica definição tradução pista significado
    definición traducción hinweis tipp bedeutung übersetzung erklärung ledtråd betydelse
    översättning ledetråd betydning oversættelse oversettelse forklaring vihje merkitys käännös
    podpowiedź wskazówka znaczenie definicja tłumaczenie nápověda význam definice překlad
    ipucu anlam anlamı tanım çeviri σημασία ορισμός μετάφραση подсказка значение определение
    перевод підказка значення визначення переклад רמז פירוש הגדרה תרגום معنى المعنى تلميح
    تعريف التعريف ترجمة الترجمة 힌트 뜻 의미
""")
_LESSER_CLUE = _names("question back example sentence synonym")
# "Word class" is about the words, and does not hold them.
_ABOUT = set(_names("class type count length level number no id"))
# Languages that are widely taught, whose own names count although hangman has no rules for them.
_OTHER_TONGUES = ("ca", "cy", "ga", "hi", "hu", "ja", "ro", "vi", "zh")


def named_columns(cells: Sequence[str], language: str | None = None) -> Places | None:
    """The columns, if two are named, as in "Word, Clue" or "Spanish, English"."""
    codes = {at: code for at, cell in enumerate(cells) if (code := language_named(cell))}
    # "inglés, English" is an entry, and three languages leave the choice open.
    is_clear = len(codes) == len(set(codes.values())) < 3
    languages = sorted(codes, key=lambda at: codes[at] != language) if is_clear else []
    clues = _columns_named(_CLUE, cells)
    words = _columns_named(_WORD, cells) + languages + _columns_named(_LESSER_WORD, cells)
    pairs = (Places(word, clue) for word in words for clue in clues + languages if word != clue)
    return next((pair for pair in pairs if pair.word not in clues[:1]), None)


def loosely_named_columns(cells: Sequence[str]) -> Places | None:
    """The columns of a first row such as "Word, Week", "Front, Back" or "Spelling words"."""
    word, _ = word_and_clue(cells)
    # "word, a part of speech" is an entry, and "Vocabulary, Unit 3" is a title.
    if word is None or any(re.search(r"\d|\w{4}\.$", c) or len(c.split()) > 3 for c in cells[:2]):
        return None
    clue = next((at for at in _columns_named(_LESSER_CLUE + _WORD, cells) if at != word), None)
    # "New words" and "word list" name the words, but "spelling bee" and "half term" do not.
    names = [name.removesuffix("s") in (*_WORD, "", "list") for name in _words_in(cells[word])]
    is_named = all(names) or (names[-1] and not cells[word].islower())
    return Places(word, clue) if is_named or clue is not None else None


def word_and_clue(cells: Sequence[str]) -> tuple[int | None, int | None]:
    """The cells that are called so outright, as the keys of a JSON object are."""
    clue = next(iter(_columns_named(_CLUE, cells)), None)
    words = (at for at in _columns_named(_WORD + _LESSER_WORD, cells) if at != clue)
    return next(words, None), clue


def language_named(cell: str) -> str | None:
    return next(filter(None, map(_language_codes().get, _words_in(cell))), None)


def _columns_named(names: Sequence[str], cells: Sequence[str]) -> list[int]:
    """The best first: "Word" is better than "Root word", and "Clue" than "Meaning"."""
    matches = [
        (len(words), names.index(name), column)
        for column, words in enumerate(map(_words_in, cells))
        if _ABOUT.isdisjoint(words)
        for word in words
        for name in {word, word.removesuffix("s")}
        if name in names
    ]
    return [column for *_, column in sorted(matches)]


def _words_in(cell: str) -> list[str]:
    """None at all, if the cell is too long to be a column's name."""
    words = re.findall(r"[^\s\d_()/.,-]+", tidy(cell)) if len(cell.strip()) <= 40 else []
    return [name for word in words if (name := spelling(word))] if len(words) <= 3 else []


@cache
def _language_codes() -> dict[str, str]:
    codes = {}
    for tongue in (*_OTHER_TONGUES, *LANGUAGES):
        for code, name in Locale(tongue).languages.items():
            if len(code) == 2 and (tongue in LANGUAGES or code == tongue):
                codes[spelling(name)] = code
        localedata.clear_caches()  # They would keep 30 MB for the life of the server.
    return codes
