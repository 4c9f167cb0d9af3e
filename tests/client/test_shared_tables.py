from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from service.client import CRAPS, HANGMAN, ROULETTE, Parlour, ParlourError
from service.schemas.craps import CrapsDice
from service.schemas.roulette import RouletteBet, RouletteBets
from service.shapes.tables import Event
from service.testing import in_process
from tests.support.play import OPERATOR_KEY
from tests.support.server import Server

RED = RouletteBets(bets=[RouletteBet(type="red", amount=10)])


@pytest.fixture(scope="module")
def http():
    with in_process(operator_key=OPERATOR_KEY) as http:
        yield http


@pytest.fixture
def no_pauses(monkeypatch):
    for module in ("connection", "shared_table"):
        monkeypatch.setattr(f"service.client.{module}.sleep", lambda seconds: None)


def scripted(parlour, game, *outcomes):
    return parlour.open_table(game, chance={"mode": "scripted", "outcomes": outcomes}, seconds=None)


def through(http, interfere):
    """A client whose requests reach the app, unless `interfere` gives an answer or raises."""

    def relay(request):
        if response := interfere(request):
            return response
        response = http.send(request)
        return httpx.Response(response.status_code, content=response.content)

    return Parlour(httpx.Client(transport=httpx.MockTransport(relay), base_url=http.base_url))


def test_a_host_draws_for_the_seats_and_reads_their_results(http):
    parlour = Parlour(http)
    table = scripted(parlour, ROULETTE, 3)
    ann, _ = parlour.sit(ROULETTE, table.id, "Ann"), parlour.sit(ROULETTE, table.id, "Bo")
    ann.play(RED)

    drawn = table.draw(key="first")
    table.remove_seat(2)

    assert table.view.seconds is None
    assert (drawn.state.last_number, drawn.results[0].net) == (3, 10)
    assert table.draw(key="first") == drawn
    assert ann.refresh().balance == 110
    assert [seat.name for seat in table.refresh().seats] == ["Ann"]
    assert [(result.name, result.net) for result in table.results()] == [("Ann", 10)]
    assert b"Ann,win,10" in table.results_csv()
    assert table.close().kind == "closed"
    table.erase()
    with pytest.raises(ParlourError, match="no such table"):
        table.refresh()


def test_a_host_keeps_order_and_reads_the_standings_and_every_move(http):
    parlour = Parlour(http)
    chance = {"mode": "scripted", "outcomes": [3]}
    table = parlour.open_table(ROULETTE, play="apart", chance=chance, unique_names=True, rounds=1)
    ann = parlour.sit(ROULETTE, table.id, "Ann")
    assert ann.post("spins", RED.understood()).session.status == "ended"

    for change, code in ((table.lock, "table_locked"), (table.unlock, "name_taken")):
        assert change().locked == table.view.locked == (code == "table_locked")
        with pytest.raises(ParlourError) as refusal:
            parlour.sit(ROULETTE, table.id, "ann")
        assert refusal.value.code == code
    assert [(row.name, row.net, row.seats) for row in table.standings()] == [("Ann", 10, [1])]
    last, spin = table.moves()
    assert (last.action, spin.seat, spin.name, spin.result.color) == ("quit", 1, "Ann", "red")
    assert b"\n1,Ann,1,spins,10,20,10,110,win," in table.moves_csv()
    assert b"\n1,spins,10,20,10,110,win," in ann.moves_csv()


def test_a_bet_is_sent_for_the_draw_that_its_seat_has_seen(http):
    parlour = Parlour(http)
    table = scripted(parlour, ROULETTE, 3, 4)
    ann = parlour.sit(ROULETTE, table.id, "Ann")
    drawn = table.draw()

    with pytest.raises(ParlourError) as refusal:
        ann.play(RED, if_draws=ann.session.table.draws)

    assert refusal.value.code == "too_late"
    assert ann.play(RED, if_draws=drawn.draws).stake == 10
    assert (drawn.game, drawn.result.number, drawn.result.color) == ("roulette", 3, "red")
    assert isinstance(drawn, Event)


