import pytest

from examples import rock_paper_scissors, tic_tac_toe
from tests.matches.games import CROWD, WORDS

MATCHES = [rock_paper_scissors.GAME, tic_tac_toe.GAME, CROWD, WORDS]


@pytest.fixture
def api(open_api):
    return open_api(games=MATCHES, only_games=["pig", *(game.id for game in MATCHES)])
