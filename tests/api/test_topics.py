"""The small OpenAPI documents that /docs shows."""

import json
import re

import httpx
import pytest
from fastapi import APIRouter

from service.app import create_app, openapi_document
from service.settings import Settings
from tests.support.play import answer, refused


def topic(http, name):
    return answer(http.get("/docs/topic", params={"name": name}))


def test_the_topics_hold_every_operation_as_the_whole_document_has_it(parlour):
    whole, listed, paths = openapi_document(), answer(parlour.get("/docs/topics")), {}
    for name in listed["games"] + listed["others"]:
        part = topic(parlour, name)
        for path, operations in part["paths"].items():
            paths.setdefault(path, {}).update(operations)
        referred_to = set(re.findall(r'"#/components/schemas/([^"]+)"', json.dumps(part)))

        assert [tag["name"] for tag in part["tags"]] == [name]
        assert part["components"]["schemas"].keys() == referred_to
    assert paths == whole["paths"]


def test_a_games_topic_says_how_to_play_it(parlour):
    assert "such as **Bet and spin**" in topic(parlour, "Simple roulette")["info"]["description"]


def test_an_unknown_topic_gets_the_list_of_topics(parlour):
    assert "Craps" in refused(parlour.get("/docs/topic?name=Chess"), "not_found")["detail"]


@pytest.mark.anyio
async def test_added_routes_have_topics_and_a_prefix_is_kept():
    app, router = create_app(Settings(database_url="sqlite://", root_path="/play")), APIRouter()
    router.get("/luck")(lambda: 7)
    app.include_router(router, prefix="/mine", tags=["Luck & charms"])
    app.get("/plain")(lambda: 1)
    http = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://t")

    async with app.router.lifespan_context(app):
        others = answer(await http.get("/docs/topics"))["others"]
        luck = answer(await http.get("/docs/topic", params={"name": "Luck & charms"}))

    assert others[-2:] == ["Luck & charms", "default"]
    assert (list(luck["paths"]), luck["servers"]) == (["/mine/luck"], [{"url": "/play"}])
