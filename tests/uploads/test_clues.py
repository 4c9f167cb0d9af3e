"""A clue does not give its word away, and a long one does not cost its word."""

import pytest

from tests.uploads.files import read


@pytest.mark.parametrize(
    ("word", "clue", "shown"),
    [
        ("otter", "The Otter swims.", "The ___ swims."),
        ("hen", "Then it lays.", "Then it lays."),
        ("hen", "Hens, then a hen's egg; HEN", "Hens, then a ___'s egg; ___"),
        ("sea lion", "A Sea  lion barks", "A ___ barks"),
        ("papa", "Mi papá come una papa", "Mi papá come una ___"),
        ("caf", "café", "café"),
        ("don't", "Don’t run", "___ run"),
        ("δρόμος", "Ο ΔΡΌΜΟΣ μου", "Ο ___ μου"),
        ("iz", "İyi bir İZ var", "İyi bir ___ var"),
    ],
)
def test_a_clue_s_own_word_is_blanked(word, clue, shown):
    assert read(f"Word\tClue\n{word}\t{clue}").preview == [(word, shown)]


@pytest.mark.parametrize(
    ("clue", "kept"),
    [
        ("hoots " * 400, "hoots " * 32 + "hoots…"),
        ("a" * 199 + " b", "a" * 199 + "…"),
        ("鳴" * 201, "鳴" * 199 + "…"),
    ],
    ids=["at a space", "at the last space that fits", "with no space"],
)
def test_a_long_clue_is_cut_and_reported_and_its_word_kept(clue, kept):
    upload = read(f"owl\t{clue}\ncat\t{'a' * 200}", columns="clues")

    assert (upload.preview, upload.skipped) == ([("owl", kept), ("cat", "a" * 200)], 0)
    assert [(p.line, "cut short" in p.reason) for p in upload.problems] == [(1, True)]
