"""The app is FastAPI, and behaves like it."""

import asyncio

import httpx
import pytest
from fastapi import APIRouter, Depends, FastAPI, HTTPException
from fastapi.security import HTTPBasic

from service.api.dependencies import ContextDep
from service.api.route import new_router
from service.app import create_app, openapi_document
from service.settings import Settings
from tests.support.database import tables_in_use
from tests.support.play import answer, refused

pytestmark = pytest.mark.anyio


@pytest.fixture
async def app():
    app = create_app(Settings(database_url="sqlite://"))
    async with app.router.lifespan_context(app):
        yield app


def client(app):
    return httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://t")


def guard(word: str = ""):
    if word != "please":
        raise HTTPException(404, "Nothing for you.")


@pytest.mark.parametrize(
    "make_router", [APIRouter, lambda: new_router("Mine")], ids=["stock", "ours"]
)
async def test_an_added_router_has_its_dependencies_parameters_and_answers_honoured(
    app, make_router
):
    router = make_router()

    @router.get("/mine", dependencies=[Depends(guard)])
    async def mine(context: ContextDep, limit: int = 5):
        return {"limit": limit, "public": context.settings.public}

    app.include_router(router)
    http = client(app)

    assert answer(await http.get("/mine"), 404) == {"detail": "Nothing for you."}
    assert answer(await http.get("/mine?word=please&limit=7")) == {"limit": 7, "public": True}
    assert (await http.head("/mine?word=please")).status_code == 200
    wrong = await http.post("/mine")
    refused(wrong, "method_not_allowed")
    assert wrong.headers["allow"] == "GET, HEAD"
    paths = answer(await http.get("/openapi.json"))["paths"]
    assert paths.keys() - openapi_document()["paths"].keys() == {"/mine"}


async def test_an_added_routes_own_security_scheme_is_documented(app):
    app.get("/mine", dependencies=[Depends(HTTPBasic())])(lambda: None)

    assert app.openapi()["components"]["securitySchemes"].keys() == {"HTTPBasic", "bearer"}


async def test_head_gives_what_get_does_less_the_body(app):
    http = client(app)
    session = (await http.post("/v1/games/craps/sessions")).headers["location"]
    for path in (session, f"{session}/moves", "/v1/games", "/v1/players/me", "/docs", "/nope"):
        got, head = await http.get(path), await http.head(path)
        assert (head.status_code, head.headers, head.content) == (got.status_code, got.headers, b"")


@pytest.mark.parametrize("path", ["/", "/docs", "/web/main.js", "/web/docs/swagger-ui.css"])
async def test_a_pages_file_has_an_etag_and_the_security_headers(app, path):
    first = await client(app).get(path)
    again = await client(app).get(path, headers={"If-None-Match": first.headers["etag"]})

    assert (first.status_code, again.status_code) == (200, 304)
    assert first.headers["content-security-policy"].startswith("default-src 'self'")
    assert first.headers["x-content-type-options"] == "nosniff"


async def test_an_app_mounted_under_another_serves_and_sweeps(tmp_path, clock):
    url = f"sqlite:///{tmp_path}/parlour.db"
    inner, outer = (
        create_app(Settings(database_url=url, sweep_seconds=0.01), clock=clock),
        FastAPI(),
    )
    outer.mount("/games", inner)
    http = client(outer)

    session = (await http.post("/games/v1/games/craps/sessions")).headers["location"]
    answer(await http.post(f"{session}/rolls"))
    assert (await http.get("/games/web/main.js")).status_code == 200
    clock.advance(days=31)
    async with asyncio.timeout(30):
        while tables_in_use(url):
            await asyncio.sleep(0.01)
    async with inner.router.lifespan_context(inner):
        refused(await http.get(session), "not_found")


@pytest.mark.parametrize(
    "origin", ["*", "null", "example.org", "https://*.a.example", "https://a.example;sandbox"]
)
def test_each_site_that_may_frame_the_page_is_named(origin):
    with pytest.raises(ValueError, match="Name each site"):
        Settings(frame_origins=origin)


async def test_only_the_named_sites_may_frame_the_page(app):
    sites = "https://A.example:443/, http://b.example:3000"
    framed = create_app(Settings(database_url="sqlite://", frame_origins=sites))

    for each, allowed in ((app, ""), (framed, " https://a.example http://b.example:3000")):
        policy = (await client(each).get("/")).headers["content-security-policy"]
        assert policy.endswith(f"frame-ancestors 'self'{allowed}")


async def test_a_theme_is_a_file_whose_edits_show_at_once(tmp_path):
    theme = tmp_path / "club.css"
    for wrong in (theme, "https://a.example/club.css", __file__):
        with pytest.raises(ValueError, match=r"path of a \.css file"):
            Settings(theme=wrong)
    theme.touch()
    http = client(create_app(Settings(database_url="sqlite://", theme=theme)))

    theme.write_text(":root { --parlour-felt: navy }")

    assert (await http.get("/web/theme.css")).text == ":root { --parlour-felt: navy }"