def test_only_whoever_has_the_host_key_draws(http):
    parlour = Parlour(http)
    table = scripted(parlour, CRAPS, [2, 2])

    with pytest.raises(ParlourError) as refusal:
        parlour.shared_table(table.id).draw()

    assert refusal.value.message == "Only the table's host may do that."
    drawn = parlour.shared_table(table.id, table.host_key).draw()
    assert drawn.state == CrapsDice(point=4, last_dice=[2, 2])


def test_an_error_has_a_message_for_a_player_and_its_facts(http):
    with pytest.raises(ParlourError) as refusal:
        Parlour(http).open(ROULETTE, bankroll=9).post("spins", RED.model_dump())

    assert refusal.value.values == {"needed": 10, "balance": 9}
    assert "$10" in refusal.value.message


def test_a_bots_users_with_whole_numbers_for_ids_share_a_channels_table(http):
    operator = Parlour(http, OPERATOR_KEY)
    seats = [operator.as_user(user, 77).table(ROULETTE, channel=5) for user in (1, 2)]
    for seat in seats:
        seat.play(RED)

    [listed] = operator.tables(group=77, status="open")

    assert (listed.name, listed.seconds) == ("5", 30)
    assert [seat.refresh().table.id for seat in seats] == [listed.id] * 2
    assert [result.user for result in operator.shared_table(listed.id).draw().results] == ["1", "2"]


def test_events_end_when_the_table_closes_and_history_never_waits(http):
    table = scripted(Parlour(http), HANGMAN, "otter")
    assert [event.state.length for event in table.history()] == [5]

    table.close()

    assert [event.kind for event in table.events()] == ["opened", "closed"]
    assert list(table.events(after=2)) == []


def test_events_come_once_and_in_order_through_an_outage_longer_than_the_retries(http, no_pauses):
    table = scripted(Parlour(http), ROULETTE, 1, 2)
    faults = []

    def interfere(request):
        fault = faults.pop() if faults else None
        if isinstance(fault, Exception):
            raise fault
        return fault

    events = through(http, interfere).shared_table(table.id).events()
    numbers = [next(events).number]
    for happen in (table.draw, table.draw, table.close):
        happen()
        faults += [httpx.ReadError("Lost."), httpx.Response(502), httpx.Response(429)] * 5
        numbers.append(next(events).number)

    assert numbers == [1, 2, 3, 4]
    assert list(events) == []


def test_events_give_up_when_patience_runs_out_or_waiting_cannot_help(http, no_pauses):
    table = scripted(Parlour(http), ROULETTE, 1)
    away = through(http, lambda request: httpx.Response(503))

    with pytest.raises(ParlourError, match="503"):
        next(away.shared_table(table.id).events(patience=0))
    table.erase()
    with pytest.raises(ParlourError, match="no such table"):
        next(table.events())


def test_events_resume_after_the_server_is_killed(tmp_path):
    with (
        Server(f"sqlite:///{tmp_path}/parlour.db") as server,
        Parlour(server.url) as parlour,
        ThreadPoolExecutor() as pool,
    ):
        table = scripted(parlour, ROULETTE, 7)
        events = table.events(patience=60)
        assert next(events).kind == "opened"
        later = pool.submit(list, events)

        server.kill()
        server.start()
        server.wait_until_up()
        table.draw()
        table.close()

        assert [(event.number, event.kind) for event in later.result()] == [
            (2, "drawn"),
            (3, "closed"),
        ]


def test_the_layout_is_typed(http):
    assert [pocket.color for pocket in Parlour(http).layout("american").wheel].count("green") == 2


def test_a_host_starts_a_class_and_lets_a_pupil_back_in(http):
    parlour = Parlour(http)
    table = parlour.open_table(ROULETTE, play="apart", started=False)
    ann = parlour.sit(ROULETTE, table.id, "Ann")
    assert not table.view.started

    assert (table.start().started, table.view.locked) == (True, True)
    table.readmit(1)
    assert parlour.sit(ROULETTE, table.id, "Ann").path == ann.path
