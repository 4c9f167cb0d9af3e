"""What the service keeps for itself."""

from sqlalchemy import (
    BigInteger,
    Column,
    Index,
    Integer,
    LargeBinary,
    Table,
    Text,
)

from service.storage.schema.base import RowId, metadata, required

# One row, made with the database. Users' tokens are signed with its secret and the operator key.
installation = Table(
    "installation",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    required("secret", Text),
)

idempotency_keys = Table(
    "idempotency_keys",
    metadata,
    Column("id", RowId, primary_key=True),
    # "<account id>:<key>", so that one index finds a key and all of an account's keys.
    required("slot", LargeBinary),
    required("fingerprint", LargeBinary),
    required("answer", LargeBinary),
    required("created_at", BigInteger),
    Index("keys_by_slot", "slot", unique=True),
)

# Written and emptied again to find out whether a database that has failed takes writes.
probes = Table(
    "probes",
    metadata,
    Column("id", RowId, primary_key=True),
    required("ballast", LargeBinary),
)
