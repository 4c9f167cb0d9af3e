"""Accounts for every chip, once all play has ended. Each check is a query for what is wrong."""

from tests.soak.traffic import BANKROLL, STARTING_CHIPS
from tests.support.large_database import ROWS

# The rows that make the database large are copies, which do not add up.
_SET_UP = f"""
    CREATE TEMP TABLE wallets AS SELECT * FROM accounts WHERE id > {ROWS};
    CREATE TEMP TABLE lines AS SELECT ledger.*, wallets.user_name, other.user_name AS counterparty
        FROM ledger JOIN wallets ON wallets.id = account_id
        LEFT JOIN wallets other ON other.id = counterparty_id;
    CREATE TEMP TABLE played AS
        SELECT account_id, sessions.id AS session_id, game, seat, number, move.*
        FROM moves JOIN sessions ON pk = session_pk,
            json_to_record(move::json) AS move(stake bigint, payout bigint, net bigint, nonce int)
        WHERE account_id > {ROWS};
    CREATE TEMP TABLE shares AS
        SELECT table_id, events.number, (share ->> 0)::int AS seat, (share ->> 1)::bigint AS net
        FROM events, json_array_elements(event::json -> 'results') AS share
        WHERE event::json -> 'replay' IS NOT NULL;
    CREATE TEMP TABLE told_moves (session_id text, number bigint, stake bigint, payout bigint);
    CREATE TEMP TABLE told_lines (
        user_name text, number bigint, kind text, amount bigint, balance bigint, counterparty text
    );
"""
_MOVE = "session_id, number, stake, payout"
_LINE = "user_name, number, kind, amount, balance, counterparty"
_OF_PLAYERS = "played JOIN wallets ON id = account_id AND player_id IS NOT NULL"


def _differences(one, other):
    return f"(({one}) EXCEPT ALL ({other})) UNION ALL (({other}) EXCEPT ALL ({one}))"


CHECKS = {
    "every move that was answered is stored": (
        f"SELECT {_MOVE} FROM told_moves EXCEPT ALL SELECT {_MOVE} FROM played"
    ),
    "every stake was asked for, once": (
        f"SELECT {_MOVE} FROM played WHERE stake > 0 EXCEPT ALL SELECT {_MOVE} FROM told_moves"
    ),
    "bonuses, adjustments and transfers are just those that were answered": _differences(
        f"SELECT {_LINE} FROM told_lines",
        f"""SELECT {_LINE} FROM lines
            WHERE kind NOT IN ('opening', 'move') AND NOT (kind = 'transfer' AND amount > 0)""",
    ),
    "every transfer arrived, once": _differences(
        "SELECT counterparty, user_name, -amount FROM told_lines WHERE kind = 'transfer'",
        "SELECT user_name, counterparty, amount FROM lines WHERE kind = 'transfer' AND amount > 0",
    ),
    "every player began with the starting chips": _differences(
        f"SELECT id, 1, {STARTING_CHIPS} FROM wallets WHERE player_id IS NOT NULL",
        "SELECT account_id, number, amount FROM lines WHERE kind = 'opening'",
    ),
    "the ledger has each move that moved a player's chips": _differences(
        f"""SELECT id, session_id, number, payout - stake FROM {_OF_PLAYERS}
            WHERE stake + payout > 0""",
        "SELECT account_id, session_id, move, amount FROM lines WHERE kind = 'move'",
    ),
    "each ledger line follows from the one before": _differences(
        "SELECT account_id, number, balance FROM lines",
        """SELECT account_id, count(*) OVER so_far, sum(amount) OVER so_far FROM lines
            WINDOW so_far AS (PARTITION BY account_id ORDER BY number)""",
    ),
    "a player's balance is the sum of their ledger": _differences(
        "SELECT id, balance FROM wallets WHERE player_id IS NOT NULL",
        "SELECT account_id, sum(amount) FROM lines GROUP BY 1",
    ),
    "a guest's balance is their bankroll and their moves": f"""
        SELECT id, balance FROM wallets LEFT JOIN played ON id = account_id WHERE player_id IS NULL
        GROUP BY 1, 2 HAVING balance <> {BANKROLL} + coalesce(sum(payout - stake), 0)""",
    "every stake was settled or returned": (
        "SELECT session_id FROM played GROUP BY 1 HAVING sum(payout - stake) <> sum(net)"
    ),
    "no draw settled a session twice": (
        "SELECT session_id, nonce FROM played WHERE nonce > 0 GROUP BY 1, 2 HAVING count(*) > 1"
    ),
    "a seat's net is that of its moves": _differences(
        f"SELECT session_id, net FROM seats WHERE account_id > {ROWS} AND net <> 0",
        "SELECT session_id, sum(net) FROM played WHERE seat > 0 GROUP BY 1 HAVING sum(net) <> 0",
    ),
    "every pot went to its sides, whole": (
        "SELECT table_id, number FROM shares GROUP BY 1, 2 HAVING sum(net) <> 0"
    ),
    "each side was paid what its matches announced": _differences(
        """SELECT session_id, sum(shares.net) FROM shares JOIN seats USING (table_id)
            WHERE seats.number = seat GROUP BY 1 HAVING sum(shares.net) <> 0""",
        """SELECT session_id, sum(payout - stake) FROM played WHERE game = 'pig'
            GROUP BY 1 HAVING sum(payout - stake) <> 0""",
    ),
    "a player's net at each game is that of their moves": _differences(
        f"SELECT account_id, game, net FROM stats WHERE account_id > {ROWS}",
        f"SELECT id, game, sum(played.net) FROM {_OF_PLAYERS} GROUP BY 1, 2",
    ),
    "a player's days, weeks and months each add up to their net": """
        SELECT id FROM wallets LEFT JOIN period_scores ON id = account_id AND figure = 'net'
        GROUP BY id, net HAVING coalesce(sum(value), 0) <> 3 * net""",
}


def audit(db, books):
    """Gives the checks that fail, each with a few of the rows that are wrong."""
    with db.transaction(force_rollback=True):
        db.execute(_SET_UP)
        for table, rows in (("told_moves", books.moves), ("told_lines", books.entries)):
            with db.cursor().copy(f"COPY {table} FROM STDIN") as copy:
                for row in rows:
                    copy.write_row(row)
        db.execute("ANALYZE wallets, lines, played, told_moves, told_lines")
        found = {name: db.execute(query).fetchmany(3) for name, query in CHECKS.items()}
    found["every answer was one that the rules allow"] = books.faults[:3]
    return {name: rows for name, rows in found.items() if rows}
