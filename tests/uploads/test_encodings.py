"""A file's bytes are read as they were saved, or the doubt is reported."""

import codecs

import pytest

from tests.uploads.files import read, refusal_of, warned, words_of


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        (b"", "utf-8"),
        (codecs.BOM_UTF8, "utf-8"),
        (codecs.BOM_UTF16_LE, "utf-16-le"),
        (codecs.BOM_UTF16_BE, "utf-16-be"),
        (codecs.BOM_UTF32_LE, "utf-32-le"),
        (b"", "utf-16-le"),
        (b"", "utf-16-be"),
    ],
)
def test_unicode_in_any_form_needs_no_guess(mark, encoding):
    upload = read(mark + "ice cream\r\ncat\r\ncafé\r\n".encode(encoding))

    assert (words_of(upload), warned(upload)) == (["cat", "café", "ice cream"], [])


@pytest.mark.parametrize(
    ("language", "code_page", "text"),
    [
        (None, "cp1252", "piñata naïve table"),
        (None, "cp1252", "cat café"),
        ("fr", "cp1252", "sœur été"),
        ("pl", "cp1250", "ręka koń ćma śnieg"),
        ("cs", "cp1250", "řeka žába"),
        ("ru", "cp1251", "кошка собака молоко"),
        ("uk", "cp1251", "їжак ґанок"),
        ("el", "cp1253", "νερό γάτα"),
        ("tr", "cp1254", "kapı dağ"),
        ("he", "cp1255", "שלום כלב"),
        ("ar", "cp1256", "قطة كلب"),
        ("ko", "cp949", "나무 사과"),
    ],
)
def test_a_file_from_excel_is_read_in_its_language_s_code_page_with_a_warning(
    language, code_page, text
):
    upload = read(text.replace(" ", "\r\n").encode(code_page), language=language)

    assert [word for word, _ in upload.preview] == text.split()
    assert (upload.encoding, warned(upload)) == (code_page, ["encoding_guessed"])


def test_the_warning_shows_a_word_that_the_guess_decided():
    warning = read("cat\r\nкошка\r\n".encode("cp1251")).warnings["encoding_guessed"]

    assert "êîøêà" in warning
    assert "`language`" in warning


@pytest.mark.parametrize(
    ("text", "code_page", "language", "cause"),
    [
        ("νερό\r\nγάτα\r\n", "cp1253", None, "Choose its language"),
        ("νερό\r\nγάτα\r\n", "cp1253", "es", "Choose its language"),
        ("Слово;Род;Тема\r\nчай;м;еда\r\n", "cp1251", None, "Choose its language"),
        ("to swim;πλέω\r\nto run;τρέχω\r\n", "cp1253", "en", "Choose its encoding"),
    ],
)
def test_another_alphabet_that_comes_out_as_latin_is_refused(text, code_page, language, cause):
    assert cause in refusal_of(text.encode(code_page), language=language)


def test_a_named_encoding_is_used_and_is_no_guess():
    upload = read("café\nniño\n".encode("mac_roman"), encoding="mac_roman")

    assert (words_of(upload), warned(upload)) == (["café", "niño"], [])


def test_one_accent_at_the_end_of_a_long_file_counts():
    assert words_of(read(b"# " + b"a" * 400_000 + "\ncafé\n".encode("cp1252"))) == ["café"]


def test_a_list_that_starts_like_a_picture_is_text():
    upload = read("BMW\nFiat\nŠkoda\n")

    assert (words_of(upload), warned(upload)) == (["BMW", "Fiat", "Škoda"], [])


def test_a_list_that_starts_like_a_picture_may_be_in_a_code_page():
    upload = read("BMW\nCitroën\ncafé\n".encode("cp1252"))

    assert (words_of(upload), warned(upload)) == (["BMW", "café", "Citroën"], ["encoding_guessed"])


def test_an_entry_that_the_encoding_cannot_read_is_reported():
    upload = read(b"word,clue\nhen,caf\xe9\ncat,purrs", encoding="utf-8")

    assert words_of(upload) == ["cat"]
    assert (upload.problems[1].line, "its encoding" in upload.problems[1].reason) == (2, True)
    assert "cannot be read" in refusal_of("кошка".encode("cp1251"), encoding="utf-8")
