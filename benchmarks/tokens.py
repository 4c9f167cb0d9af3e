"""A user's move with a token of their own, beside the same move with the operator key."""

from pathlib import Path
from statistics import median

from benchmarks.baselines import SESSIONS
from benchmarks.load import OPERATOR_KEY, Target, in_short_turns, middle, serving, spins

USERS = 64


def report(folder: Path, rounds: int, seconds: int) -> None:
    users = [f"site/{number}" for number in range(USERS)]
    [spin] = spins([f"{SESSIONS}/current"])
    print(
        "| Connections | With the key | With tokens | Turn by turn | Errors |\n" + "|---" * 5 + "|"
    )
    with serving(f"sqlite:///{folder}/tokens.db") as target:
        with_key = [spin._replace(token=OPERATOR_KEY, player=user) for user in users]
        with_tokens = [spin._replace(token=_token_for(target, user)) for user in users]
        loads = [(target, with_key), (target, with_tokens)]
        for connections in (1, 64):
            keys, tokens = in_short_turns(loads, connections, rounds * seconds)
            ratio = median(a.per_second / b.per_second for a, b in zip(tokens, keys, strict=True))
            rates = " | ".join(f"{middle(each).per_second:,.0f}" for each in (keys, tokens))
            print(f"| {connections} | {rates} | {ratio:.2f}x | {middle(keys + tokens).errors} |")
    print()


def _token_for(target: Target, user: str) -> str:
    headers = {"Authorization": f"Bearer {OPERATOR_KEY}", "Parlour-Player": user}
    answer = target.http.post("/v1/players/me/tokens", headers=headers).raise_for_status()
    return str(answer.json()["token"])
