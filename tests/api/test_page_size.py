"""A page stops at about 1 MiB, and the next one goes on from there."""

import pytest

from service.usecases.core import paging
from tests.support.play import Sitting, all_items, answer, bot

MIB = 2**20


def test_a_page_of_large_spins_stops_at_about_a_mebibyte(parlour):
    wheel = Sitting(parlour, "roulette", bankroll=10**9)
    for _ in range(70):
        spin = wheel.post("spins", bets=[{"type": "red", "amount": 1000}] * 200)
    page = parlour.get(f"{wheel.path}/moves", params={"limit": 500})

    assert MIB < len(page.content) < MIB + len(spin.content) + 200
    assert answer(page)["next"] is not None
    assert [move["number"] for move in wheel.moves()] == list(range(1, 71))


def test_a_page_of_small_moves_has_as_many_as_were_asked_for(parlour):
    table = Sitting(parlour, "craps")
    for _ in range(128):
        table.play("rolls")

    for limit in (1, 63, 64, 65, 127, 128, 129):
        page = answer(parlour.get(f"{table.path}/moves", params={"limit": limit}))
        assert [move["number"] for move in page["items"]] == list(range(128, 0, -1))[:limit]
        assert (page["next"] is None) == (limit >= 128)


@pytest.mark.parametrize(("listing", "length"), [("sessions", 3), ("ledger", 4)])
def test_a_players_lists_stop_by_size_too_and_lose_nothing(api, monkeypatch, listing, length):
    for _ in range(3):
        Sitting(api, "simple-roulette", headers=bot("ann")).play("spins", bet="odd")
    path = f"/v1/players/me/{listing}"
    whole = all_items(api, path, bot("ann"))
    monkeypatch.setattr(paging, "PAGE_BYTES", 10)

    assert len(answer(api.get(path, headers=bot("ann")))["items"]) == 1
    assert all_items(api, path, bot("ann")) == whole
    assert len(whole) == length
