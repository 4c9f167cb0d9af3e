"""`parlour verify`: find what a URL names, and check it against its seeds."""

import re
from pathlib import Path

from service.catalog.served import Catalog
from service.cli.evidence import Evidence, Record, read_record
from service.cli.failure import Failure
from service.cli.flags import game_named
from service.cli.remote import connect
from service.cli.terminal import say
from service.cli.verdicts import Verdict
from service.cli.verifying_sessions import verify_seat, verify_session
from service.cli.verifying_tables import verify_table
from service.client import Parlour
from service.kit.spec import AnySpec
from service.usecases.core.table_ids import table_of

# The API's addresses, or the play page's.
_TABLE_URL = re.compile(r"(?P<server>.+?)(?:/v1/tables|/?#/?table)/(?P<id>[\w-]+)/?")
_SESSION_URL = re.compile(
    r"(?P<server>.+?)(?:/v1/games/(?P<game>[\w-]+)/sessions|/?#(?P<page>[\w-]+))/(?P<id>[\w-]+)/?"
)


def evidence_from(commitment: str | None, client_seed: str | None, file: Path | None) -> Evidence:
    if commitment is not None and not re.fullmatch(r"[0-9a-fA-F]{64}", commitment):
        raise Failure("A commitment is 64 hex characters.")
    noted, record = commitment and commitment.lower(), read_record(file) if file else None
    if record and record.commitment:
        if noted and noted != record.commitment:
            raise Failure("The record has another commitment than the one that you gave.")
        noted = record.commitment
    return Evidence(noted, client_seed, record)


def verify(
    catalog: Catalog, url: str | None, evidence: Evidence, token: str | None, player: str | None
) -> bool:
    parts = _address(url, evidence.record)
    if token and not re.fullmatch(r"[ -~]+", token := token.strip()):
        raise Failure("A token is printable ASCII, and this one is not.")
    with connect(parts["server"]) as parlour:
        if parts.re is _TABLE_URL:
            verdict = verify_table(catalog, parlour, parts["id"], evidence)
        else:
            spec = game_named(catalog, parts["game"] or parts["page"])
            shared = _of_a_shared_seat(catalog, parlour, spec, parts["id"], evidence)
            verdict = shared or verify_session(parlour, spec, parts["id"], evidence, token, player)
    say(verdict.text)
    return verdict.agrees


def _address(url: str | None, record: Record | None) -> re.Match[str]:
    """A record says what it is about, and `url` may give another way to reach that."""
    if not record:
        return _parts(url or "")
    own = _parts(record.url)
    given = _parts(url) if url else own
    if given["id"].lower() not in (own["id"].lower(), (table_of(own["id"]) or "").lower()):
        raise Failure(f"The record is about something else: {record.url}")
    return _parts(given["server"] + record.url[own.end("server") :])


def _parts(url: str) -> re.Match[str]:
    if parts := _TABLE_URL.fullmatch(url) or _SESSION_URL.fullmatch(url):
        return parts
    raise Failure(
        "Give a session's URL, such as http://HOST/v1/games/craps/sessions/ID, "
        "or a table's, such as http://HOST/v1/tables/ID."
    )


def _of_a_shared_seat(
    catalog: Catalog, parlour: Parlour, spec: AnySpec, session_id: str, evidence: Evidence
) -> Verdict | None:
    table_id = table_of(session_id)
    if table_id is None or parlour.shared_table(table_id).view.play == "apart":
        return None
    say(f"This is a seat at table {table_id}, which makes the draws for all its seats.")
    if not evidence.record:
        return verify_table(catalog, parlour, table_id, evidence)
    own = verify_seat(parlour, spec, session_id, evidence.record)
    if not own.agrees:
        return own
    table = verify_table(catalog, parlour, table_id, evidence)
    return Verdict(True, f"{table.text} {own.text}") if table.agrees else table
