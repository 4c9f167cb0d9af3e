"""Opening a table, sitting at it, and who may do what."""

import pytest

from service.usecases.players import profiles
from service.usecases.tables import seats
from tests.support.database import everything, tables_in_use
from tests.support.play import OPERATOR, Sitting, all_items, answer, bot, refused, sign_up
from tests.support.tables import Seat, Table


def test_a_table_needs_only_its_game_and_shows_its_host_key_once(api):
    response = api.post("/v1/tables", json={"game": "roulette"})
    opened = answer(response, 201)
    defaults = {"play": "together", "mode": "fair", "bankroll": 100, "seconds": 30, "seats": []}

    assert opened.items() >= (defaults | {"version": 1, "state": {"last_number": None}}).items()
    assert len(opened.pop("host_key")) == 64
    assert answer(api.get(response.headers["location"])) == opened


def test_an_id_is_read_as_a_class_would_copy_it(parlour):
    table = Table(parlour, "craps")
    copied = table.id.lower().replace("0", "o").replace("1", "l")

    assert answer(parlour.get(f"/v1/tables/{copied}"))["id"] == table.id
    assert answer(table.try_to_sit(table=f" {copied[:5]}-{copied[5:]}", name="Ann"), 201)
    for wrong in (table.id[:9], "%00", "ß" * 5):
        refused(parlour.get(f"/v1/tables/{wrong}"), "not_found")


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({}, "#/game"),
        ({"game": "simple-roulette"}, "#/play"),
        ({"game": "hangman", "bankroll": 5}, "#/bankroll"),
        ({"game": "craps", "bankroll": 5, "options": {"min_bet": 6}}, "#/bankroll"),
        ({"game": "craps", "seconds": 0}, "#/seconds"),
        ({"game": "craps", "seconds": 3601}, "#/seconds"),
        (
            {"game": "roulette", "chance": {"mode": "scripted", "outcomes": [1, "00"]}},
            "#/chance/outcomes/1",
        ),
        (
            {"game": "hangman", "play": "apart", "options": {"word_list": "x"}},
            "#/options/word_list",
        ),
    ],
)
def test_a_table_that_could_not_be_played_is_not_opened(parlour, body, pointer):
    problem = refused(parlour.post("/v1/tables", json=body), "invalid_request")

    assert [fault["pointer"] for fault in problem["errors"]] == [pointer]


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"name": "A", "bankroll": 5},
        {"name": "A", "options": {}},
        {"name": "A", "chance": {"mode": "fair"}},
    ],
)
def test_a_guest_sits_with_a_name_and_nothing_else(parlour, body):
    table = Table(parlour, "craps")

    table.refuses("invalid_request", lambda: table.try_to_sit(**body))


def test_sitting_at_the_wrong_games_route_names_the_right_one(parlour):
    body = {"table": Table(parlour, "craps").id, "name": "Ann"}
    problem = refused(parlour.post("/v1/games/roulette/sessions", json=body), "invalid_request")

    assert problem["values"] == {"game": "craps"}


def test_a_player_keeps_one_seat_while_it_is_active_and_current_never_means_it(api):
    table, ann = Table(api, "craps"), sign_up(api)
    seat = table.sit(ann)

    assert table.sit(ann).opened == seat.get()
    refused(api.get("/v1/games/craps/sessions/current", headers=ann), "not_found")
    seat.play("quit")
    assert [(s["number"], s["name"]) for s in (table.sit(ann) and table.get()["seats"])] == [
        (2, "Ann")
    ]


def test_seats_do_not_count_towards_a_players_100_sessions(api):
    ann = bot("ann")
    Table(api, "craps", headers=ann).sit(ann)
    for _ in range(100):
        Sitting(api, "simple-roulette", headers=ann)

    assert Table(api, "craps", headers=ann).sit(ann).number == 1


def test_a_player_sits_only_where_it_is_fair_and_a_groups_users_only_at_its_tables(api):
    ours, anyones = Table(api, "craps", headers=bot("ann")), Table(api, "craps")
    seeded, cy = Table(api, "craps", chance={"mode": "seeded", "seed": "s"}), sign_up(api)

    assert (ours.opened["group"], ours.sit(bot("bo")).number) == ("guild", 1)
    for table, headers in (
        (ours, bot("ann", "other")),
        (ours, cy),
        (anyones, bot("bo")),
        (seeded, cy),
    ):
        table.refuses("forbidden", lambda table=table, headers=headers: table.try_to_sit(headers))
    ours.refuses("forbidden", lambda: ours.try_to_sit(name="Guest"))
    refused(api.get(ours.path, headers=bot("ann", "other")), "forbidden")


