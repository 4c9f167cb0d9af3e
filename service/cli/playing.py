"""`parlour play`: from the flags to a game's dialogue, and its summary however it ends."""

import json
import secrets
import shlex
import time
from contextlib import suppress
from functools import partial
from typing import Any

from service.catalog.served import Catalog
from service.cli import terminal
from service.cli.any_game import any_game, show_state, take_turn
from service.cli.failure import Failure
from service.cli.flags import game_named, options_from
from service.cli.remote import connect
from service.cli.terminal import say
from service.client import GameSession, Parlour, ParlourError
from service.domain.game import Json, counted
from service.kit.spec import AnySpec
from service.kit.terminal import Console
from service.shapes.values import MAX_CLIENT_SEED

_LOOK_AGAIN_SECONDS = 0.1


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
        self._tell_of_move()
        self.playing = self.session.status == "active"
        return None

    def _tell_of_move(self) -> None:
        self.say(self.session.message)

    def say(self, text: str) -> None:
        terminal.say(text)

    def ask(self, prompt: str) -> str:
        return terminal.ask(prompt)

    def leave(self) -> None:
        if self.table and self.table.refresh().status == "active":
            self.say(self.table.quit().message)


class MatchConsole(ClientConsole):
    """A seat at a table of its own, where computers take the other sides."""

    def __init__(
        self, parlour: Parlour, game: AnySpec, options: Json, chance: Json, bankroll: int | None
    ) -> None:
        super().__init__(parlour, game, options, chance, bankroll)
        # An option that is wrong is left for the server to refuse.
        rules = game.setup(json.dumps(game.taken(options))).match
        assert rules, "This console is for matches."
        self._game, self._computers = game, rules.min_sides - 1
        self._shared = parlour.open_table(
            game,
            options=options,
            chance=chance,
            bankroll=bankroll,
            seconds=None,
            computers=self._computers,
        )
        self.commitment = self._shared.view.commitment
        self.table = self._seat = parlour.sit(game, self._shared.id, "Player")
        self._heard: int = self.session.table.version

    def play_matches(self) -> None:
        self.say(self._game.instructions)
        self.say(f"You play against {counted(self._computers, 'computer', 'computers')}.")
        while self.post("entries") is None:
            while self.playing and self._waits_for_a_turn():
                if not take_turn(self._game, self):
                    return
            if not self.playing:
                return
            show_state(self._game, self)
            if not self.agrees("Play again?"):
                return

    def _waits_for_a_turn(self) -> bool:
        """False if the match ends first."""
        while True:
            session = self._seat.refresh()
            self._tell_of_move()
            if session.side is None or session.actions != ["quit"]:
                return session.side is not None
            time.sleep(_LOOK_AGAIN_SECONDS)

    def _tell_of_move(self) -> None:
        """The table's events tell of every side's moves, this seat's among them."""
        if self._heard < (version := self.session.table.version):
            for event in self._shared.history(after=self._heard):
                if event.number > version:
                    break
                self.say(event.message)
            self._heard = version

    def leave(self) -> None:
        super().leave()
        self._shared.close()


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
    if client_seed and entry.is_match:
        raise Failure("A match takes no --client-seed, since all its sides share one seed.")
    with suppress(KeyboardInterrupt), connect(url, [entry]) as parlour:
        console: ClientConsole
        if entry.is_match:
            console = MatchConsole(parlour, entry, chosen, chance, bankroll)
            converse = console.play_matches
        else:
            console = ClientConsole(parlour, entry, chosen, chance, bankroll, client_seed)
            converse = partial(entry.dialogue or partial(any_game, entry), console)
        try:
            converse()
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
