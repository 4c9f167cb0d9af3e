"""Random plans that use the whole vocabulary, with bankrolls and limits that often bind."""

from hypothesis import assume
from hypothesis import strategies as st

from service.catalog import CATALOG
from service.domain.refusal import Refusal
from tests.games.craps import bet

POINTS = [4, 5, 6, 8, 9, 10]
# Each bet with a unit, after any that it needs.
CRAPS_BETS = [
    [bet("pass", 5), bet("pass_odds", 10)],
    [bet("pass", 4), bet("pass_odds", 15)],
    [bet("dont_pass", 5), bet("dont_pass_odds", 6)],
    [bet("come", 5), bet("come_odds", 10)],
    [bet("come", 3), bet("come_odds", 5, on=6, working=True)],
    [bet("dont_come", 5), bet("dont_come_odds", 6, working=False)],
    [bet("put", 7, on=8), bet("come_odds", 5, on=8)],
    [bet("place", 6, on=6)],
    [bet("place", 6, on=8, working=True)],
    [bet("place", 5, on=5)],
    [bet("buy", 20, on=4)],
    [bet("lay", 24, on=6)],
    [bet("hardway", 1, on=6)],
    [bet("big_eight", 2)],
    [bet("field", 5)],
    [bet("horn", 4)],
    [bet("hop", 1, on=[2, 5])],
    [bet("fire", 1)],
    [bet("all_small", 1)],
]
# With a rounded commission. The last wins nothing at this amount.
ROUNDED_BETS = [
    [bet("buy", 25, on=4, working=True)],
    [bet("buy", 14, on=9)],
    [bet("buy", 5, on=6)],
    [bet("lay", 15, on=5)],
    [bet("lay", 2, on=10)],
]
ROULETTE_BETS = [bet("red", 4), bet("odd", 10), bet("dozen", 3, on=2), bet("tiers")]

small = st.integers(1, 3)
ladders = st.lists(small, min_size=1, max_size=4)
progressions = st.one_of(
    st.just("flat"),
    st.sampled_from(["martingale", "paroli", "dalembert", "fibonacci"]),
    st.sampled_from(["labouchere", "oscars_grind"]),
    st.dictionaries(st.sampled_from(["on_win", "on_loss"]), ladders, min_size=1, max_size=1),
)


@st.composite
def craps_bet(draw, basic, may_wait):
    unit, sizes = basic["amount"], ["amount", "amounts"]
    size = draw(st.sampled_from(["times", *sizes] if "odds" in basic["type"] else sizes))
    chosen = {name: value for name, value in basic.items() if name != "amount"}
    if size == "amounts":
        chosen |= {"amounts": [unit * n for n in draw(ladders)], "repeat": draw(st.booleans())}
    else:
        chosen[size] = unit if size == "amount" else draw(small | st.just("max"))
    conditions = {"max_hits": st.integers(1, 2), "fewer_than": st.integers(1, 3)}
    if basic["type"] not in ("pass", "dont_pass", "fire", "all_small"):
        points = st.lists(st.sampled_from(POINTS), min_size=3, unique=True)
        conditions["point"] = st.just("on") | points
        if may_wait:
            conditions["min_hits"] = st.just(1)
    return chosen | {"when": draw(st.fixed_dictionaries({}, optional=conditions))}


@st.composite
def plans(draw, game, is_rounded=False):
    """A plan's body, without its size or its luck."""
    options = {"max_bet": draw(st.sampled_from([80, 10_000]))}
    if game == "craps":
        bets = []
        groups = draw(st.lists(st.sampled_from(CRAPS_BETS), min_size=1, max_size=5))
        if is_rounded:
            groups[2:] = draw(st.lists(st.sampled_from(ROUNDED_BETS), min_size=1, max_size=3))
            options |= {"commission": "rounded", "min_bet": 2, "min_side_bet": 1}
        for group in groups:
            may_wait = any(each["type"] == "place" for each in bets)
            bets += [draw(craps_bet(basic, may_wait)) for basic in group]
        options["max_odds"] = draw(st.sampled_from(["3-4-5", 10]))
    elif game == "roulette":
        bets = draw(st.lists(st.sampled_from(ROULETTE_BETS), min_size=1, max_size=3))
        options["la_partage"] = draw(st.booleans())
    elif game == "slots":
        bets = [bet("line", 7)]
    else:
        bets = [bet(draw(st.sampled_from(["over", "seven"])), 7)]
    stops = dict.fromkeys(["stop_win", "stop_loss"], st.integers(100, 300))
    strategy = {"bets": st.just(bets), "progression": progressions}
    body = {
        "game": game,
        "options": options,
        "bankroll": draw(st.sampled_from([60, 150, 2000])),
        "strategy": draw(st.fixed_dictionaries(strategy, optional=stops)),
    }
    try:
        built(body)
    except Refusal:
        assume(False)
    return body


def built(body, **fields):
    return CATALOG[body["game"]].plan.model_validate(body | fields).plan("a")
