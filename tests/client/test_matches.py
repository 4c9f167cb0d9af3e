import pytest

from service.client import PIG, Parlour, ParlourError
from service.schemas.pig import PigHold, PigRoll, PigState


def test_a_match_is_played_and_watched_with_typed_answers(parlour):
    client, script = Parlour(parlour), {"mode": "scripted", "outcomes": [1, 6, 4]}
    table = client.open_table(PIG, options={"target": 10}, chance=script)
    ann, bob = (client.sit(PIG, table.id, name) for name in ("Ann", "Bob"))
    ann.post("entries", {"amount": 20})
    with pytest.raises(ParlourError) as refusal:
        bob.post("entries", {"amount": 5})
    assert (refusal.value.code, refusal.value.values["amount"]) == ("bet_not_allowed", 20)
    assert (bob.post("entries", {"amount": 20}).stake, bob.side, bob.state) == (20, None, None)
    assert table.draw().match.pot == 40

    ann.refresh()
    [choice] = ann.choices
    ann.post(choice.action, choice.body)
    assert (ann.side, ann.choices, table.refresh().match.to_move) == (0, [], [1])
    for move in (PigRoll(), PigRoll(), PigHold()):
        bob.play(move)

    ended = PigState(scores=[0, 10], turn=1, points=0, last_roll=4)
    *_, drawn = table.history()
    assert (bob.balance, bob.state, drawn.state, drawn.replay.winners) == (120, ended, ended, [1])
    assert next((move.action, move.net) for move in ann.moves()) == ("finish", -20)
    assert [move.action for move in table.moves()].count("finish") == 2
    assert [(row.name, row.net) for row in table.standings()] == [("Bob", 20), ("Ann", -20)]
    assert [result.outcome for result in table.results()] == ["win", "lose"]
