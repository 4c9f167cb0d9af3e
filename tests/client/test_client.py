import httpx
import pytest

from service.client import CRAPS, HANGMAN, OVER_UNDER, ROULETTE, Parlour, ParlourError
from service.games.hangman.models import HangmanGuess, HangmanOptions
from service.games.over_under.models import OverUnderRoll
from service.schemas.craps import (
    CrapsBet,
    CrapsOptions,
    CrapsRoll,
)
from service.shapes.sessions import Seeded
from service.testing import in_process
from tests.support.play import OPERATOR_KEY


@pytest.fixture
def http():
    with in_process(operator_key=OPERATOR_KEY) as http:
        yield http


@pytest.fixture
def pauses(monkeypatch):
    pauses = []
    monkeypatch.setattr("service.client.connection.sleep", pauses.append)
    return pauses


def unreliable(http, *faults, token=None):
    """A client whose next requests reach the app, but whose answers are these faults instead."""
    faults = list(faults)

    def relay(request):
        response = http.send(request)
        fault = faults.pop(0) if faults else None
        if isinstance(fault, Exception):
            raise fault
        return fault or httpx.Response(response.status_code, content=response.content)

    relayed = httpx.Client(transport=httpx.MockTransport(relay), base_url=http.base_url)
    return Parlour(relayed, token)


def test_a_game_is_played_in_the_schemas_own_types(http):
    script = {"mode": "scripted", "outcomes": [[3, 4]]}
    table = Parlour(http).open(CRAPS, bankroll=50, chance=script)
    move = table.play(CrapsRoll(bets=[CrapsBet(type="pass", amount=10)]), if_version=0)

    assert isinstance(move, CRAPS.move)
    assert (move.result.settlements[0].net, table.session.balance) == (10, 60)
    assert table.quit().session.end_reason == "quit"
    assert [move.action for move in table.moves()] == ["quit", "rolls"]
    table.erase()
    with pytest.raises(ParlourError, match="no such craps session"):
        table.refresh()


def test_an_error_carries_its_code_and_faults(http):
    dice = Parlour(http).open(OVER_UNDER, chance=Seeded(seed="a"))

    with pytest.raises(ParlourError) as short:
        dice.play(OverUnderRoll(bet="over", amount=101))
    with pytest.raises(ParlourError) as wrong:
        dice.post("rolls", {"bet": "over"})
    assert (short.value.status, short.value.code) == (409, "insufficient_funds")
    assert wrong.value.errors[0].pointer == "#/amount"


def test_a_player_signs_up_and_is_paged_through(http):
    ann = Parlour(http, Parlour(http).sign_up("Ann").token)
    for _ in range(501):
        ann.table(CRAPS).post("rolls")

    assert [move.number for move in ann.table(CRAPS).moves()] == list(range(501, 0, -1))
    assert [type(session) for session in ann.sessions(status="active")] == [CRAPS.session]
    assert ann.claim_bonus().balance == ann.rename("Annie").balance == 1100
    assert ann.leaderboard("net", game="craps").me.name == "Annie"
    ann.erase_me()
    with pytest.raises(ParlourError, match="token is wrong"):
        ann.me()


def test_the_operator_acts_for_users(http):
    operator = Parlour(http, OPERATOR_KEY)
    ann = operator.as_user("änn/1", "guild")
    ann.adjust(5, "Prize")
    ann.transfer("bob", 25, create=True)

    assert [entry.amount for entry in ann.ledger()] == [-25, 5, 1000]
    assert (ann.me().user, operator.as_user("bob", "guild").me().balance) == ("änn/1", 1025)


def test_rules_word_lists_and_simulations_are_reached(http):
    parlour = Parlour(http)
    upload = parlour.upload("café".encode("utf-16"), name="French")
    gallows = parlour.open(HANGMAN, options=HangmanOptions(word_list=upload.id))
    plan = {"game": "roulette", "runs": 3, "strategy": {"bets": [{"type": "red"}]}}

    assert gallows.play(HangmanGuess(guess="cafe")).result.word == "café"
    assert parlour.word_list(upload.id).name == "French"
    assert "english" in [each.id for each in parlour.word_lists()]
    assert len(parlour.games()) == 8
    assert parlour.rules(ROULETTE, wheel="american").paytable[0].house_edge == "1/19"
    assert parlour.simulate(plan).runs == 3


def test_a_move_whose_answers_are_lost_is_played_once(http, pauses):
    faults = (
        httpx.ReadError("lost"),
        httpx.Response(502),
        httpx.Response(503, headers={"Retry-After": "2"}),
    )
    table = unreliable(http, None, *faults).open(CRAPS)

    assert table.post("rolls").number == table.refresh().version == 1
    assert pauses == [0.25, 0.5, 2]


def test_a_wallet_outlasts_the_loss_of_every_answer_with_its_new_token(http, pauses):
    ann = Parlour(http).sign_up("Ann")
    client = unreliable(http, *[httpx.ReadError("lost")] * 5, token=ann.token)
    with pytest.raises(httpx.ReadError):
        client.replace_token()

    assert client.replace_token().token != ann.token
    assert client.me().id == ann.id


def test_retries_stop_and_a_proxys_error_is_unknown(http, pauses):
    with pytest.raises(ParlourError) as error:
        unreliable(http, *[httpx.Response(502, text="<html>")] * 5).games()

    assert (error.value.code, error.value.status, len(pauses)) == ("unknown", 502, 3)


def test_a_long_wait_and_a_request_with_no_key_are_left_to_the_caller(http, pauses):
    with pytest.raises(ParlourError) as limited:
        unreliable(http, httpx.Response(429, headers={"Retry-After": "60"})).games()
    with pytest.raises(httpx.ReadError):
        unreliable(http, httpx.ReadError("lost")).sign_up("Ann")

    assert (limited.value.retry_after, pauses) == (60, [])
    assert len(Parlour(http).leaderboard().items) == 1


def test_fields_from_a_later_release_are_ignored(http):
    later = http.post("/v1/games/craps/sessions").json()
    later["weather"] = later["options"]["felt"] = "green"

    assert unreliable(http, httpx.Response(201, json=later)).open(CRAPS).session.id == later["id"]


def test_a_current_table_takes_any_key_and_keeps_its_history_after_quitting(http):
    ann = Parlour(http, OPERATOR_KEY).as_user("ann")
    table = ann.table(CRAPS)

    assert [table.post("rolls", key=key).number for key in (0, "é", 0)] == [1, 2, 1]
    table.quit()
    assert len(list(table.moves())) == 3
    assert ann.upload("cat\ndog").size == 2


def test_in_process_never_touches_a_real_servers_database(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PARLOUR_DATABASE_URL", "sqlite:///real.db")

    with in_process(starting_chips=7) as http:
        assert Parlour(http).sign_up("Ann").balance == 7
    assert list(tmp_path.iterdir()) == []


def test_an_option_that_is_given_at_its_default_overrules_the_groups(api):
    operator = Parlour(api, OPERATOR_KEY)
    operator.change_group("default", options={"craps": {"commission": "rounded"}})

    opened = operator.as_user("ann").open(CRAPS, options=CrapsOptions(commission="exact"))

    assert opened.session.options.commission == "exact"
