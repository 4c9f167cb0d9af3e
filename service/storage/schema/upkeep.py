"""What the service keeps for itself, and only for a while."""

from sqlalchemy import (
    BigInteger,
    Column,
    Index,
    LargeBinary,
    Table,
)

from service.storage.schema.base import RowId, metadata, required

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
