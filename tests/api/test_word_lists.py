"""Storing and serving lists. How a file is read is tested in tests/uploads."""

import pytest

from tests.games.hangman import Gallows, upload
from tests.support.play import OPERATOR, Sitting, answer, refused, sign_up
from tests.uploads.files import many_words, workbook

LISTS = "/v1/word-lists"


def test_an_upload_is_described_but_never_shown_again_or_listed(api):
    response = api.post(f"{LISTS}?name=<Week 3>", content="Week 3:\notter\nOtter\nsea lion\n")
    stored = answer(response, 201)

    assert (stored["name"], stored["size"], stored["sha256"]) == ("<Week 3>", 2, None)
    assert (stored["skipped"], stored["problems"][0]["line"]) == (1, 1)
    assert answer(api.get(response.headers["location"])).items() <= stored.items()
    assert "otter" not in api.get(response.headers["location"]).text.lower()
    assert stored["id"] not in api.get(LISTS).text


def test_a_list_of_several_chunks_is_stored_whole(api):
    stored = answer(api.post(LISTS, content="\n".join(["ox", *many_words(4500), "élans"])), 201)

    assert stored["size"] == 4502
    for filter, word in [({"max_length": 2}, "ox"), ({"min_length": 5}, "élans")]:
        gallows = Sitting(api, "hangman", options={"word_list": stored["id"], **filter})
        assert gallows.play("quit")["session"]["state"]["word"] == word


def test_a_large_file_that_is_refused_is_refused_in_the_same_way(parlour):
    assert (
        "JSON"
        in refused(parlour.post(LISTS, json={"a": many_words(5000), "b": []}), "invalid_request")[
            "detail"
        ]
    )
    refused(parlour.post(LISTS, content=b"a" * (16 * 2**20 + 1)), "body_too_large")


def test_uploads_stop_when_their_room_is_used_up(open_api):
    api = open_api(upload_bytes=2500)
    answer(api.post(LISTS, content="\n".join(many_words(100))), 201)
    response = api.post(LISTS, content="\n".join(many_words(100)))

    refused(response, "unavailable")
    assert int(response.headers["retry-after"]) > 0


def test_an_unknown_list_is_not_found_and_opens_no_session(api):
    refused(api.get(f"{LISTS}/nope"), "not_found")
    refused(api.get(f"{LISTS}/%00"), "not_found")
    response = api.post("/v1/games/hangman/sessions", json={"options": {"word_list": "../nope"}})
    assert refused(response, "invalid_request")["errors"][0]["pointer"] == "#/options/word_list"


def test_an_endless_run_of_accents_is_reported_and_not_normalised(parlour):
    stored = answer(
        parlour.post(LISTS, content="cat\na" + "\u0301" * 500_000 + "\u0323" * 500_000), 201
    )

    assert (stored["size"], stored["problems"][0]["line"]) == (1, 2)


def test_the_answer_says_how_the_file_was_read_and_sending_that_back_settles_it(parlour):
    file = "кошка: мурлычет\r\nдом\r\nпёс: лает\r\n".encode("cp1251")

    first = upload(parlour, file, language="ru-RU")
    how = {name: first[name] for name in ("language", "columns", "encoding")}
    second = upload(parlour, file, **how)

    assert how == {"language": "ru", "columns": "clues", "encoding": "cp1251"}
    assert [each["code"] for each in first["warnings"]] == ["encoding_guessed"]
    assert first["preview"][:2] == [
        {"word": "кошка", "clue": "мурлычет"},
        {"word": "дом", "clue": None},
    ]
    assert (second["preview"], second["warnings"]) == (first["preview"], [])
    assert answer(parlour.get(f"{LISTS}/{first['id']}"))["language"] == "ru"


@pytest.mark.parametrize("name", ["Windows-1252", "latin1", "ISO-8859-15", "cp1252"])
def test_an_encoding_may_go_by_any_of_its_names(parlour, name):
    assert upload(parlour, b"caf\xe9", encoding=name)["preview"][0]["word"] == "café"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("language", "xx"),
        ("columns", "2"),
        ("word_column", "0"),
        ("clue_column", "-1"),
        ("first_row", "0"),
        ("sheet", "2"),
        *(("separator", text) for text in ("\n", "/" * 11)),
        *(("encoding", name) for name in ("ansi", "x", "zip", "rot13", "unicode_escape", "\0")),
    ],
)
def test_a_query_that_makes_no_sense_is_refused_by_its_name(parlour, name, value):
    response = parlour.post(LISTS, content="cat", params={name: value})

    assert refused(response, "invalid_request")["errors"][0]["parameter"] == name


def test_a_workbook_is_read_and_a_damaged_one_refused(parlour):
    file = workbook(["Word", "Hint"], ["otter", "swims"])

    assert upload(parlour, file)["preview"] == [{"word": "otter", "clue": "swims"}]
    assert "damaged" in answer(parlour.post(LISTS, content=file[:-99]), 422)["message"]


def test_a_refusal_for_want_of_entries_shows_the_file_so_that_one_can_point(parlour):
    file = "a1/////otter\nb2/////heron"

    values = refused(parlour.post(LISTS, content=file), "invalid_request")["values"]
    stored = upload(parlour, file, separator="/////", word_column=2)

    assert (values["grid"], values["sheets"]) == ([["a1/////otter"], ["b2/////heron"]], None)
    assert stored["grid"] == [["a1", "otter"], ["b2", "heron"]]
    assert (stored["word_column"], stored["clue_column"], stored["first_row"]) == (2, 0, 1)
    assert [entry["word"] for entry in stored["preview"]] == ["otter", "heron"]


def test_a_file_may_be_larger_than_4_mib(parlour):
    padding = f"# {'a' * 2**20}\n" * 5

    assert upload(parlour, f"{padding}otter")["size"] == 1


def bearer(key):
    return {"Authorization": f"Bearer {key}"}


def test_only_its_key_or_the_operator_erases_a_list(api):
    mine, other = upload(api, "cat"), upload(api, "dog")
    path = f"{LISTS}/{mine['id']}"

    refused(api.delete(path), "unauthorized")
    refused(api.delete(path, headers=bearer(other["key"])), "unauthorized")
    refused(api.delete(path, headers=sign_up(api)), "forbidden")
    refused(api.delete(f"{LISTS}/animals", headers=OPERATOR), "forbidden")
    assert mine["key"] not in api.get(path).text
    assert api.delete(path, headers=bearer(mine["key"])).status_code == 204
    assert api.delete(f"{LISTS}/{other['id']}", headers=OPERATOR).status_code == 204
    refused(api.get(path), "not_found")
    refused(api.delete(path, headers=bearer(mine["key"])), "not_found")


def test_erasing_a_list_frees_its_room_and_lets_the_word_in_play_be_finished(open_api):
    api = open_api(upload_bytes=300)
    stored = upload(api, "word,clue\notter,swims")
    game = Gallows(api, word_list=stored["id"])

    api.delete(f"{LISTS}/{stored['id']}", headers=bearer(stored["key"]))

    assert game.state_after("otter").items() >= {"round": "won", "clue": "swims"}.items()
    assert "erased" in game.refuses("invalid_request", "words")["message"]
    assert upload(api, "heron")["size"] == 1


def test_a_file_that_a_client_has_sent_as_one_json_string_is_read_as_the_file(parlour):
    uploaded = answer(parlour.post("/v1/word-lists", json="otter\nsea lion\n"), 201)

    assert [entry["word"] for entry in uploaded["preview"]] == ["otter", "sea lion"]
