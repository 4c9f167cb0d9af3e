"""`parlour verify`: find what a URL names, and check it against its seeds."""

import re

from service.catalog.served import Catalog
from service.cli.failure import Failure
from service.cli.flags import game_named
from service.cli.remote import connect
from service.cli.terminal import say
from service.cli.verdicts import Verdict
from service.cli.verifying_sessions import verify_session
from service.cli.verifying_tables import verify_table
from service.client import Parlour
from service.usecases.core.table_ids import table_of

# The API's addresses, or the play page's.
_TABLE_URL = re.compile(r"(?P<server>.+?)(?:/v1/tables|/?#/?table)/(?P<id>[\w-]+)/?")
_SESSION_URL = re.compile(
    r"(?P<server>.+?)(?:/v1/games/(?P<game>[\w-]+)/sessions|/?#(?P<page>[\w-]+))/(?P<id>[\w-]+)/?"
)


def verify(
    catalog: Catalog, url: str, noted: str | None, token: str | None, player: str | None
) -> bool:
    if not (parts := _TABLE_URL.fullmatch(url) or _SESSION_URL.fullmatch(url)):
        raise Failure(
            "Give a session's URL, such as http://HOST/v1/games/craps/sessions/ID, "
            "or a table's, such as http://HOST/v1/tables/ID."
        )
    if noted is not None and not re.fullmatch(r"[0-9a-f]{64}", noted := noted.lower()):
        raise Failure("A commitment is 64 hex characters.")
    if token and not re.fullmatch(r"[ -~]+", token := token.strip()):
        raise Failure("A token is printable ASCII, and this one is not.")
    with connect(parts["server"]) as parlour:
        if parts.re is _TABLE_URL:
            verdict = verify_table(catalog, parlour, parts["id"], noted)
        else:
            spec = game_named(catalog, parts["game"] or parts["page"])
            verdict = _of_a_shared_seat(catalog, parlour, parts["id"], noted) or verify_session(
                parlour, spec, parts["id"], noted, token, player
            )
    say(verdict.text)
    return verdict.agrees


def _of_a_shared_seat(
    catalog: Catalog, parlour: Parlour, session_id: str, noted: str | None
) -> Verdict | None:
    table_id = table_of(session_id)
    if table_id is None or parlour.shared_table(table_id).view.play == "apart":
        return None
    say(f"This is a seat at table {table_id}, which makes the draws for all its seats.")
    return verify_table(catalog, parlour, table_id, noted)
