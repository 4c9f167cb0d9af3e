from functools import partial

import pytest

from tests.games.craps import Table


@pytest.fixture
def play(parlour):
    """Opens a craps table and plays some bets and rolls on it."""
    return partial(Table, parlour)