def test_a_full_table_has_room_again_once_a_seat_leaves_its_list(parlour, monkeypatch):
    monkeypatch.setattr("service.usecases.tables.seats.MAX_SEATS", 2)
    together, apart = Table(parlour, "craps"), Table(parlour, "craps", play="apart")
    for table in (together, apart):
        first, _ = table.sit("Ann"), table.sit("Bo")
        table.refuses("table_full", lambda table=table: table.try_to_sit(name="Cy"))
        first.play("quit")

    assert together.sit("Cy").number == 3
    apart.refuses("table_full", lambda: apart.try_to_sit(name="Cy"))
    assert apart.remove(1).status_code == 204
    assert apart.sit("Cy").number == 3


@pytest.mark.parametrize(
    ("method", "rest"),
    [
        ("POST", "/draws"),
        ("POST", "/close"),
        ("GET", "/results"),
        ("DELETE", "/seats/1"),
        ("DELETE", ""),
    ],
)
def test_only_the_host_or_the_operator_hosts(api, method, rest):
    table, other = Table(api, "roulette", headers=bot("ann")), Table(api, "roulette")
    strangers = [
        ({}, "unauthorized"),
        (other.host, "unauthorized"),
        (sign_up(api), "forbidden"),
        (bot("ann", "other"), "forbidden"),
    ]
    other.refuses("forbidden", lambda: api.request(method, other.path + rest, headers=bot("ann")))

    for headers, code in strangers:
        table.refuses(code, lambda h=headers: api.request(method, table.path + rest, headers=h))
    other.sit("Ann")
    assert api.request(method, other.path + rest, headers=OPERATOR).is_success


def test_only_the_operator_lists_tables_and_a_bots_user_only_their_groups(api):
    ours = Table(api, "craps", headers=bot("ann"), name="general")
    theirs, closed = Table(api, "craps", headers=bot("ann", "other")), Table(api, "hangman")
    closed.close()

    def listed(headers=OPERATOR, **query):
        return [
            t["id"] for t in answer(api.get("/v1/tables", params=query, headers=headers))["items"]
        ]

    assert [t["id"] for t in all_items(api, "/v1/tables", OPERATOR, 1)] == [
        ours.id,
        theirs.id,
        closed.id,
    ]
    assert listed(group="guild") == listed(name="general") == listed(bot("bo")) == [ours.id]
    assert listed(game="hangman") == listed(status="closed") == [closed.id]
    assert listed(status="open") == [theirs.id, ours.id]
    refused(api.get("/v1/tables"), "unauthorized")
    refused(api.get("/v1/tables", headers=sign_up(api)), "forbidden")
    refused(api.get("/v1/tables?group=other", headers=bot("ann")), "forbidden")


def test_a_private_server_lets_anyone_watch_but_no_guest_open_or_sit(open_api):
    private = open_api(public=False)
    table = Table(private, "craps", headers=OPERATOR)

    refused(private.post("/v1/tables", json={"game": "craps"}), "forbidden")
    table.refuses("forbidden", lambda: table.try_to_sit(name="Ann"))
    assert table.draw() == table.events()[-1]


def test_only_the_host_erases_a_guests_seat_and_its_name_goes_everywhere(api, database_url):
    table = Table(api, "craps", [[6, 5], [2, 2]])
    rude = table.sit("Rudename")
    for _ in range(2):
        rude.bet("pass", 10)
        answer(table.post("draws", table.host | {"Idempotency-Key": f"k{_}"}))
    refused(api.delete(rude.path), "forbidden")

    assert table.remove(1).status_code == 204
    refused(api.get(rude.path), "not_found")
    refused(table.remove(1), "not_found")
    last = table.events()[-1]
    assert (last["kind"], last["message"]) == ("left", "Someone leaves the table.")
    assert [(s["name"], s["status"], s["net"]) for s in last["seats"]] == [(None, "removed", 0)]
    assert table.results() == []
    assert "Rudename" not in str(everything(database_url))


