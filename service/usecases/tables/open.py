"""Opening a table."""

import secrets
from collections.abc import Sequence

from service.domain.game import Json, counted
from service.domain.refusal import invalid
from service.domain.together import TableGame
from service.kit.states import PRESENT_FORM
from service.shapes.sessions import Scripted
from service.shapes.tables import NewMatchTable, NewTable
from service.storage.records import Lineup, SharedTable
from service.usecases.core.callers import Caller
from service.usecases.core.context import Context
from service.usecases.core.held_tables import new_table_id
from service.usecases.core.lineup import set_lineup
from service.usecases.core.transaction import Needs, Transaction, transact
from service.usecases.sessions import terms
from service.usecases.sessions.access import check_may_play
from service.usecases.tables.croupier import Croupier
from service.usecases.tables.running import croupier_of
from service.usecases.tables.views import table_view


async def open_table(context: Context, caller: Caller, body: NewTable) -> Json:
    check_may_play(context, caller)
    if caller.bot_user and body.chance.mode != "fair":
        detail = "A group's tables are always fair, since only its players may sit at them."
        raise invalid("/chance/mode", detail, "not_applicable")
    script = terms.script_for(context.catalog[body.game], body.options, body.chance)
    host_key = secrets.token_hex(32)

    def work(tx: Transaction) -> Json:
        if caller.credential:
            tx.player(caller)
        host = Caller.with_token(host_key.encode())
        croupier, message = add_table(tx, caller.group, body, host.credential or "", script)
        return table_view(context, croupier.table, message, (), for_host=True) | {
            "host_key": host_key
        }

    return await transact(context, Needs([caller]), work)


def add_table(
    tx: Transaction, group: str, body: NewTable, host_key_hash: str, script: Sequence[str] = ()
) -> tuple[Croupier, str]:
    """With the message of its first event."""
    table = _new_table(tx, group, body, host_key_hash)
    croupier = croupier_of(tx, table)
    message = f"The table is open.{croupier.begin(terms.opening_sources(tx, script))}"
    tx.tables.add(table, script)
    croupier.announce("opened", [message])
    return croupier, message


def _new_table(tx: Transaction, group: str, body: NewTable, host_key_hash: str) -> SharedTable:
    spec, together = tx.context.catalog[body.game], body.play == "together"
    if together and spec.together is None:
        detail = f"{spec.name} cannot be played together."
        raise invalid("/play", f'{detail} Send `"play": "apart"`.', "not_a_choice", detail)
    agreed = terms.terms_for(tx, spec, group, body.options, body.chance)
    setup = spec.setup(agreed.options, together)
    game = setup.game
    if not game.has_chips and body.bankroll is not None:
        detail = f"{spec.name} is played without chips."
        raise invalid("/bankroll", f"{detail} Leave out `bankroll`.", "not_applicable", detail)
    if body.rounds is not None and (body.play != "apart" or not game.has_chips):
        detail = "Only a game with chips that is played apart can have a set number of rounds."
        raise invalid("/rounds", f"{detail} Leave out `rounds`.", "not_applicable", detail)
    if body.play != "apart" and not body.started:
        detail = "Only a table that is played apart can wait for its host to start it."
        raise invalid("/started", f"{detail} Leave out `started`.", "not_applicable", detail)
    # A group's users bring their wallets, whatever the smallest bet is.
    bankroll = None if group else terms.bankroll_for(game, body.bankroll) or None
    seconds = body.seconds if "seconds" in body.model_fields_set else tx.group(group).table_seconds
    draws = isinstance(game, TableGame) and game.draw is not None
    seconds = seconds if draws or setup.match else None
    computers = body.computers if isinstance(body, NewMatchTable) else 0
    if setup.match and computers > (most := setup.match.max_sides - 1):
        detail = (
            f"A match of {spec.spoken_name} has room for {counted(most, 'computer', 'computers')}."
        )
        raise invalid("/computers", detail, "out_of_range", min=0, max=most)
    if body.away_seconds and not (seconds and draws):
        detail = "Only a table with a timer can have a shorter one for while its host is away."
        raise invalid("/away_seconds", f"{detail} Leave it out.", "not_applicable", detail)
    table = SharedTable(
        pk=0,
        id=new_table_id(),
        game=spec.id,
        play=body.play,
        name=body.name,
        group_name=group or None,
        host_key_hash=host_key_hash,
        options=agreed.options,
        mode=body.chance.mode,
        server_seed=terms.seed_for(body.chance),
        script_length=len(body.chance.outcomes) if isinstance(body.chance, Scripted) else None,
        bankroll=bankroll,
        seconds=seconds,
        away_seconds=body.away_seconds,
        state=setup.first_state(),
        state_version=PRESENT_FORM,
        revision=agreed.revision,
        ranked=agreed.ranked,
        created_at=tx.now,
        updated_at=tx.now,
        played_at=tx.now,
        unique_names=body.unique_names,
        rounds_per_seat=body.rounds,
        length=body.rounds,
        started=body.started,
    )
    if setup.match:
        set_lineup(table, Lineup(computers))
    return table
