from datetime import datetime

import pytest

from tests.support.database import everything, sql
from tests.support.play import OPERATOR, Sitting, all_items, answer, bot, refused, sign_up
from tests.support.tables import Table

ME = "/v1/players/me"
ANN = bot("ann")


def post(api, kind, headers=ANN, **body):
    return api.post(f"{ME}/{kind}", json=body, headers=headers)


def ledger(api, headers=ANN):
    entries = all_items(api, f"{ME}/ledger", headers, limit=2)
    return [(entry["kind"], entry["amount"], entry["balance"]) for entry in entries]


def test_the_ledger_has_an_entry_for_each_move_that_moves_chips(api):
    table = Sitting(api, "craps", headers=ANN)
    table.play("rolls")
    table.play("bets", bets=[{"type": "place", "number": 6, "amount": 12}])
    table.play("quit")

    assert ledger(api) == [("opening", 1000, 1000), ("move", -12, 988), ("move", 12, 1000)]
    entry = all_items(api, f"{ME}/ledger", ANN)[1]
    assert (entry["game"], entry["session_id"], entry["move"]) == ("craps", table.opened["id"], 2)


def test_a_bonus_pays_once_in_24_hours(api, clock):
    assert answer(post(api, "bonuses"))["balance"] == 1100
    clock.advance(hours=23, seconds=1)
    early = post(api, "bonuses")
    refused(early, "bonus_not_ready")
    assert early.headers["retry-after"] == "3599"
    clock.advance(seconds=3599)

    assert answer(post(api, "bonuses"))["number"] == 3
    assert ledger(api)[1:] == [("bonus", 100, 1100), ("bonus", 100, 1200)]


def test_an_early_claim_is_told_the_wait_rounded_up_to_a_minute(api, clock):
    answer(post(api, "bonuses"))
    start = clock.now
    for left, spoken in [
        (86_400, "24 h 0 min"),
        (7141, "2 h 0 min"),
        (3540, "59 min"),
        (1, "1 min"),
    ]:
        clock.now = start + 86_400 - left
        problem = refused(post(api, "bonuses"), "bonus_not_ready")

        assert problem["message"] == f"The next bonus is ready in {spoken}."
        assert problem["values"] == {"seconds": left}


def test_a_full_wallet_can_be_set_to_what_it_holds(api):
    answer(post(api, "adjustments", balance=10**15))

    assert answer(post(api, "adjustments", balance=10**15))["amount"] == 0
    refused(post(api, "adjustments", amount=1), "balance_limit")


def test_the_bonus_follows_the_settings(open_api, clock):
    api = open_api(bonus_chips=7, bonus_hours=0.5)
    ann = sign_up(api)

    assert answer(post(api, "bonuses", ann))["amount"] == 7
    assert post(api, "bonuses", ann).headers["retry-after"] == "1800"


def test_an_adjustment_gives_or_takes_but_never_overdraws(api):
    assert (
        answer(post(api, "adjustments", amount=50, reason="Quiz <prize>"))["reason"]
        == "Quiz <prize>"
    )
    refused(post(api, "adjustments", amount=-1051), "insufficient_funds")
    refused(post(api, "adjustments", amount=0), "invalid_request")
    answer(post(api, "adjustments", amount=-1050))

    assert ledger(api)[1:] == [("adjustment", 50, 1050), ("adjustment", -1050, 0)]


def test_a_transfer_is_in_both_ledgers_and_stays_in_the_group(api):
    entry = answer(post(api, "transfers", to="bob", amount=25, create=True))

    assert (entry["amount"], entry["balance"], entry["counterparty"]) == (-25, 975, "bob")
    assert all_items(api, f"{ME}/ledger", ANN)[-1] == entry
    assert ledger(api, bot("bob")) == [("opening", 1000, 1000), ("transfer", 25, 1025)]
    assert ledger(api, bot("bob", "elsewhere")) == [("opening", 1000, 1000)]


def test_a_refused_transfer_changes_neither_side_and_makes_no_player(api):
    assert ledger(api) == [("opening", 1000, 1000)]

    refused(post(api, "transfers", to="bob", amount=1001, create=True), "insufficient_funds")
    refused(post(api, "transfers", to="ann", amount=1), "invalid_request")
    refused(post(api, "transfers", to="bob", amount=-1), "invalid_request")
    board = answer(api.get("/v1/leaderboards/balance", headers=ANN))["items"]
    assert [(row["user"], row["value"]) for row in board] == [("ann", 1000)]


@pytest.mark.parametrize(
    ("kind", "body"), [("adjustments", {"amount": 5}), ("transfers", {"to": "bob", "amount": 5})]
)
def test_only_the_operator_adjusts_and_transfers(api, kind, body):
    refused(post(api, kind, sign_up(api), **body), "forbidden")
    refused(post(api, kind, {}, **body), "unauthorized")
    refused(post(api, kind, OPERATOR, **body), "unauthorized")


