"""A table's link, and its QR code."""

import pytest

from service.testing import in_process
from tests.support.play import OPERATOR, OPERATOR_KEY, answer
from tests.support.tables import Table


@pytest.fixture(scope="module")
def shared():
    settings = {"public_url": "https://school.example/parlour/", "operator_key": OPERATOR_KEY}
    with in_process(**settings) as client:
        yield client


def test_a_table_has_a_link_wherever_it_is_shown(shared):
    table = Table(shared, "roulette")
    newest = answer(shared.get("/v1/tables", headers=OPERATOR))["items"][0]

    link = f"https://school.example/parlour/#table/{table.id}"
    assert [table.opened["url"], table.get()["url"], newest["url"]] == [link] * 3


def test_a_server_that_was_not_told_its_address_gives_no_link(parlour):
    assert Table(parlour, "roulette").get()["url"] is None
