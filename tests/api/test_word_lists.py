"""Storing and serving lists. How a file is read is tested in tests/uploads."""

from itertools import islice, product
from string import ascii_lowercase

from tests.support.play import Sitting, answer, refused

LISTS = "/v1/word-lists"


def words(count):
    return ["".join(letters) for letters in islice(product(ascii_lowercase, repeat=4), count)]


def test_an_upload_is_described_but_never_shown_again_or_listed(api):
    response = api.post(f"{LISTS}?name=<Week 3>", content="Week 3:\notter\nOtter\nsea lion\n")
    stored = answer(response, 201)

    assert (stored["name"], stored["size"], stored["sha256"]) == ("<Week 3>", 2, None)
    assert (stored["skipped"], stored["problems"][0]["line"]) == (1, 1)
    assert answer(api.get(response.headers["location"])).items() <= stored.items()
    assert "otter" not in api.get(response.headers["location"]).text.lower()
    assert stored["id"] not in api.get(LISTS).text


def test_a_list_of_several_chunks_is_stored_whole(api):
    stored = answer(api.post(LISTS, content="\n".join(["ox", *words(4500), "élans"])), 201)

    assert stored["size"] == 4502
    for filter, word in [({"max_length": 2}, "ox"), ({"min_length": 5}, "élans")]:
        gallows = Sitting(api, "hangman", options={"word_list": stored["id"], **filter})
        assert gallows.play("quit")["session"]["state"]["word"] == word


def test_a_large_file_that_is_refused_is_refused_in_the_same_way(parlour):
    assert (
        "JSON"
        in refused(parlour.post(LISTS, json={"a": words(5000), "b": []}), "invalid_request")[
            "detail"
        ]
    )
    refused(parlour.post(LISTS, content=b"a" * (16 * 2**20 + 1)), "body_too_large")


def test_uploads_stop_when_their_room_is_used_up(open_api):
    api = open_api(upload_bytes=2500)
    answer(api.post(LISTS, content="\n".join(words(100))), 201)
    response = api.post(LISTS, content="\n".join(words(100)))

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
