"""A database written by any release opens whole, and play goes on as it would have then."""

import json
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import NullPool, create_engine

from service.storage.backup import copy
from service.storage.engines import parse_url, sqlite_file
from tests.storage.record_release import NOW, RELEASES
from tests.support.play import OPERATOR, Sitting, all_items, answer


def restore(dump, database_url, scratch):
    file = sqlite_file(database_url)
    with closing(sqlite3.connect(file or scratch)) as db:
        db.executescript(dump.read_text(encoding="utf-8"))
    if file is None:
        copy_to_postgres(scratch, database_url)


def copy_to_postgres(file, database_url):
    """The same rows, in the tables of the same revision."""
    source = create_engine(f"sqlite:///{file}", poolclass=NullPool)
    target = create_engine(parse_url(database_url), poolclass=NullPool)
    with source.connect() as old, target.begin() as new:
        copy(old, new, progress=lambda *_: None)


def as_then(now, then):
    """An answer without what a release may change: new fields, and the wording of its sentences."""
    if isinstance(now, dict) and isinstance(then, dict):
        worded = {name: then[name] for name in ("message", "detail", "title") if name in then}
        if now.get("word_list") == "uploaded":  # Since 1.3.0, only a table's host is told which.
            now = now | {"word_list": then["word_list"]}
        return {name: as_then(now.get(name), value) for name, value in then.items()} | worded
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_then, now, then))
    return now


def check_play_goes_on(dump, open_api, clock):
    clock.now = NOW
    api = open_api()

    for line in dump.with_suffix(".jsonl").read_text().splitlines():
        method, path, headers, body, then = json.loads(line)
        now = api.request(method, path, headers=headers, json=body).json()
        assert as_then(now, then) == then, (method, path)
    assert Sitting(api, "craps").play("rolls")["number"] == 1


@pytest.mark.parametrize("dump", sorted(RELEASES.glob("*.sql")), ids=lambda dump: dump.stem)
def test_a_released_database_opens_and_play_goes_on(dump, database_url, open_api, clock, tmp_path):
    restore(dump, database_url, tmp_path / "scratch.db")

    check_play_goes_on(dump, open_api, clock)


def test_a_table_from_1_1_0_has_its_draws_standings_and_moves(
    database_url, open_api, clock, tmp_path
):
    restore(RELEASES / "1.1.0.sql", database_url, tmp_path / "scratch.db")
    clock.now = NOW
    api, path = open_api(), "/v1/tables/AZ8M4TVW8R"

    assert answer(api.post(f"{path}/draws", headers=OPERATOR))["draws"] == 2
    rows = answer(api.get(f"{path}/standings"))["items"]
    assert [(row["name"], row["net"]) for row in rows] == [("Zoë", 1 + 33), ("Gone", 0)]
    moves = all_items(api, f"{path}/moves", OPERATOR)
    assert [(move["seat"], move["action"]) for move in moves] == [
        (1, "quit"),
        *[(2, "bets"), (2, "spins")] * 2,
    ]


def test_a_class_from_1_2_0_knows_how_far_each_seat_got(database_url, open_api, clock, tmp_path):
    restore(RELEASES / "1.2.0.sql", database_url, tmp_path / "scratch.db")
    clock.now = NOW
    api = open_api()

    def progress(id):
        table = answer(api.get(f"/v1/tables/{id}"))
        seats = [(seat["played"], seat["end_reason"]) for seat in table["seats"]]
        return table["started"], table["length"], seats

    assert progress("WJY886ZWAP") == (True, 2, [(1, None)])
    assert progress("6AG0HRNFWW") == (True, None, [(0, "quit"), (0, None)])
