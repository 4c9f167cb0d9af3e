import httpx
import pytest

from service.app import create_app
from service.settings import Settings
from tests.support.play import OPERATOR, OPERATOR_KEY
from tests.support.players import script


@pytest.fixture
async def http(clock, tmp_path):
    """The operator's client of a real app, as the bot has."""
    url = f"sqlite:///{tmp_path}/parlour.db"
    app = create_app(Settings(database_url=url, operator_key=OPERATOR_KEY), clock=clock)
    transport = httpx.ASGITransport(app)
    async with (
        app.router.lifespan_context(app),
        httpx.AsyncClient(transport=transport, base_url="http://test", headers=OPERATOR) as http,
    ):
        yield http


@pytest.fixture
def stack_the_deck(http, tmp_path):
    """Gives a user a blackjack session whose cards are known."""

    async def stack_the_deck(player, cards):
        headers = {"Parlour-Player": player}
        session = (await http.post("/v1/games/blackjack/sessions", headers=headers)).json()
        script(f"sqlite:///{tmp_path}/parlour.db", session["id"], cards.split())

    return stack_the_deck
