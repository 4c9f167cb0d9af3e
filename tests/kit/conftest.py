import pytest

from examples import chuck_a_luck, high_card
from tests.kit.games import COIN, LOTTERY, SUMS

ADDED = [chuck_a_luck.GAME, high_card.GAME, COIN, LOTTERY, SUMS]


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path}/parlour.db"


@pytest.fixture
def api(open_api):
    return open_api(games=ADDED)


@pytest.fixture
def serve(open_api):
    """An app with this game and one other, which is much quicker to make than one with all."""
    return lambda game, **more: open_api(games=[game], only_games=[game.id, "over-under"], **more)
