"""`parlour verify`: fetch the session or the table that a URL names, and check it by its seeds."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from service.catalog.served import Catalog
from service.cli.evidence import Evidence, History, Record, contradiction, read_record
from service.cli.failure import Failure
from service.cli.flags import game_named
from service.cli.remote import connect
from service.cli.terminal import say
from service.client import Parlour, ParlourError
from service.domain.chance import Pool, WordSource, commitment
from service.domain.game import Json, counted
from service.domain.refusal import listing
from service.domain.words.lists import BUILT_IN
from service.kit.spec import AnySpec
from service.usecases.core.held_tables import table_of
from service.usecases.core.stored_words import built_in, built_in_words
from service.usecases.replaying import TableReplay, first_difference, replay_of

# The API's addresses, or the play page's.
_TABLE_URL = re.compile(r"(?P<server>.+?)(?:/v1/tables|/?#/?table)/(?P<id>[\w-]+)/?")
_SESSION_URL = re.compile(
    r"(?P<server>.+?)(?:/v1/games/(?P<game>[\w-]+)/sessions|/?#(?P<page>[\w-]+))/(?P<id>[\w-]+)/?"
)

_ONLY_THE_HISTORY = (
    "The bets and the client seed are as the server tells them; "
    "give --record or --client-seed to check them against your own."
)


class Verdict(NamedTuple):
    agrees: bool
    text: str


def cannot(why: str) -> Failure:
    return Failure(f"This cannot be verified: {why}.")


def differs(difference: str, spec: AnySpec, options: Json) -> Verdict:
    """A difference proves nothing if the game had rules that this release does not know."""
    if unknown := sorted(options.keys() - spec.options.model_fields.keys()):
        raise cannot(f"this release of Parlour does not know its {listing(unknown, 'and')}")
    if not spec.is_built_in:
        difference += (
            f" The rules may have changed since this was played. Try the version of {spec.file} "
            "that was being served then."
        )
    return Verdict(False, difference)


def words_from(parlour: Parlour) -> WordSource:
    @cache
    def words(pool: Pool) -> Sequence[str]:
        if pool.word_list not in BUILT_IN:
            raise cannot("its words came from an uploaded list, which is never shown")
        if parlour.word_list(pool.word_list).sha256 != built_in(pool.word_list).sha256:
            raise cannot("the server's word list is not the one in this release")
        return built_in_words(pool)

    return words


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


def verify_session(
    parlour: Parlour,
    spec: AnySpec,
    id: str,
    evidence: Evidence,
    token: str | None,
    player: str | None,
) -> Verdict:
    path, is_guest = parlour.table(spec, id).path, True
    try:
        session = parlour.connection.get(path).json()
    except ParlourError as error:
        # The token may be the operator key, so it is sent only if it is needed.
        if not token or error.code not in ("forbidden", "not_found"):
            raise
        parlour = _signed_in(parlour, token, player)
        session = parlour.connection.get(path).json()
        # A private service hides guests' sessions too, but only those can run out of money.
        is_guest = session.get("end_reason") == "out_of_money"
    _check_session(session)
    if wrong := _wrong_seed(session["chance"], evidence.commitment):
        return Verdict(False, wrong)
    moves = list(parlour.connection.items(f"{path}/moves"))[::-1]
    own = _against_evidence(evidence, spec, session, moves, together=False)
    if not own.agrees:
        return own
    if difference := first_difference(spec, session, moves, words_from(parlour), is_guest):
        return differs(difference, spec, session.get("options", {}))
    replayed = _session_agrees(session["chance"], evidence.commitment, len(moves))
    return Verdict(True, f"{replayed} {own.text}")


def verify_seat(parlour: Parlour, spec: AnySpec, id: str, record: Record) -> Verdict:
    """A seat that is played together has no seed of its own, so this only compares its moves."""
    path = parlour.table(spec, id).path
    session = parlour.connection.get(path).json()
    moves = list(parlour.connection.items(f"{path}/moves"))[::-1]
    return _against_evidence(Evidence(record=record), spec, session, moves, together=True)


def _against_evidence(
    evidence: Evidence, spec: AnySpec, session: Json, moves: list[Json], together: bool
) -> Verdict:
    if evidence.client_seed is None and not evidence.record:
        return Verdict(True, _ONLY_THE_HISTORY)
    try:
        history = History(spec, session, moves, together)
        difference = history.first_difference(evidence)
        return Verdict(not difference, difference or " ".join(history.agreement(evidence)))
    except (AttributeError, KeyError, TypeError, ValidationError):
        return Verdict(False, "The session differs: it is not in a form that this game has.")


def _check_session(session: Json) -> None:
    try:
        mode, status = session["chance"]["mode"], session["status"]
    except (KeyError, TypeError):
        raise cannot("the answer is not a session") from None
    if mode == "scripted":
        raise cannot("it is scripted, so it has no seed")
    if status == "active":
        raise cannot("it is still active, so its seed is secret. Quit it first")
    if mode == "seeded" and session.get("table") and not session["chance"].get("server_seed"):
        raise cannot("every seat at its table has the same seed, which is secret until it closes")


def _signed_in(guest: Parlour, token: str, player: str | None) -> Parlour:
    parlour = Parlour(guest.connection.http, token)
    group, _, user = (player or "").rpartition("/")
    return parlour.as_user(user, group or "default") if user else parlour


def _wrong_seed(chance: Json, noted: str | None) -> str | None:
    actual = commitment(str(chance.get("server_seed")))
    if noted and noted != actual:
        return f"The seed does not match the commitment that you gave: its hash is {actual}."
    if chance["mode"] == "fair" and chance.get("commitment") != actual:
        return f"The seed does not match the session's commitment: its hash is {actual}."
    return None


def _session_agrees(chance: Json, noted: str | None, moves: int) -> str:
    replayed = f"Verified: {counted(moves, 'move', 'moves')} replayed, and all agree."
    if noted:
        return f"{replayed} The seed matches the commitment that you gave."
    if chance["mode"] != "fair":
        return f"{replayed} The session was seeded, so it has no commitment."
    return (
        f"{replayed} The seed matches the commitment that the server shows now; "
        "give --commitment to check the one that it showed at the start."
    )


def verify_table(catalog: Catalog, parlour: Parlour, id: str, evidence: Evidence) -> Verdict:
    noted, record = evidence.commitment, evidence.record
    path = parlour.shared_table(id).path
    table = parlour.connection.get(path).json()
    _check_table(catalog, table)
    if evidence.client_seed:
        return Verdict(False, "No draw used your client seed: this table takes none.")
    if record and (why := _against_record(record, table, _events(parlour, path, table["version"]))):
        return Verdict(False, why)
    spec = catalog[table["game"]]
    replay = replay_of(spec, table, words_from(parlour))
    events = _events(parlour, path, table["version"])
    first, skipped = next(events, None), 0
    events = chain([first] if first else [], events)
    if first is None or first["number"] > 1:
        skipped = _skip_to_a_new_seed(replay, events)
    if difference := replay.first_difference(events, skipped):
        return differs(difference, spec, table["options"])
    if noted and noted not in replay.proved:
        if noted == replay.in_force:
            raise cannot("the commitment that you gave is still in force, so its seed is secret")
        if skipped:
            raise cannot("the commitment that you gave is in none of the events that are kept")
        return Verdict(False, "None of the table's seeds matches the commitment that you gave.")
    if not replay.proved:
        raise cannot("the table has revealed no seed yet")
    return Verdict(True, _table_agrees(replay, evidence, skipped))


def _check_table(catalog: Catalog, table: Json) -> None:
    try:
        game, play, mode = table["game"], table["play"], table["mode"]
    except (KeyError, TypeError):
        raise cannot("the answer is not a table") from None
    if game not in catalog:
        raise cannot("its game is not known here. Add the game's file with --game")
    if play == "apart":
        raise cannot("its seats play apart, each with its own draws. Give a seat's session")
    if mode != "fair":
        raise cannot(f"the table is {mode}, so it commits to no seed")


def _events(parlour: Parlour, path: str, version: int) -> Iterator[Json]:
    """Up to that version, since play goes on meanwhile."""
    after = None
    while after is None or after < version:
        page = parlour.connection.get(f"{path}/events", after=after, limit=500).json()["items"]
        if not page:
            return
        yield from (event for event in page if event["number"] <= version)
        after = page[-1]["number"]


def _against_record(record: Record, table: Json, events: Iterator[Json]) -> str | None:
    """An event that is no longer kept is passed over."""
    if why := contradiction(table, {"options": record.options}):
        return f"The table differs: {why}"
    wanted = {shown.number for shown in record.events}
    told = {event["number"]: event for event in events if event["number"] in wanted}
    for shown in sorted(record.events, key=lambda event: event.number):
        if shown.number > table["version"]:
            return f"Event {shown.number} differs: you saw it, but the history does not have it."
        if shown.number in told and (why := contradiction(told[shown.number], shown.model_dump())):
            return f"Event {shown.number} differs: {why}"
    return None


def _skip_to_a_new_seed(replay: TableReplay, events: Iterator[Json]) -> int:
    """For a table whose first events are no longer kept. Gives the last number that it skips."""
    if not replay.can_skip:
        raise cannot("each word depends on those before, and the first events are no longer kept")
    for event in events:
        # After a restore, a table changes its seed even in the middle of a round.
        if event["proof"] and event["kind"] != "moved":
            replay.skip_to(event)
            return int(event["number"])
    raise cannot("its first events are no longer kept, and it has revealed no seed since")


def _table_agrees(replay: TableReplay, evidence: Evidence, skipped: int) -> str:
    said = [f"Verified: {counted(replay.draws, *replay.things)} replayed, and all agree."]
    if replay.unchecked:
        said.append(f"{replay.unchecked} were not checked.")
    if skipped:
        said.append(f"The draws are those after event {skipped}, as the oldest are no longer kept.")
    if replay.has_secrets:
        said.append("The newest draws cannot be checked yet, as their seed is secret.")
    if evidence.record:
        said.append("The table's history has the draws and commitments that are in your record.")
    if evidence.commitment:
        said.append("A seed matches the commitment that you gave.")
    elif not evidence.record:
        said.append("Give --commitment to check one that you saw before you played.")
    return " ".join(said)
