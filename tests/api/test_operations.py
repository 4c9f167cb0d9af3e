import asyncio
from contextlib import asynccontextmanager

import httpx
import pytest

from service.app import create_app
from service.kit import betting_game
from service.settings import Settings
from service.usecases import games
from tests.support.play import OPERATOR, OPERATOR_KEY, answer, refused

pytestmark = pytest.mark.anyio

CRAPS = "/v1/games/craps/sessions"
PAGE = {"Origin": "https://page.example"}
PREFLIGHT = {
    "Access-Control-Request-Method": "PATCH",
    "Access-Control-Request-Headers": "authorization",
}


@asynccontextmanager
async def clients(*addresses, **settings):
    """In-process clients of one app. The addresses are labels: no socket is opened."""
    app = create_app(Settings(database_url="sqlite://", operator_key=OPERATOR_KEY, **settings))
    transports = [httpx.ASGITransport(app, client=(each, 1)) for each in addresses or ["127.0.0.1"]]
    yield [httpx.AsyncClient(transport=each, base_url="http://t") for each in transports]
    app.state.context.database.close()


async def test_the_rate_limit_is_for_each_address_but_not_loopback_or_the_operator():
    addresses = "192.0.2.1", "192.0.2.2", "::ffff:127.0.0.1"
    async with clients(*addresses, rate_limit="2/hour") as (one, other, local):
        for http in (one, one, other, local, local, local):
            answer(await http.get("/v1/games"))
        limited = await one.get("/v1/games", headers=PAGE)

        refused(limited, "rate_limited")
        assert 3000 < int(limited.headers["retry-after"]) <= 3600
        assert limited.headers["access-control-allow-origin"] == "*"
        answer(await one.get("/v1/games", headers=OPERATOR))
        answer(await one.get("/healthz"))


@pytest.mark.parametrize("path", ["/v1/players", "/v1/word-lists", "/v1/simulations"])
async def test_a_sign_up_upload_or_simulation_counts_as_100(path):
    async with clients("192.0.2.1", rate_limit="101/hour") as (http,):
        assert (await http.post(path)).status_code == 422
        refused(await http.post(path), "rate_limited")
        answer(await http.get("/v1/games"))
        refused(await http.get("/v1/games"), "rate_limited")


async def test_the_rate_limit_can_be_off():
    async with clients("192.0.2.1", rate_limit="off") as (http,):
        assert {(await http.post("/v1/players")).status_code for _ in range(70)} == {422}


async def test_answers_and_errors_carry_cors_headers():
    async with clients() as (http,):
        for response in (await http.post(CRAPS, headers=PAGE), await http.get("/x", headers=PAGE)):
            assert response.headers["access-control-allow-origin"] == "*"
            exposed = response.headers["access-control-expose-headers"]
            assert exposed == "Location, Retry-After, Idempotent-Replayed"


async def test_cors_can_be_kept_to_some_origins():
    async with clients(cors_origins="https://a.example, https://page.example/") as (http,):
        allowed = await http.options("/v1/players/me", headers=PAGE | PREFLIGHT)
        stranger = {"Origin": "https://other.example"}

        assert allowed.headers["access-control-allow-origin"] == "https://page.example"
        assert allowed.headers["access-control-allow-headers"] == "authorization"
        refused(await http.options("/v1/players/me", headers=stranger | PREFLIGHT), "forbidden")
        assert "access-control-allow-origin" not in (await http.get("/", headers=stranger)).headers


@pytest.mark.parametrize("sent", ["", "/play"], ids=["stripped", "kept"])
async def test_behind_a_prefix_links_have_it_whether_or_not_the_proxy_strips_it(sent):
    async with clients(root_path="/play/") as (http,):
        assert (await http.post(sent + CRAPS)).headers["location"].startswith(f"/play{CRAPS}/")
        assert answer(await http.get(f"{sent}/openapi.json"))["servers"] == [{"url": "/play"}]
        assert (await http.get("/play")).headers["location"] == "/play/"
        for path in ("/", "/docs", "/web/docs/swagger-ui-bundle.js"):
            assert (await http.get(sent + path)).status_code == 200


@pytest.mark.parametrize("prefix", ["", "/play"])
async def test_every_problems_type_resolves_and_docs_takes_a_slash(prefix):
    settings = {"root_path": prefix, "cors_origins": "https://a.example"}
    async with clients(**settings) as (http,):
        for response in (
            await http.get("/nope"),
            await http.put(CRAPS),
            await http.post(CRAPS, content="{"),
            await http.options(CRAPS, headers=PAGE | PREFLIGHT),
        ):
            problem = response.json()
            assert problem["type"] == f"{prefix}/problems/{problem['code']}"
            assert answer(await http.get(problem["type"]))["status"] == response.status_code
        assert (await http.get(f"{prefix}/docs/")).headers["location"] == f"{prefix}/docs"


