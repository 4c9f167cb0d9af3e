"""`parlour play`: from the flags to a game's dialogue, and its summary however it ends."""

import json
import secrets
import shlex
from contextlib import suppress
from functools import partial
from typing import Any

from pydantic_core import to_json

from service.catalog.served import Catalog
from service.cli import terminal
from service.cli.failure import Failure
from service.cli.flags import game_named, options_from
from service.cli.remote import connect
from service.cli.terminal import say
from service.client import GameSession, Parlour, ParlourError
from service.domain.game import Json
from service.domain.refusal import Refusal, listing
from service.kit.spec import AnySpec
from service.kit.terminal import QUIT, Console, value_of
from service.shapes.faults import read_json
from service.shapes.sessions import MoveRequest
from service.shapes.values import MAX_CLIENT_SEED


class ClientConsole(Console):
    def __init__(
        self,
        parlour: Parlour,
        game: AnySpec,
        options: Json,
        chance: Json,
        bankroll: int | None,
        client_seed: str | None = None,
    ) -> None:
        self.bankroll = bankroll
        self.client_seed = client_seed
        self.commitment: str | None = None
        self._is_fair = chance["mode"] == "fair"
        self._draws = {a for a, body in game.moves.items() if "client_seed" in body.model_fields}
        self.table: GameSession[Any, Any, Any] | None = None
        self._open = partial(parlour.open, game, options=options, chance=chance)

    @property
    def session(self) -> Any:
        assert self.table, "A dialogue opens its session first."
        return self.table.session

    def open(self, bankroll: Any = None) -> None:
        try:
            self.table = self._open(bankroll=self.bankroll if bankroll is None else bankroll)
        except ParlourError as error:
            if bankroll is None or [fault.pointer for fault in error.errors] != ["#/bankroll"]:
                raise
            self.say(f"Error: {error.errors[0].detail}")
        else:
            self.playing = True
            self.commitment = self.session.chance.commitment
            # Only now that the server has committed, so that it cannot have planned for the seed.
            if self._is_fair and self.client_seed is None:
                self.client_seed = secrets.token_hex(8)
            self.say(self.session.message)

    def post(self, action: str, /, **body: object) -> str | None:
        assert self.table, "A dialogue opens its session first."
        if self.client_seed and action in self._draws:
            body.setdefault("client_seed", self.client_seed)
        try:
            self.table.post(action, body)
        except ParlourError as error:
            if error.status not in (409, 413, 422):
                raise
            self.say(f"Error: {' '.join(fault.detail for fault in error.errors) or error.detail}")
            self.playing = error.code not in ("script_exhausted", "session_ended")
            return error.errors[0].pointer if error.errors else error.code
        self.say(self.session.message)
        self.playing = self.session.status == "active"
        return None

    def say(self, text: str) -> None:
        terminal.say(text)

    def ask(self, prompt: str) -> str:
        return terminal.ask(prompt)

    def leave(self) -> None:
        if self.table and self.table.refresh().status == "active":
            self.say(self.table.quit().message)


def play(
    catalog: Catalog,
    game: str,
    url: str | None,
    seed: str | None,
    outcomes: str | None,
    options: list[str],
    bankroll: int | None,
    client_seed: str | None,
) -> None:
    if client_seed and len(client_seed) > MAX_CLIENT_SEED:
        raise Failure(f"--client-seed takes at most {MAX_CLIENT_SEED} characters.")
    entry, chance, chosen = (
        game_named(catalog, game),
        _chance(seed, outcomes),
        options_from(options),
    )
    dialogue = entry.dialogue or partial(any_game, entry)
    with suppress(KeyboardInterrupt), connect(url, [entry]) as parlour:
        console = ClientConsole(parlour, entry, chosen, chance, bankroll, client_seed)
        try:
            dialogue(console)
        except (EOFError, KeyboardInterrupt):
            say()
        console.leave()
        if url and console.table:
            _say_how_to_check(console, url.rstrip("/") + console.table.path)


def _say_how_to_check(console: ClientConsole, address: str) -> None:
    if console.commitment:
        command = ["parlour", "verify", address, "--commitment", console.commitment]
        if console.client_seed:
            command += ["--client-seed", console.client_seed]
        say(f"To check that it was fair: {shlex.join(command)}")
    say(f"The session is {address}")


def _chance(seed: str | None, outcomes: str | None) -> Json:
    if outcomes is None:
        return {"mode": "fair"} if seed is None else {"mode": "seeded", "seed": seed}
    if seed is not None:
        raise Failure("Give --seed or --outcomes, not both.")
    try:
        return {"mode": "scripted", "outcomes": json.loads(outcomes)}
    except (ValueError, RecursionError):
        raise Failure('--outcomes must be JSON, such as [25, 0], [[3, 4]] or ["cat"].') from None


def any_game(spec: AnySpec, console: Console) -> None:
    """Show the state, offer the legal moves, and ask for the fields that the chosen one needs."""
    console.open()
    while console.playing and (legal := [a for a in console.session.actions if a != "quit"]):
        if shown := _state(console.session.state.model_dump(mode="json", exclude_none=True)):
            console.say(shown)
        moves = [spec.moves[action] for action in legal]
        menu = "   ".join(f"{number} {move.summary}" for number, move in enumerate(moves, 1))
        move = console.choose(f"{menu}   Q Quit:", dict.fromkeys(QUIT) | _ways_to_type(moves))
        if move is None:
            return
        console.post(move.segment, **_ask_for_body(console, move))


def _state(fields: Json) -> str:
    return "   ".join(
        f"{name.replace('_', ' ')}: {value if isinstance(value, str) else to_json(value).decode()}"
        for name, value in fields.items()
        if value != []
    )


def _ways_to_type(moves: list[type[MoveRequest]]) -> dict[str, type[MoveRequest]]:
    return {
        typed.lower(): move
        for number, move in enumerate(moves, 1)
        for typed in (move.summary, move.segment, str(number))
    }


def _ask_for_body(console: Console, move: type[MoveRequest]) -> Json:
    schema, body = move.model_json_schema(), {}
    for name, given in schema["properties"].items():
        if name == "client_seed":
            continue
        field = _resolved(given, schema)
        choices = f" ({listing(field['enum'])})" if "enum" in field else ""
        item = _resolved(field.get("items", {}), schema)
        is_list = item.get("type") in ("string", "integer", "number")
        commas = ", with commas between them" if is_list else ""
        optional = "" if name in schema.get("required", ()) else ", or Enter for none"
        typed = console.ask(f"{name.replace('_', ' ').capitalize()}{choices}{commas}{optional}:")
        if typed or not optional:
            body[name] = _list(typed, item) if is_list else _as(typed, field)
    return body


def _resolved(field: Json, schema: Json) -> Json:
    """With its reference followed, and with any choice of null taken out."""
    if "$ref" in field:
        return _resolved(schema["$defs"][field["$ref"].rpartition("/")[2]], schema)
    forms = [form for form in field.get("anyOf", ()) if form.get("type") != "null"]
    return _resolved(forms[0], schema) if len(forms) == 1 else field


def _list(typed: str, item: Json) -> object:
    """As on the play page, it has commas between its items, or is typed as JSON."""
    if isinstance(as_json := _value(typed), list):
        return as_json
    return [_as(part.strip(), item) for part in typed.split(",") if part.strip()]


def _as(typed: str, field: Json) -> object:
    return typed if field.get("type") == "string" else _value(typed)


def _value(typed: str) -> object:
    """Anything more than a word or a number is typed as JSON."""
    try:
        return read_json(typed.encode(errors="replace")) if typed else typed
    except Refusal:
        return value_of(typed)
