"""For each game, random requests to try: a body for each of its actions, often a legal one."""

from string import ascii_lowercase

SELDOM_ON_OFFER = {
    "pass", "dont_pass", "pass_odds", "dont_pass_odds",
    "fire", "all_small", "all_tall", "all_numbers",
}  # fmt: skip


def simple_roulette(random, view):
    return {"spins": {"bet": random.choice("EOZ")}}


def over_under(random, view):
    return {"rolls": {"bet": random.randint(1, 3), "amount": random.randint(1, 50)}}


def roulette(random, view):
    bets = [
        {"type": "red", "amount": random.randint(1, 50)},
        {"type": "straight", "number": random.randrange(37)},
        {"type": "corner", "numbers": [1, 2, 4, 5], "amount": 3},
        {"type": "voisins", "amount": 18},
    ]
    return {"spins": {"bets": random.sample(bets, random.randint(1, 4))}}


def hangman(random, view):
    untried = [letter for letter in ascii_lowercase if letter not in view["guessed"]]
    return {"guesses": {"guess": random.choice(untried)}, "words": {}}


def craps(random, view):
    loose = [bet for bet in view["bets"] if not bet["locked"]] or view["bets"] or [{"type": "pass"}]
    return {
        "rolls": {},
        "bets": {"bets": [allowed_craps_bet(random, view)]},
        "takedowns": {"bets": [spot_of(random.choice(loose))]},
    }


def allowed_craps_bet(random, view):
    entries = view["allowed_bets"]
    [entry] = random.choices(entries, [5 if e["type"] in SELDOM_ON_OFFER else 1 for e in entries])
    most = min(entry["max"], entry["min"] + 20 * entry["unit"])
    bet = {"type": entry["type"], "amount": random.randrange(entry["min"], most + 1, entry["unit"])}
    if entry["numbers"]:
        bet["number"] = random.choice(entry["numbers"])
    if "dice" in entry:
        bet["dice"] = list(random.choice(entry["dice"]))
    return bet


def spot_of(bet):
    dice = {"dice": list(bet["dice"])} if "dice" in bet else {}
    return {"type": bet["type"], "number": bet.get("number")} | dice


def blackjack(random, view):
    choices = {choice: {} for choice in ("hits", "stands", "doubles", "splits")}
    return {"deals": {"amount": 2 * random.randint(1, 5)}} | choices


def slots(random, view):
    return {"spins": {"bets": [{"type": "line", "amount": random.randint(1, 50)}]}}


MOVES = {
    "simple-roulette": simple_roulette,
    "roulette": roulette,
    "hangman": hangman,
    "over-under": over_under,
    "craps": craps,
    "blackjack": blackjack,
    "slots": slots,
}
