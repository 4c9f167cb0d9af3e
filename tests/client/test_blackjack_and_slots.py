"""The two games that are built on the kit work with all that is around a game."""

import pytest
from typer.testing import CliRunner

from service.cli.main import app
from service.client import BLACKJACK, SLOTS, Parlour, ParlourError
from service.games.blackjack.models import Deal, Split, Stand
from tests.support.play import OPERATOR, OPERATOR_KEY, answer, bot


def play_a_round(table, amount):
    """By the hint, where the wallet allows it. Gives the round's moves."""
    moves = [table.play(Deal(amount=amount))]
    while hint := table.session.state.hint:
        moves.append(table.post(hint if table.session.balance >= moves[0].stake else "stands"))
    return moves


def test_a_bots_user_plays_on_current_under_the_groups_options_and_reaches_the_boards(api):
    options = {"blackjack": {"max_bet": 45, "blackjack_pays": "6:5"}, "slots": {"max_bet": 7}}
    answer(api.patch("/v1/groups/guild", json={"options": options}, headers=OPERATOR))
    ann = Parlour(api, OPERATOR_KEY).as_user("ann", "guild")
    before = ann.me().balance

    with pytest.raises(ParlourError, match="no hand in play"):
        ann.table(BLACKJACK).play(Stand())
    assert list(ann.sessions()) == []
    cards = play_a_round(ann.table(BLACKJACK), "all")
    body = {"bets": [{"type": "line", "amount": "half"}]}
    spin, retry = (ann.table(SLOTS).post("spins", body, key="once") for _ in range(2))

    assert (cards[0].stake, spin.stake, retry) == (45, 7, spin)
    assert ann.me().balance == before + cards[-1].net + spin.net
    for game, net in (("blackjack", cards[-1].net), ("slots", spin.net)):
        assert [row.value for row in ann.leaderboard("net", game=game).items] == [net]


def test_the_largest_round_is_stored_and_read_as_typed_models(api):
    cards = "8H 6D 8S TC 8D 2H 8C 2H 2H 2H   9H 9H 9H 9H KD"
    chance = {"mode": "scripted", "outcomes": cards.split()}
    table = Parlour(api).open(BLACKJACK, bankroll=10**9, chance=chance)
    table.play(Deal(amount=10**9 // 8))
    for _ in range(3):
        table.play(Split())
    for _ in range(4):
        move = table.post("doubles")

    assert [hand.net for hand in move.result.hands] == [10**9 // 4] * 4
    assert (move.payout, table.refresh().state.dealer.total) == (2 * 10**9, 26)
    assert next(table.moves()).result == move.result


@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_a_channel_shares_one_slot_machine(api, clock):
    path = "/v1/games/slots/sessions/current"
    for user in ("ann", "bo"):
        bets = {"bets": [{"type": "line", "amount": 5}]}
        answer(api.post(f"{path}/bets?table=lobby", json=bets, headers=bot(user)))
    clock.advance(seconds=60)
    ann, bo = (answer(api.get(f"{path}?table=lobby", headers=bot(user))) for user in ("ann", "bo"))

    assert len(ann["state"]["last_drawn"]) == 3
    assert ann["state"] == bo["state"]


def test_ended_sessions_verify(server):
    parlour = Parlour(server.http)
    cards, reels = parlour.open(BLACKJACK, bankroll=10_000), parlour.open(SLOTS)
    for _ in range(30):
        play_a_round(cards, 10)
    reels.post("spins", {"bets": [{"type": "line"}], "client_seed": "mine"})
    for table in (cards, reels):
        moves = table.quit().number
        said = CliRunner().invoke(app, ["verify", server.url + table.path]).output
        assert f"Verified: {moves} moves" in said
