"""Fetch a table's events, and check its draws against the seeds that it has revealed."""

from collections.abc import Iterator
from itertools import chain

from service.catalog.served import Catalog
from service.cli.evidence import Evidence, Record, contradiction
from service.cli.verdicts import Verdict, cannot, differs, words_from
from service.client import Parlour
from service.domain.game import Json, counted
from service.usecases.tables.replay import TableReplay


def verify_table(catalog: Catalog, parlour: Parlour, id: str, evidence: Evidence) -> Verdict:
    noted, record = evidence.commitment, evidence.record
    path = parlour.shared_table(id).path
    table = parlour.connection.get(path).json()
    _check_verifiable(catalog, table)
    if evidence.client_seed:
        return Verdict(False, "No draw used your client seed: this table takes none.")
    if record and (why := _against(record, table, _events(parlour, path, table["version"]))):
        return Verdict(False, why)
    spec = catalog[table["game"]]
    replay = TableReplay(spec, table, words_from(parlour))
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
    return Verdict(True, _all_agree(replay, evidence, skipped))


def _check_verifiable(catalog: Catalog, table: Json) -> None:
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


def _against(record: Record, table: Json, events: Iterator[Json]) -> str | None:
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
    if replay.game.draw is None:
        raise cannot("each word depends on those before, and the first events are no longer kept")
    for event in events:
        # After a restore, a table changes its seed even in the middle of a round.
        if event["proof"] and event["kind"] != "moved":
            replay.skip_to(event)
            return int(event["number"])
    raise cannot("its first events are no longer kept, and it has revealed no seed since")


def _all_agree(replay: TableReplay, evidence: Evidence, skipped: int) -> str:
    said = [f"Verified: {counted(replay.draws, 'draw', 'draws')} replayed, and all agree."]
    if replay.game.has_chips:
        said.append("The seats' payouts were not checked. The play page checks your own.")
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