@pytest.mark.parametrize(
    ("kind", "body"),
    [
        ("bonuses", {}),
        ("adjustments", {"amount": 5}),
        ("transfers", {"to": "bob", "amount": 5, "create": True}),
    ],
)
def test_a_keyed_payment_is_made_once(api, kind, body):
    keyed = ANN | {"Idempotency-Key": "k"}
    first, again = post(api, kind, keyed, **body), post(api, kind, keyed, **body)

    assert answer(again) == answer(first)
    assert again.headers["idempotent-replayed"] == "true"
    assert len(ledger(api)) == 2
    refused(
        api.post("/v1/games/craps/sessions/current/rolls", headers=keyed), "idempotency_key_reused"
    )


def test_repeating_a_transfer_does_not_bring_back_an_erased_recipient(api):
    keyed = ANN | {"Idempotency-Key": "k"}
    first = answer(post(api, "transfers", keyed, to="bob", amount=5, create=True))
    assert answer(post(api, "transfers", keyed, to="bob", amount=5, create=True)) == first
    assert first["counterparty"] == "bob"
    api.delete(ME, headers=bot("bob"))
    nameless = first | {"counterparty": None}

    assert answer(post(api, "transfers", keyed, to="bob", amount=5, create=True)) == nameless
    assert len(answer(api.get("/v1/leaderboards/balance", headers=ANN))["items"]) == 1
    # Nor is a later user of that name taken for the one who was paid.
    answer(api.get(ME, headers=bot("bob")))
    assert answer(post(api, "transfers", keyed, to="bob", amount=5, create=True)) == nameless


def test_nothing_that_is_kept_under_a_key_holds_another_users_name(api, database_url):
    def keyed(key):
        return ANN | {"Idempotency-Key": key}

    other = bot("zebedee")
    answer(post(api, "transfers", keyed("transfer"), to="zebedee", amount=5, create=True))
    wheel = Table(api, "roulette", headers=ANN, seconds=None)
    wheel.sit(other).bet("red", 1)
    wheel.sit(keyed("sit")).play("bets", key="bet", bets=[{"type": "red", "amount": 1}])
    assert "zebedee" in wheel.post("draws", keyed("draw")).text
    word = Table(api, "hangman", headers=ANN)
    word.sit(other).play("guesses", guess="e")
    word.sit(keyed("join")).play("guesses", key="guess", guess="q")
    answer(api.post("/v1/groups/guild/resets", headers=OPERATOR | {"Idempotency-Key": "reset"}))
    api.delete(ME, headers=other)

    assert len(sql(database_url, "SELECT id FROM idempotency_keys")) == 7
    assert "zebedee" not in str(everything(database_url))
    assert "zebedee" not in wheel.post("draws", keyed("draw")).text


def test_next_bonus_at_is_null_whenever_a_bonus_is_ready(api, clock):
    def next_bonus_at():
        return answer(api.get(ME, headers=ANN))["next_bonus_at"]

    assert next_bonus_at() is None
    answer(post(api, "bonuses"))
    clock.advance(days=1, seconds=-1)
    assert datetime.fromisoformat(next_bonus_at()).timestamp() == clock.now + 1
    clock.advance(seconds=1)
    assert next_bonus_at() is None


def test_an_adjustment_can_set_the_wallet(api):
    for balance in (250, 250, 0, 10**15, 1):
        assert answer(post(api, "adjustments", balance=balance))["balance"] == balance

    assert [amount for _, amount, _ in ledger(api)] == [1000, -750, 0, -250, 10**15, 1 - 10**15]


@pytest.mark.parametrize(
    ("body", "pointer", "reason"),
    [
        ({}, "#/amount", "missing"),
        ({"amount": 5, "balance": 0}, "#/balance", "not_applicable"),
        ({"balance": -1}, "#/balance", "out_of_range"),
        ({"balance": 10**15 + 1}, "#/balance", "out_of_range"),
    ],
)
def test_an_adjustment_has_either_an_amount_or_a_balance(api, body, pointer, reason):
    [error] = refused(post(api, "adjustments", **body), "invalid_request")["errors"]

    assert (error["pointer"], error["reason"]) == (pointer, reason)


def test_a_transfer_to_a_stranger_is_refused(api):
    answer(api.get(ME, headers=bot("bob", "elsewhere")))
    problem = refused(post(api, "transfers", to="bob", amount=5), "not_found")

    assert problem["values"] == {"user": "bob"}
    assert answer(api.get("/v1/groups/guild", headers=OPERATOR))["players"] == 0
    answer(api.get(ME, headers=bot("bob")))
    assert answer(post(api, "transfers", to="bob", amount=5))["balance"] == 995


@pytest.mark.parametrize(
    ("held", "share", "sent"), [(7, "all", 7), (7, " Half", 3), (3 * 10**9, "half", 10**9)]
)
def test_a_transfer_can_be_of_all_or_half_the_wallet_up_to_the_limit(api, held, share, sent):
    answer(post(api, "adjustments", balance=held))

    assert answer(post(api, "transfers", to="bob", amount=share, create=True))["amount"] == -sent
    assert ledger(api, bot("bob"))[-1] == ("transfer", sent, 1000 + sent)


@pytest.mark.parametrize(("held", "share"), [(0, "all"), (1, "half")])
def test_a_share_that_comes_to_nothing_is_refused(api, held, share):
    answer(post(api, "adjustments", balance=held))
    problem = refused(
        post(api, "transfers", to="bob", amount=share, create=True), "insufficient_funds"
    )

    assert problem["values"] == {"needed": held + 1, "balance": held}
