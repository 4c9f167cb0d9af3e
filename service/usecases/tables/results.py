"""A table's finished rounds, and the words that it sets, for its host."""

from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import replace
from functools import cache, partial

from pydantic_core import from_json

from service.domain.chance import Pool
from service.domain.refusal import Refusal
from service.domain.words.game import WordGame, recap_of
from service.schemas.spreadsheets import ColumnSeparator, Row
from service.schemas.tables import ResultPage, RoundResult, WrongGuesses
from service.storage import events, scripts, seats
from service.storage.database import Connection
from service.storage.records import Round, SharedTable
from service.usecases.core.context import Context, timestamp
from service.usecases.core.draws import NextDraw, Sources
from service.usecases.core.paging import Paging
from service.usecases.core.spreadsheets import csv_file
from service.usecases.core.stored_words import StoredWords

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