def test_a_removed_player_gets_their_bets_back_and_keeps_their_history(api):
    table, ann = Table(api, "roulette"), sign_up(api)
    seat = table.sit(ann)
    seat.bet("red", 10)

    assert table.remove(1).status_code == 204
    assert seat.get().items() >= {"end_reason": "quit", "balance": 1000}.items()
    assert [move["action"] for move in seat.moves()] == ["bets", "quit"]
    assert [(s["name"], s["status"]) for s in table.events()[-1]["seats"]] == [(None, "removed")]
    assert table.get()["seats"] == []
    refused(table.remove(1), "not_found")


def test_a_seat_takes_its_players_new_name_at_their_next_move_in_old_events_too(api):
    table, ann = Table(api, "roulette"), sign_up(api, "Ann")
    seat = table.sit(ann)
    answer(api.patch("/v1/players/me", json={"name": "Anna"}, headers=ann))
    assert table.events()[1]["message"] == "Ann sits down."
    seat.bet("red", 1)

    assert [each["name"] for each in table.get()["seats"]] == ["Anna"]
    assert [e["message"] for e in table.events(1)] == ["Anna sits down.", "Anna bets $1 on red."]


def test_an_erased_player_quits_their_seats_and_is_nameless_at_every_table(api, database_url):
    ann = sign_up(api, "Annabel")
    together, apart, closed = (
        Table(api, "roulette"),
        Table(api, "craps", play="apart"),
        Table(api, "hangman"),
    )
    together.sit(ann).bet("red", 10)
    apart.sit(ann).play("quit")
    closed.sit(ann)
    closed.close()

    assert api.delete("/v1/players/me", headers=ann).status_code == 204
    assert together.get()["seats"] == []
    assert together.draw()["results"] == []
    assert [(seat["name"], seat["status"]) for seat in apart.get()["seats"]] == [(None, "ended")]
    assert closed.events()[1]["message"] == "Someone sits down."
    assert "Annabel" not in str(everything(database_url))


def test_an_erased_table_takes_its_guests_with_it_and_leaves_players_their_history(
    api, database_url
):
    table, ann = Table(api, "roulette"), sign_up(api)
    guest, gone, player = table.sit("Bo"), table.sit("Cy"), table.sit(ann)
    gone.play("quit")
    player.bet("red", 10)
    table.erase()

    for path in (table.path, f"{table.path}/events", guest.path, gone.path):
        refused(api.get(path), "not_found")
    assert player.get().items() >= {"end_reason": "quit", "balance": 1000, "table": None}.items()
    assert [move["action"] for move in player.moves()] == ["bets", "takedowns", "quit"]
    assert api.delete("/v1/players/me", headers=ann).status_code == 204
    assert tables_in_use(database_url) == set()


def test_a_host_may_sit_and_play_with_the_key_still_set(api):
    table = Table(api, "roulette")
    seat = Seat(api, "roulette", headers=table.host, table=table.id, name="Ann")

    assert seat.bet("red", 1)["balance"] == seat.balance == 99
    refused(api.post(f"{seat.path}/quit", headers=Table(api, "craps").host), "unauthorized")


def test_a_player_who_sits_down_while_being_erased_loses_that_seat_too(api, monkeypatch):
    table, ann = Table(api, "roulette"), sign_up(api, "Annabel")
    leave_all_tables, has_sat = profiles.leave_all_tables, []

    async def and_sit_once_more(context, caller):
        await leave_all_tables(context, caller)
        if not has_sat:
            spec = context.catalog["roulette"]
            body = spec.new_session(table=table.id)
            has_sat.append(await seats.sit(context, caller, spec, body, None))

    monkeypatch.setattr(profiles, "leave_all_tables", and_sit_once_more)

    assert api.delete("/v1/players/me", headers=ann).status_code == 204
    said = [event["message"] for event in table.events(1)]
    assert said == ["Someone sits down.", "Someone leaves the table."]


def test_a_player_sits_under_no_other_name_and_a_group_s_table_is_always_fair(api):
    table, seeded = (
        Table(api, "craps"),
        {"game": "craps", "chance": {"mode": "seeded", "seed": "s"}},
    )

    table.refuses("invalid_request", lambda: table.try_to_sit(sign_up(api), name="Other"))
    refused(api.post("/v1/tables", json=seeded, headers=bot("ann")), "invalid_request")
