"""/docs, as someone who is new to the API uses it."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.support.play import sign_up
from tests.support.server import Server

CHUCK_A_LUCK = Path(__file__).parents[2] / "examples" / "chuck_a_luck.py"


def execute(visitor, operation_id, id=None):
    """What the server answered."""
    operation = visitor.find(f".opblock[id$={operation_id}]")
    operation.locator(".opblock-summary-control").click()
    if id:
        operation.get_by_placeholder("id", exact=True).fill(id)
        # Swagger UI takes in what was typed only after a pause.
        visitor.page.wait_for_timeout(500)
    operation.get_by_role("button", name="Execute").click()
    return json.loads(operation.locator(".live-responses-table .microlight").first.inner_text())


def choose(visitor, topic):
    visitor.find("nav").get_by_role("link", name=topic, exact=True).click()
    expect(visitor.find(".opblock-tag")).to_have_attribute("data-tag", topic)


def test_a_newcomer_is_shown_one_game_and_plays_it(visit):
    with Server("sqlite://", "--game", str(CHUCK_A_LUCK), root_path="/casino") as server:
        visitor = visit(server, prefix="/casino")
        visitor.page.goto(f"{visitor.home}docs")
        expect(visitor.find(".info")).to_contain_text("Play here in three steps")
        expect(visitor.find(".opblock-tag")).to_have_attribute("data-tag", "Simple roulette")

        session = execute(visitor, "simple_roulette_open_session")
        assert execute(visitor, "simple_roulette_spins", session["id"])["number"] == 1

        choose(visitor, "Chuck-a-luck")
        assert execute(visitor, "chuck_a_luck_open_session")["game"] == "chuck-a-luck"


def test_a_link_to_an_operation_opens_it_and_a_token_outlasts_the_topic(visit, server):
    visitor = visit(own_browser=True)
    token = sign_up(server.http, "Ann")["Authorization"].removeprefix("Bearer ")
    visitor.page.goto(f"{visitor.home}docs#/Word%20lists/get_word_list")
    expect(visitor.find(".opblock.is-open")).to_contain_text("Get a list")

    visitor.find("button.authorize").click()
    visitor.find(".modal-ux input").fill(token)
    visitor.find(".modal-ux button.authorize").click()
    visitor.find(".modal-ux button.btn-done").click()
    choose(visitor, "Players")
    assert execute(visitor, "get_player")["name"] == "Ann"

    visitor.page.go_back()
    visitor.page.go_back()
    expect(visitor.find(".opblock-tag")).to_have_attribute("data-tag", "Word lists")
    # Swagger UI warns of any link to an operation whose id has an underscore.
    visitor.faults[:] = [each for each in visitor.faults if "deep link whitespace" not in each]
