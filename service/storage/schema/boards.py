"""What the leaderboards keep besides the figures in accounts and stats."""

from sqlalchemy import BigInteger, Column, ForeignKey, Index, Integer, Table, Text

from service.storage.schema.base import metadata, required

period_scores = Table(
    "period_scores",
    metadata,
    Column(
        "account_id", BigInteger, ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True
    ),
    # The `key` of a day, week or month.
    Column("period", Integer, primary_key=True),
    # `net`, `words`, or a game's id for the net at that game.
    Column("figure", Text, primary_key=True),
    required("group_name", Text),
    required("value", BigInteger),
    sqlite_with_rowid=False,
)
Index(
    "board_period",
    *period_scores.c["period", "group_name", "figure"],
    period_scores.c.value.desc(),
    period_scores.c.account_id,
)


def _of_a_board() -> tuple[Column[str], Column[str], Column[int]]:
    return (
        Column("group_name", Text, primary_key=True),
        Column("figure", Text, primary_key=True),
        Column("period", Integer, primary_key=True),
    )


# The boards that have bands. `edition` is new whenever their floors change.
banded_boards = Table("banded_boards", metadata, *_of_a_board(), required("edition", Text))

# How many players of a board have a value from `floor` up to the next band's.
bands = Table(
    "bands",
    metadata,
    *_of_a_board(),
    Column("floor", BigInteger, primary_key=True),
    required("players", BigInteger),
    sqlite_with_rowid=False,
)
