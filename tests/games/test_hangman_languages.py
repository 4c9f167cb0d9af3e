"""Under a language, its own rules say which letters are the same guess."""

from string import ascii_lowercase as a_to_z

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from service.domain.chance import ScriptedChance
from service.domain.words.languages import LANGUAGES
from service.games.hangman.rules.solo import Hangman
from service.games.hangman.rules.state import Guess, NewWord
from tests.games.hangman import Gallows, refusal_to_open, upload

# A language, a word, and guesses: right (+), wrong (-), winning (!), or refused at no cost (?).
ROUNDS = """
    es  año      -n +ñ +a !ó
    es  pingüino +u -ñ !PINGUINO
    fi  talo     -ö -ä +o
    sv  räksmörgås -a -o +å -raksmorgas
    da  blåbær   -e +æ ?blaabaer !blåbaer
    nb  søt      -o +Ø
    pl  żółć     -z -ź -o -l -c +Ż
    cs  řeďkvička -r -c +d +Ř
    tr  kapı     -i +I
    tr  İğne     -I -g +i !İĞNE
    de  Straße   +s !STRASSE
    de  Straße   -z +ß !STRAẞE
    de  Bär      -a -bar !Baer
    de  Baer     ?Bär -ä
    de  Masse    ?Maße -ß
    en  Straße   !strasse
    sv  bär      -baer
    fr  sœur     +o !soeur
    fr  sœur     +s +e +u !r
    fr  soeur    ?sœur -œ
    en  Æsop     +e +a +æ !aesop
    pt-BR ação   +c +a !o
    el  νερό     +ο !ΝΕΡΟ
    el  μαϊμούς  +ι +Ύ +Σ ?o
    ru  ёлка     ?o ?elka +е !елка
    ru  чай      -и +Й
    uk  їжак     -і -и +Ї
    uk  ґанок    -г +Ґ
    he  שלום     +מ ?m
    he  מֶלֶךְ     +כ +ם !ל
    he  ג׳יפ     ?׳ !ג'יף
    he  צה"ל     !צה״ל
    ar  قِطَّة     ?ـ +ق +ط !ة
    ar  أسد      +إ !اسد
    ko  나무      ?ㄴ ?ㄴㅏ -너 +나 !무
"""


@pytest.mark.parametrize("round", ROUNDS.strip().splitlines(), ids=str.strip)
def test_each_guess_fares_as_the_language_says(parlour, round):
    language, word, *guesses = round.split()
    game = Gallows(parlour, word, language=language)

    for sign, guess in ((each[0], each[1:]) for each in guesses):
        if sign == "?":
            game.refuses("invalid_request", "guesses", guess=guess)
        else:
            move = game.guess(guess)
            expected = sign != "-", "win" if sign == "!" else None
            assert (move["result"]["correct"], move["outcome"]) == expected, guess


# What words are spelt with, written apart from the rows that are under test.
ALPHABETS = {
    "en": a_to_z + "éïæœ",
    "fr": a_to_z + "àâæçéèêëîïôœùûüÿ",
    "it": a_to_z + "àèéìòù",
    "nl": a_to_z + "éëïöü",
    "pt": a_to_z + "áâãàçéêíóôõú",
    "es": a_to_z + "áéíñóúü",
    "de": a_to_z + "äöüßẞé",
    "sv": a_to_z + "åäöé",
    "fi": a_to_z + "åäöšž",
    "da": a_to_z + "æøåé",
    "no": a_to_z + "æøåéô",
    "pl": a_to_z + "ąćęłńóśźż",
    "cs": a_to_z + "áčďéěíňóřšťúůýž",
    "tr": "abcçdefgğhıijklmnoöprsştuüvyzâîûİ",
    "el": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰἀῷ",
    "ru": "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
    "uk": "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
    "he": "".join(map(chr, range(0x5D0, 0x5EB))),
    "ar": "".join(map(chr, [*range(0x621, 0x63B), *range(0x641, 0x64B), 0x671])),
}


def capital(letter, language):
    if language == "tr" and letter == "i":
        return "İ"
    return letter.upper() if len(letter.upper()) == 1 else letter