@pytest.mark.parametrize(
    ("written", "sent"),
    [
        ("HTTPS://Example.org", "https://example.org"),
        ("https://example.org:443/", "https://example.org"),
        ("http://example.org:80", "http://example.org"),
        ("http://example.org:443", "http://example.org:443"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
        ("http://[0:0:0:0:0:0:0:1]:3000", "http://[::1]:3000"),
        ("capacitor://localhost", "capacitor://localhost"),
    ],
)
def test_a_cors_origin_is_kept_as_a_browser_sends_it(written, sent):
    assert Settings(cors_origins=f"null, {written}").cors_origins == ["null", sent]


@pytest.mark.parametrize(
    "host", ["*.example.org", "example.org/game", "me@example.org", "example.org:port", "a?b", ""]
)
def test_a_cors_origin_that_could_never_match_is_refused(host):
    with pytest.raises(ValueError, match="origins such as"):
        Settings(cors_origins=f"https://{host}")


async def test_metrics_count_operations_and_hold_no_session_id():
    async with clients() as (http,):
        id = answer(await http.post(CRAPS), 201)["id"]
        for path in (f"{id}/rolls", f"{id}/rolls", f"{id}/nope"):
            await http.post(f"{CRAPS}/{path}")
        metrics = (await http.get("/metrics")).text

        assert 'parlour_request_seconds_count{operation="craps_rolls",status="200"} 2.0' in metrics
        assert 'parlour_request_seconds_count{operation="unmatched",status="404"} 1.0' in metrics
        assert id[:8] not in metrics
        assert answer(await http.get("/healthz")) == answer(await http.get("/readyz"))


@pytest.mark.parametrize(
    ("address", "headers", "status"),
    [
        ("127.0.0.1", {}, 200),
        ("::1", {}, 200),
        ("::ffff:127.0.0.1", {}, 200),
        ("192.0.2.1", {}, 200),
        ("192.0.2.7", OPERATOR, 200),
        ("127.0.0.1", OPERATOR | {"X-Forwarded-For": "192.0.2.7"}, 200),
        ("192.0.2.7", {}, 401),
        ("192.0.2.7", {"Authorization": "Bearer wrong"}, 401),
        ("127.0.0.1", {"X-Forwarded-For": "127.0.0.1"}, 401),
        ("127.0.0.1", {"Forwarded": "for=192.0.2.7"}, 401),
        ("127.0.0.1", {"Host": "games.example.org"}, 401),
        ("127.0.0.1", {"Origin": "https://example.org"}, 401),
    ],
)
async def test_metrics_are_for_the_servers_own_machine_and_the_operator(address, headers, status):
    """The app is called in this process, as if it had the address 192.0.2.1."""
    app = create_app(Settings(database_url="sqlite://", operator_key=OPERATOR_KEY))
    transport = httpx.ASGITransport(app, client=(address, 50000))
    async with app.router.lifespan_context(app), httpx.AsyncClient(transport=transport) as http:
        response = await http.get("http://192.0.2.1:8000/metrics", headers=headers)

    assert response.status_code == status
    assert ("parlour_watchers" in response.text) == (status == 200)


async def test_a_full_pool_of_simulations_gives_503_while_play_goes_on():
    plan = {"game": "roulette", "runs": 1, "strategy": {"bets": [{"type": "red"}]}}
    async with clients(simulation_workers=1) as (http,):
        asked = [asyncio.create_task(http.post("/v1/simulations", json=plan)) for _ in range(6)]
        turned_away = await next(asyncio.as_completed(asked))

        refused(turned_away, "unavailable")
        assert turned_away.headers["retry-after"] == "2"
        answer(await http.post(CRAPS), 201)
        assert sorted(each.status_code for each in await asyncio.gather(*asked)) == [200] * 5 + [
            503
        ]


async def test_an_app_can_be_started_and_stopped_again_and_again():
    app = create_app(Settings(database_url="sqlite://"))
    http = httpx.AsyncClient(transport=httpx.ASGITransport(app), base_url="http://t")
    table = (await http.post(CRAPS)).headers["location"]
    for number in (1, 2):
        async with app.router.lifespan_context(app):
            assert answer(await http.post(f"{table}/rolls"))["number"] == number
            assert (await http.head("/readyz")).status_code == 200


@pytest.mark.parametrize(
    ("path", "slow_part"), [("die", "describe_game"), ("die/outcomes?bet=odd", "nets_of")]
)
async def test_an_answer_that_never_changes_is_made_once(monkeypatch, path, slow_part):
    made, make = [], getattr(games, slow_part)
    monkeypatch.setattr(games, slow_part, lambda *given: made.append(given) or make(*given))
    bets = {"odd": lambda face: 1 if face % 2 else -1}
    die = betting_game("die", name="Die", instructions="Bet.", outcomes=range(6), bets=bets)
    app = create_app(Settings(database_url="sqlite://"), games=[die])
    transport = httpx.ASGITransport(app)
    async with app.router.lifespan_context(app), httpx.AsyncClient(transport=transport) as http:
        url = f"http://parlour.test/v1/games/{path}"
        first, *others = await asyncio.gather(*(http.get(url) for _ in range(20)))

        assert [answer(each) for each in (*others, await http.get(url))] == [answer(first)] * 20
        assert len(made) == 1
