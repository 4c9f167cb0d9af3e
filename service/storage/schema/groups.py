"""A bot's groups."""

from sqlalchemy import BigInteger, Column, Double, Integer, Table, Text

from service.storage.schema.base import metadata, partial_index, required

# A group has a row only once it has been changed. A null setting is the service's own.
groups = Table(
    "groups",
    metadata,
    Column("name", Text, primary_key=True),
    Column("starting_chips", BigInteger),
    Column("bonus_chips", BigInteger),
    Column("bonus_hours", Double),
    Column("money", Text),
    Column("table_seconds", Integer),
    # JSON: the options that were given, by game.
    required("options", Text),
    # How many changes the settings have had.
    required("revision", BigInteger),
    # JSON: the revision at which each game's options, and `table_seconds`, last changed.
    required("changed", Text),
    # It grows with each reset. An account with a lower one is still to be set to `season_chips`.
    required("season", BigInteger),
    required("season_chips", BigInteger),
    # What is left to do of a reset or an erasure, so that a sweep can finish it after a kill.
    Column("job", Text),
    Column("timezone", Text),
    Column("max_stake", BigInteger),
    partial_index("unfinished_groups", "job", where="job IS NOT NULL"),
)
