"""What holds of any history at a table."""

from random import Random

import pytest

from service.catalog import CATALOG
from tests.domain.moves import MOVES, allowed_craps_bet
from tests.support.play import Sitting, answer, sign_up
from tests.support.seeds import count_out_fair_seeds
from tests.support.tables import Table, with_events

DRAWS = {"roulette": "spins", "over-under": "rolls", "craps": "rolls", "slots": "spins"}
FIGURES = ("nonce", "result", "outcome", "net", "balance")


def bets_for(game, random, state):
    if game == "craps":
        return {"bets": [allowed_craps_bet(random, state)]}
    body = MOVES[game](random, state)[DRAWS[game]]
    return body | {"amount": random.randint(1, 50)} if game == "over-under" else body


@pytest.mark.parametrize("game", DRAWS)
@pytest.mark.parametrize("seed", ["one", "two"])
def test_a_seat_fares_as_a_session_of_its_own_given_the_same_bets_and_outcomes(parlour, game, seed):
    terms = {"bankroll": 10**6, "chance": {"mode": "seeded", "seed": seed}}
    table, random = Table(parlour, game, seconds=None, **terms), Random(seed)
    pairs = [(table.sit(name), Sitting(parlour, game, **terms)) for name in ("Ann", "Bo")]
    for _ in range(25):
        alone = []
        for seat, session in pairs:
            body = bets_for(game, random, session.get()["state"])
            seat.play("bets", **body)
            alone.append(session.play(DRAWS[game], **body))
        table.draw()

        for (seat, _), own in zip(pairs, alone, strict=True):
            [drawn] = answer(parlour.get(f"{seat.path}/moves?limit=1"))["items"]
            assert [drawn[name] for name in FIGURES] == [own[name] for name in FIGURES]
            assert seat.get()["state"].items() >= own["session"]["state"].items()
    for seat, session in pairs:
        assert seat.play("quit")["balance"] == session.play("quit")["balance"]


def act_at_random(api, clock, table, seats, random):
    """Any of these may be refused, which must be no event."""
    seat, luck = random.choice(seats) if seats else None, random.random()
    if luck < 0.15 or seat is None:
        seats.append(table.sit(sign_up(api, "Pat") if random.random() < 0.4 else "Guest"))
    elif luck < 0.2:
        seat.post("quit")
    elif luck < 0.25:
        seats.remove(seat)
        api.delete("/v1/players/me", headers=seat.headers) if seat.headers else table.remove(
            seat.number
        )
    elif luck < 0.3:
        api.patch("/v1/players/me", json={"name": f"Pat {luck:.3}"}, headers=seat.headers)
    elif luck < 0.4:
        table.post("draws")
    elif luck < 0.5:
        clock.advance(seconds=random.choice([10, 700]))
    elif (session := seat.get())["actions"]:
        bodies = MOVES[table.game](random, session["state"])
        bodies = {"bets": bodies.get(DRAWS.get(table.game)), "takedowns": {}} | bodies
        action = random.choice([name for name in session["actions"] if name != "quit"])
        seat.post(action, **bodies[action])


@pytest.mark.parametrize(
    ("game", "play"),
    [
        *((game, "together") for game, spec in CATALOG.items() if spec.together),
        ("craps", "apart"),
        ("hangman", "apart"),
        ("blackjack", "apart"),
    ],
)
@pytest.mark.parametrize("database_url", ["sqlite"], indirect=True)
def test_any_copy_of_a_table_and_the_later_events_make_the_table(
    api, clock, monkeypatch, game, play
):
    count_out_fair_seeds(monkeypatch)
    options = {"lives": 2} if game == "hangman" else {}
    table, seats, random = Table(api, game, play=play, options=options), [], Random(game)
    copies = [table.get()]
    for step in range(70):
        table.close() if step == 69 else act_at_random(api, clock, table, seats, random)
        now = table.get()
        later = table.events(copies[-1]["version"])
        assert with_events(copies[-1], later) == now | (
            {} if later else {"message": copies[-1]["message"]}
        )
        copies.append(now)

    events = table.events()
    assert {"opened", "joined", "moved", "left", "closed"} <= {event["kind"] for event in events}
    for copy in copies:
        assert with_events(copy, events[copy["version"] :]) == copies[-1]
