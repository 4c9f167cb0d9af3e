"""The languages that hangman knows. To add one, add a row."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from string import ascii_lowercase as a_to_z

_DIGRAPHS = {"ß": "ss", "œ": "oe", "æ": "ae"}


@dataclass(frozen=True, eq=False)
class Language:
    code: str
    name: str
    # The alphabet in its order. Each is a guess of its own, whatever accent it has.
    keys: str = a_to_z
    # How Unicode's names for its letters begin.
    script: str = "LATIN"
    # What Excel and Notepad save it in, when they do not use Unicode.
    code_page: str = "cp1252"
    # A key, and the other letters that are the same guess.
    same: Mapping[str, str] = field(default_factory=dict)
    # Whether a letter with marks is the same guess as without, as Latin ones always are.
    ignores_marks: bool = False
    # Letters that either of their two parts reveals.
    ligatures: str = ""
    # Letters that may be typed as two in a whole word.
    digraphs: Mapping[str, str] = field(default_factory=lambda: _DIGRAPHS)
    # What shows from the start and is not counted, besides spaces, hyphens and apostrophes.
    shown: str = ""
    # Its accented letters that have no key, until accents count.
    accented: str = ""
    accents_count: bool = False

    @cached_property
    def with_exact_accents(self) -> "Language":
        """The same language, in which each accented letter is a guess of its own."""
        keys = (
            key + "".join(letter for letter in self.accented if _plain(letter) == key)
            for key in self.keys
        )
        return replace(
            self,
            keys="".join(keys),
            same={
                key: "".join(letter for letter in others if letter == _plain(letter))
                for key, others in self.same.items()
            },
            ignores_marks=False,
            digraphs={one: two for one, two in self.digraphs.items() if one == _plain(one)},
            accents_count=True,
        )


def _plain(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0]


def _span(first: str, last: str) -> str:
    return "".join(map(chr, range(ord(first), ord(last) + 1)))


_ROWS = (
    Language("en", "English", ligatures="œæ"),
    Language("fr", "French", ligatures="œæ", accented="àâçéèêëîïôùûüÿ"),
    Language("it", "Italian", ligatures="œæ", accented="àèéìòóù"),
    Language("nl", "Dutch", ligatures="œæ", accented="áäéèêëíïóöúü"),
    Language("pt", "Portuguese", ligatures="œæ", accented="áàâãçéêíóôõú"),
    Language("es", "Spanish", "abcdefghijklmnñopqrstuvwxyz", accented="áéíóúü"),
    Language(
        "de", "German", a_to_z + "äöüß", digraphs=_DIGRAPHS | {"ä": "ae", "ö": "oe", "ü": "ue"}
    ),
    Language("sv", "Swedish", a_to_z + "åäö", accented="é"),
    Language("fi", "Finnish", a_to_z + "åäö", accented="šž"),
    Language("da", "Danish", a_to_z + "æøå", accented="é"),
    Language("no", "Norwegian", a_to_z + "æøå", accented="àéèêóòô"),
    Language("pl", "Polish", "aąbcćdeęfghijklłmnńoópqrsśtuvwxyzźż", code_page="cp1250"),
    Language(
        "cs", "Czech", "abcčdefghijklmnopqrřsštuvwxyzž", code_page="cp1250", accented="áďéěíňóťúůý"
    ),
    Language(
        "tr",
        "Turkish",
        "abcçdefgğhıijklmnoöprsştuüvyz",
        code_page="cp1254",
        same={"ı": "I"},
        accented="âîû",
    ),
    Language(
        "el",
        "Greek",
        "αβγδεζηθικλμνξοπρστυφχψω",
        "GREEK",
        "cp1253",
        ignores_marks=True,
        accented="άέήίϊΐόύϋΰώ",
    ),
    Language(
        "ru",
        "Russian",
        "абвгдежзийклмнопрстуфхцчшщъыьэюя",
        "CYRILLIC",
        "cp1251",
        {"е": "ёЁ"},
        accented="ё",
    ),
    Language("uk", "Ukrainian", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя", "CYRILLIC", "cp1251"),
    Language(
        "he",
        "Hebrew",
        "אבגדהוזחטיכלמנסעפצקרשת",
        "HEBREW",
        "cp1255",
        # Kaf, mem, nun, pe and tsadi, each with its final form.
        same={
            "\u05db": "\u05da",
            "\u05de": "\u05dd",
            "\u05e0": "\u05df",
            "\u05e4": "\u05e3",
            "\u05e6": "\u05e5",
        },
        # Points and maqaf; geresh; gershayim, which most keyboards type as a quote.
        shown=_span("\u0591", "\u05c7") + '\u05f3\u05f4"',
    ),
    Language(
        "ar",
        "Arabic",
        "ابتثجحخدذرزسشصضطظعغفقكلمنهويءؤئةى",
        "ARABIC",
        "cp1256",
        # Alef, with madda, hamza above, hamza below and wasla.
        same={"\u0627": "\u0622\u0623\u0625\u0671"},
        accented="\u0623\u0625\u0622",
        # Vowel marks, the dagger alef and tatweel.
        shown=_span("\u064b", "\u065f") + "\u0670\u0640",
    ),
    Language("ko", "Korean", "", "HANGUL SYLLABLE", "cp949"),
)

LANGUAGES = {language.code: language for language in _ROWS}
NO_LANGUAGE = Language("", "", keys="", script="", digraphs={})

_OTHER_CODES = {"nb": "no", "nn": "no"}
_TAG = re.compile(r"([a-z]{2})(?:[-_][a-z0-9]{2,8})*")


def language_of(tag: str) -> Language | None:
    """The language of a tag such as `es` or `pt-BR`, whose region is ignored."""
    parts = _TAG.fullmatch(tag.strip().lower())
    return LANGUAGES.get(_OTHER_CODES.get(parts[1], parts[1])) if parts else None