@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"ko"}))
@settings(max_examples=5)
@given(data=st.data())
def test_the_keys_win_any_word_in_the_alphabet_in_either_case(language, data):
    letters = ALPHABETS[language] + "".join(capital(c, language) for c in ALPHABETS[language])
    # Every letter is in each example, in some order and with some others.
    word = "".join(data.draw(st.permutations(letters))) + data.draw(st.text(letters + " -"))
    game = Hangman(language=language, lives=1)
    state = game.apply(game.start(), NewWord(), ScriptedChance(lambda: word, lambda _: ())).state

    for key in game.view(state)["keys"]:
        if state.round == "playing":
            guess = Guess(capital(key, language) if data.draw(st.booleans()) else key)
            game.stake(state, guess)
            state = game.apply(state, guess, None).state

    assert state.round == "won"


@pytest.mark.parametrize(
    ("language", "word", "keys"),
    [
        ("en", "a", a_to_z),
        ("es", "a", "abcdefghijklmnñopqrstuvwxyz"),
        ("sv", "a", a_to_z + "åäö"),
        ("tr", "a", "abcçdefgğhıijklmnoöprsştuüvyz"),
        ("ru", "я", "абвгдежзийклмнопрстуфхцчшщъыьэюя"),
    ],
)
def test_the_keys_are_the_alphabet_in_its_order(parlour, language, word, keys):
    assert Gallows(parlour, word, language=language).opened["state"]["keys"] == list(keys)


def test_korean_has_no_keys(parlour):
    assert "keys" not in Gallows(parlour, "나무", language="ko").opened["state"]


@pytest.mark.parametrize(
    ("language", "word", "masked", "length"),
    [("ar", "قِطَّة", "_\u0650_\u064e\u0651_", 3), ("he", "בית־ספר", "___־___", 6)],
)
def test_vowel_marks_and_signs_show_from_the_start_and_are_not_counted(
    parlour, language, word, masked, length
):
    state = Gallows(parlour, word, language=language).opened["state"]

    assert (state["masked"], state["length"]) == (masked, length)


def test_with_no_language_letters_are_as_they_always_were(parlour):
    game = Gallows(parlour, "año", "νερό", "Straße")

    assert game.state_after("n")["masked"] == "_ñ_"
    assert game.guess(" É ")["request"] == {"guess": "e"}
    game.refuses("invalid_request", "guesses", guess="a׳")
    game.guess("ano"), game.play("words")
    assert game.state_after("ο", "o")["wrong"] == ["ο", "o"]
    game.guess("νερό"), game.play("words")
    game.refuses("invalid_request", "guesses", guess="strasse")


def test_a_longer_guess_costs_a_turn_whenever_it_could_have_been_right(parlour):
    """Or a free refusal would tell the player that the word has no ß."""
    assert Gallows(parlour, "Garten", language="de").state_after("strasse")["turns_left"] == 10


def test_a_list_s_language_is_its_sessions_unless_they_name_another(parlour):
    id = upload(parlour, "año", language="ES-mx")["id"]
    spanish, english = Gallows(parlour, word_list=id), Gallows(parlour, word_list=id, language="en")

    assert spanish.opened["options"]["language"] == "es"
    assert (spanish.state_after("n")["masked"], english.state_after("n")["masked"]) == (
        "___",
        "_ñ_",
    )


@pytest.mark.parametrize(
    ("uploaded", "played", "word", "guesses"),
    [({}, "ru", "кот Tom", "котtom"), ({"language": "he"}, "en", "ג׳יפ", "גיפ")],
)
def test_a_word_can_be_won_under_a_language_that_is_not_its_own(
    parlour, uploaded, played, word, guesses
):
    game = Gallows(parlour, word_list=upload(parlour, word, **uploaded)["id"], language=played)

    assert game.guess(*guesses)["outcome"] == "win"


@pytest.mark.parametrize(
    ("words", "language", "pointer"),
    [
        ([], "xx", "#/options/language"),
        ([], "ru", "#/options/language"),
        (["кот", "кoт"], "ru", "#/chance/outcomes/1"),
        (["ג׳יפ"], None, "#/chance/outcomes/0"),
    ],
)
def test_a_language_that_is_unknown_or_does_not_fit_the_words_is_refused(
    parlour, words, language, pointer
):
    assert refusal_to_open(parlour, *words, language=language)["pointer"] == pointer
