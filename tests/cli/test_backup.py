"""`parlour backup` and `parlour restore`, between both kinds of database."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from service.client import Parlour
from service.storage import backup
from service.storage.engines import CannotOpen
from service.testing import in_process
from tests.matches.games import Duel
from tests.storage.record_release import NOW, RELEASES
from tests.storage.test_releases import restore as load_dump
from tests.support.database import everything, sql
from tests.support.play import OPERATOR, OPERATOR_KEY, Sitting, answer, bot, sign_up
from tests.support.players import ME, checked_ledger, token_for
from tests.support.tables import Table


@pytest.fixture(params=["sqlite", "postgres"])
def new_url(request, tmp_path):
    if request.param == "postgres":
        return request.getfixturevalue("postgres").new_database()
    return f"sqlite:///{tmp_path}/new.db"


@pytest.fixture
def back_up(run, tmp_path):
    def back_up(database_url):
        run("backup", file := tmp_path / "monday.db", PARLOUR_DATABASE_URL=database_url)
        return file

    return back_up


@pytest.fixture
def restore(run):
    return lambda file, url, **how: run("restore", file, PARLOUR_DATABASE_URL=url, **how)


@pytest.fixture
def small_backup(back_up, empty_sqlite):
    return back_up(f"sqlite:///{empty_sqlite}")


def rows_in(database_url):
    """In no order, since the two kinds of database sort text differently."""
    return {name: set(rows) for name, rows in everything(database_url).items()}


def roll_to_a_point(session):
    while not session.get()["state"]["point"]:
        session.play("rolls", bets=[{"type": "pass", "amount": 10}])


def test_everything_arrives_whole(api, database_url, new_url, back_up, restore, open_api):
    ann, bo, guest = sign_up(api, "Zoë\\N 🎲"), token_for(api, bot("bo")), Sitting(api, "craps")
    roll = guest.play("rolls", key="é".encode(), client_seed="a\tb\\n\n")
    answer(api.post("/v1/word-lists", content="año\tYear\notter\t"), 201)
    table = Table(api, "roulette", [7, 8])
    table.sit("Cy").bet("red", 5), table.draw()
    Sitting(api, "slots", headers=ann).play("spins", bets=[{"type": "line", "amount": 1}])
    api.patch("/v1/groups/guild", json={"bonus_hours": 0.1}, headers=bot("bo"))
    answer(api.get(ME, headers=bot("gone")))
    [(last_id,)] = sql(database_url, "SELECT max(id) FROM accounts")
    assert api.delete(ME, headers=bot("gone")).status_code == 204

    assert "complete" in restore(back_up(database_url), new_url)

    assert rows_in(new_url) == rows_in(database_url)
    guest.api = api = open_api(database_url=new_url)
    assert guest.play("rolls", key="é".encode(), client_seed="a\tb\\n\n") == roll
    assert guest.play("rolls")["number"] == 2
    assert answer(api.get(ME, headers=ann))["name"] == "Zoë\\N 🎲"
    assert answer(api.get(ME, headers=bo))["user"] == "bo"
    sign_up(api, "Di")
    assert sql(new_url, "SELECT id > :id FROM accounts WHERE name = 'Di'", id=last_id) == [(True,)]


@pytest.mark.parametrize("how", ["restored", "copied into place"])
def test_no_wallet_plays_on_a_seed_from_a_backup(
    api, database_url, back_up, restore, open_api, tmp_path, how
):
    ann, bo, cy = (sign_up(api, name) for name in ("Ann", "Bo", "Cy"))
    word, guest = Sitting(api, "hangman", headers=ann), Sitting(api, "roulette")
    dice = Sitting(api, "craps", headers=ann)
    roll_to_a_point(dice)
    wallet = answer(api.get(ME, headers=ann))
    apart, wheel = Table(api, "craps", play="apart"), Table(api, "roulette")
    gallows = Table(api, "hangman")
    own_dice, at_wheel = apart.sit(bo), wheel.sit(cy)
    own_dice.play("rolls"), at_wheel.bet("red", 25), gallows.sit(cy).play("guesses", guess="e")
    before = {each: each.get() for each in (guest, wheel, gallows)}
    file = back_up(database_url)
    spun = guest.play("spins", bets=[{"type": "red", "amount": 1}])

    if how == "restored":
        restore(file, url := f"sqlite:///{tmp_path}/new.db")
    else:
        url = f"sqlite:///{file}"
    api = open_api(database_url=url)
    for each in (word, guest, dice, apart, wheel, gallows, own_dice, at_wheel):
        each.api = api

    assert [each.get()["end_reason"] for each in (word, dice, own_dice)] == ["restored"] * 3
    assert wallet["on_table"] == 10
    assert checked_ledger(api, ann)[-1]["balance"] == wallet["balance"] + 10
    assert [seat["status"] for seat in apart.get()["seats"]] == ["ended"]
    for table in (wheel, gallows):
        assert table.events()[-1]["proof"]["commitment"] == before[table]["commitment"]
        assert table.get()["commitment"] not in (None, before[table]["commitment"])
    assert gallows.get()["state"]["word"]
    assert [abs(result["net"]) for result in wheel.draw()["results"]] == [25]
    assert guest.get() == before[guest]
    assert guest.play("spins", bets=[{"type": "red", "amount": 1}]) == spun

    later = Sitting(api, "craps", headers=ann)
    later.api = open_api(database_url=url)
    assert later.get()["status"] == "active"


def test_tables_and_sessions_verify_after_a_restore(run, back_up, tmp_path, monkeypatch):
    with in_process(database_url=(old := f"sqlite:///{tmp_path}/old.db")) as api:
        ann = sign_up(api)
        dice, gallows = Table(api, "craps", seconds=None), Table(api, "hangman")
        own, word = Sitting(api, "craps", headers=ann), Sitting(api, "hangman", headers=ann)
        gallows.sit("Bo").play("guesses", guess="e"), word.play("guesses", guess="e")
        while not dice.draw()["state"]["point"]:
            pass
        roll_to_a_point(own)

    with in_process(database_url=f"sqlite:///{back_up(old)}") as dice.api:
        while not dice.draw()["proof"]:
            pass
        monkeypatch.setattr("service.cli.verifying.connect", lambda url: Parlour(dice.api))
        token = ann["Authorization"].removeprefix("Bearer ")
        for each in (dice, gallows, own, word):
            assert "Verified" in run("verify", f"http://parlour.test{each.path}", "--token", token)


def test_a_restore_voids_a_match_in_play_and_lets_entrants_wait_on(
    run, back_up, tmp_path, monkeypatch, clock
):
    with in_process(database_url=(old := f"sqlite:///{tmp_path}/old.db"), clock=clock) as api:
        tables = [Duel(api, "pig", "Ann", "Bob", chance={"mode": "fair"}) for _ in range(2)]
        playing, waiting = tables
        playing.start(amount=30)[0].play("rolls")
        for seat in waiting.seats:
            seat.play("entries", amount=30)

    with in_process(database_url=f"sqlite:///{back_up(old)}", clock=clock) as api:
        for each in (*tables, *playing.seats, *waiting.seats):
            each.api = api
        assert playing.balances() == [100, 100]
        assert "gone back to a backup" in playing.last_drawn()["replay"]["void"]
        assert waiting.get()["commitment"] != waiting.opened["commitment"]
        clock.advance(seconds=30)
        waiting.seats[0].play("quit")
        assert waiting.balances() == [70, 130]

        monkeypatch.setattr("service.cli.verifying.connect", lambda url: Parlour(api))
        for table in tables:
            assert "1 match replayed" in run("verify", f"http://parlour.test{table.path}")


def test_of_nodes_that_start_together_one_returns_the_chips(postgres, back_up, restore, tmp_path):
    with in_process(database_url=(old := f"sqlite:///{tmp_path}/old.db")) as api:
        table = Table(api, "roulette")
        Sitting(api, "craps", headers=sign_up(api))
    restore(back_up(old), url := postgres.new_database())

    def start(_):
        with in_process(database_url=url) as api:
            return answer(api.get(table.path))["version"]

    with ThreadPoolExecutor(3) as nodes:
        assert list(nodes.map(start, range(3))) == [table.opened["version"] + 1] * 3
    assert sql(url, "SELECT version, end_reason FROM sessions") == [(1, "restored")]


@pytest.mark.parametrize("dump", sorted(RELEASES.glob("*.sql")), ids=lambda dump: dump.stem)
def test_a_backup_of_an_earlier_release_restores(dump, new_url, restore, tmp_path):
    load_dump(dump, old := f"sqlite:///{tmp_path}/old.db", None)
    restore(tmp_path / "old.db", new_url)

    def chips(url):
        with in_process(database_url=url, operator_key=OPERATOR_KEY, clock=lambda: NOW) as api:
            ids = sql(url, "SELECT player_id FROM accounts WHERE player_id IS NOT NULL ORDER BY id")
            players = [answer(api.get(f"/v1/players/{id}", headers=OPERATOR)) for (id,) in ids]
        return [player["balance"] + player["on_table"] for player in players]

    assert chips(new_url) == chips(old) != []
    still_playing = """SELECT sessions.id FROM sessions JOIN accounts ON accounts.id = account_id
        WHERE player_id IS NOT NULL AND end_reason IS NULL AND server_seed IS NOT NULL"""
    assert sql(new_url, still_playing) == [] != sql(old, still_playing)


def test_a_database_that_is_not_empty_is_left_alone(api, database_url, small_backup, restore):
    ann = sign_up(api)

    assert "not empty" in restore(small_backup, database_url, exit_code=1)
    assert answer(api.get(ME, headers=ann))["balance"] == 1000


def test_an_interrupted_restore_is_not_served_and_can_be_run_again(
    small_backup, new_url, restore, open_api
):
    def interrupt(done, total):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        backup.restore(small_backup, new_url, interrupt)

    with pytest.raises(CannotOpen, match="interrupted"):
        open_api(database_url=new_url)
    restore(small_backup, new_url)
    sign_up(open_api(database_url=new_url))


def change(file, *statements):
    with closing(sqlite3.connect(file, isolation_level=None)) as db:
        for statement in (*statements, "PRAGMA user_version = 0"):
            db.execute(statement)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda file: file.unlink(), "No such file"),
        (lambda file: file.write_text("Not a database at all. " * 50), "not a database"),
        (lambda file: file.write_bytes(b""), "not a backup"),
        (lambda file: file.write_bytes(file.read_bytes()[:-5000]), "damaged"),
        (lambda file: file.write_bytes(file.read_bytes()[:-1] + b"?"), "damaged"),
        (lambda file: change(file, "UPDATE alembic_version SET version_num = '9999'"), "newer"),
    ],
)
def test_a_file_that_cannot_be_restored_gets_one_line(
    small_backup, restore, tmp_path, spoil, cause
):
    spoil(small_backup)

    [line] = restore(small_backup, f"sqlite:///{tmp_path}/new.db", exit_code=1).splitlines()
    assert cause in line
    assert str(small_backup) in line
    assert not (tmp_path / "new.db").exists()


@pytest.mark.parametrize(
    ("database_url", "target", "cause"),
    [
        ("sqlite:///missing.db", "copy.db", "no database"),
        ("sqlite:///notes.txt", "copy.db", "not a database"),
        ("sqlite:///notes.txt", "notes.txt", "already exists"),
        ("sqlite:///notes.txt", "no/folder/copy.db", "No such file"),
        ("postgresql://127.0.0.1:{port}/db", "copy.db", "refused"),
    ],
)
def test_a_backup_that_cannot_be_made_leaves_no_file(
    run, tmp_path, monkeypatch, deaf_port, database_url, target, cause
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "notes.txt").write_text("Not a database at all. " * 50)
    url = database_url.format(port=deaf_port)

    assert cause in run("backup", target, exit_code=1, PARLOUR_DATABASE_URL=url)
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]
