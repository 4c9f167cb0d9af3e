"""A table's link, and its QR code."""

from xml.etree import ElementTree

import pytest
import segno

from service.testing import in_process
from tests.support.play import OPERATOR, OPERATOR_KEY, answer, refused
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
    table = Table(parlour, "roulette")

    assert table.get()["url"] is None
    assert "--share" in refused(parlour.get(f"{table.path}/qr"), "not_found")["detail"]


def test_anyone_with_the_id_gets_the_link_as_a_qr_code_on_white(shared):
    table = Table(shared, "hangman")
    response = shared.get(f"/v1/tables/{table.id.lower()}/qr")
    svg = ElementTree.fromstring(response.content)
    code = segno.make_qr(f"https://school.example/parlour/#table/{table.id}")
    background, squares = svg

    assert response.headers["content-type"] == "image/svg+xml"
    assert (svg.get("width"), background.get("fill")) == (None, "#fff")
    assert f'd="{squares.get("d")}"' in code.svg_inline()
    refused(shared.get("/v1/tables/0000000000/qr"), "not_found")
