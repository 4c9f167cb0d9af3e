"""For a table's host: every seat's moves, and the rounds that they have finished."""

from collections.abc import AsyncIterator, Iterator, Sequence
from functools import cache, partial

from msgspec.structs import replace
from pydantic_core import from_json, to_json

from service.domain.chance import Pool
from service.domain.refusal import Fault, Refusal, listing
from service.domain.words.game import WordGame, recap_of
from service.shapes.spreadsheets import ColumnSeparator, Row
from service.shapes.tables import ResultPage, RoundResult, WrongGuesses
from service.storage import events, scripts, seats, table_moves
from service.storage.database import Connection
from service.storage.records import Round, SharedTable
from service.storage.table_moves import SeatsMove
from service.usecases.core.context import Context, timestamp
from service.usecases.core.draws import NextDraw, Sources
from service.usecases.core.lineup import lineup_of
from service.usecases.core.paging import Paging, columns_of, csv_file
from service.usecases.core.stored_words import StoredWords


async def move_page(
    context: Context, table: SharedTable, paging: Paging, action: str | None
) -> bytes:
    _check_action(context, table, action)

    def work(db: Connection) -> bytes:
        def fetch(before: int, limit: int) -> list[tuple[int, bytes]]:
            moves = table_moves.before(db, table.id, min(before, _last_public(table) + 1), limit)
            return [(move.number, _with_its_seat(move)) for move in moves]

        items, cursor = paging.cut(paging.in_pieces(fetch))
        items = [item for item in items if _is_a(action, item)]
        return b'{"items":[%b],"next":%b}' % (b",".join(items), to_json(cursor))

    return await context.database.read(work)


def moves_as_csv(
    context: Context, table: SharedTable, action: str | None, separator: ColumnSeparator
) -> AsyncIterator[str]:
    _check_action(context, table, action)
    columns = columns_of(context.catalog[table.game])

    def rows_within(db: Connection, after: int, last: int) -> Iterator[Row]:
        for move in table_moves.within(db, table.id, after, last):
            if _is_a(action, move.json):
                yield move.seat, move.name, *columns.cells(move.json)

    return csv_file(
        context, ("seat", "name", *columns.names), rows_within, _last_public(table), separator
    )


def _last_public(table: SharedTable) -> int:
    """The host is often a side too, so a match's moves are left out until it ends."""
    return lineup_of(table).moves_before if table.match_from else table.moves


def _check_action(context: Context, table: SharedTable, action: str | None) -> None:
    spec = context.catalog[table.game]
    choices = [*spec.all_moves, "expire", *["finish"] * spec.is_match]
    if action is not None and action not in choices:
        detail = f"Send {listing(choices)}, or leave it out."
        fault = Fault("parameter", "action", detail, "not_a_choice", {"choices": choices})
        raise Refusal("invalid_request", detail, values=fault.values, faults=(fault,))


def _is_a(action: str | None, move: str | bytes) -> bool:
    return action is None or from_json(move)["action"] == action


def _with_its_seat(move: SeatsMove) -> bytes:
    """Moves are stored as JSON, and a page of them can be large: so join, not parse."""
    return b'%b,"seat":%d,"name":%b}' % (move.json[:-1].encode(), move.seat, to_json(move.name))


_COLUMNS = ("seat", "name", "outcome", "net", "word", "wrong", "created_at")

NamedRound = tuple[Round, str | None]


async def result_page(context: Context, table: SharedTable, paging: Paging) -> ResultPage:
    def work(db: Connection) -> ResultPage:
        rounds = events.rounds_before(db, table.id, *paging.window)
        numbers = (round.number for round, _ in rounds)
        items, cursor = paging.cut(zip(numbers, _results(db, table, rounds), strict=True))
        return ResultPage(items=items, next=cursor, words=_set_words(db, context, table))

    return await context.database.read(work)


def results_as_csv(
    context: Context, table: SharedTable, separator: ColumnSeparator
) -> AsyncIterator[str]:
    def rows_within(db: Connection, after: int, last: int) -> Iterator[Row]:
        for result in _results(db, table, events.rounds_within(db, table.id, after, last)):
            ended_at = timestamp(int(result.created_at.timestamp()))
            for seat, name, wrong in _shares(result):
                outcome = result.outcome if seat == result.seat else None
                yield seat, name, outcome, result.net, result.word, " ".join(wrong), ended_at

    return csv_file(context, _COLUMNS, rows_within, table.rounds, separator)


def _shares(result: RoundResult) -> list[tuple[int | None, str | None, list[str]]]:
    """The result's own seat, and then the other guessers, each with only its own wrong guesses."""
    if result.wrong_by is None:
        return [(result.seat, result.name, result.wrong or [])]
    shares: dict[int | None, tuple[str | None, list[str]]] = {result.seat: (result.name, [])}
    shares |= {each.seat: (each.name, each.wrong) for each in result.wrong_by}
    known = {guess for each in result.wrong_by for guess in each.wrong}
    if nameless := [guess for guess in result.wrong or [] if guess not in known]:
        shares[None] = None, nameless
    return [(seat, *share) for seat, share in shares.items()]


def _results(db: Connection, table: SharedTable, rounds: list[NamedRound]) -> Iterator[RoundResult]:
    guessers: list[dict[str, int]] = [from_json(round.wrong_by or "{}") for round, _ in rounds]
    names = seats.names(db, table.id, {seat for each in guessers for seat in each.values()})
    for (round, name), seat_of in zip(rounds, guessers, strict=True):
        wrong_by: dict[int, WrongGuesses] = {}
        for guess, seat in seat_of.items():
            if guesser := names[seat][0]:
                share = wrong_by.setdefault(seat, WrongGuesses(seat=seat, name=guesser, wrong=[]))
                share.wrong.append(guess)
        is_shared_word = table.play == "together" and round.word is not None
        more = {
            "name": name,
            "wrong": round.wrong and from_json(round.wrong),
            "wrong_by": [*wrong_by.values()] if is_shared_word else None,
        }
        yield RoundResult.model_validate(round._asdict() | more)


def _set_words(db: Connection, context: Context, table: SharedTable) -> list[str] | None:
    """The words that every seat meets, found by drawing them as a seat would."""
    game = context.catalog.setup_of_table(table).game
    if table.length is None or not isinstance(game, WordGame):
        return None
    stored, sizes = cache(StoredWords(db)), set()

    def words_of(pool: Pool) -> Sequence[str]:
        sizes.add(len(stored(pool)))
        return stored(pool)

    sources = Sources(words_of, partial(scripts.outcome, db))
    # A fair table's seeds are secret. Any other seed gives the same words, if it draws them all.
    seed = table.id if table.mode == "fair" else table.server_seed
    drawer = replace(table, server_seed=seed, nonce=0, outcomes_used=0)
    state, words = game.start(), []
    try:
        for _ in range(table.length):
            draw = NextDraw(drawer, sources)
            state = game.apply(state, game.opening, draw.chance).state
            draw.keep()
            words.append(recap_of(game, state).word or "")
    except Refusal:  # The list has been erased.
        return None
    if table.mode != "fair":
        return words
    return sorted(words) if sizes == {table.length} else None
