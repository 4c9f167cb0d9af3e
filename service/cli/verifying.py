"""`parlour verify`: fetch an ended session, and check it against its seed."""

import re
from collections.abc import Sequence
from functools import cache

from service.cli.failure import Failure
from service.cli.flags import game_named
from service.cli.remote import connect
from service.cli.terminal import say
from service.client import Parlour, ParlourError
from service.domain.chance import Pool, WordSource, commitment
from service.domain.game import Json, counted
from service.domain.hangman.lists import BUILT_IN
from service.usecases.sessions.replay import first_difference
from service.usecases.words.sources import built_in, built_in_words

# The API's address for a session, or the play page's.
_SESSION_URL = re.compile(r"(.+?)(?:/v1/games/([\w-]+)/sessions|/?#([\w-]+))/([\w-]+)/?")


def verify(url: str, noted: str | None, token: str | None, player: str | None) -> bool:
    if not (parts := _SESSION_URL.fullmatch(url)):
        raise Failure("Give a session's URL, such as http://HOST/v1/games/craps/sessions/ID.")
    if noted is not None and not re.fullmatch(r"[0-9a-fA-F]{64}", noted):
        raise Failure("A commitment is 64 hex characters.")
    spec = game_named(parts[2] or parts[3])
    if token and not re.fullmatch(r"[ -~]+", token := token.strip()):
        raise Failure("A token is printable ASCII, and this one is not.")
    with connect(parts[1]) as parlour:
        path, is_guest = parlour.table(spec, parts[4]).path, True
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
        _check_verifiable(session)
        moves = list(parlour.connection.items(f"{path}/moves"))[::-1]
        difference = _wrong_seed(session["chance"], noted) or first_difference(
            spec, session, moves, _words(parlour), is_guest
        )
    say(difference or _all_agree(session["chance"], noted, len(moves)))
    return difference is None


def _check_verifiable(session: Json) -> None:
    try:
        mode, status = session["chance"]["mode"], session["status"]
    except (KeyError, TypeError):
        raise _cannot("the answer is not a session") from None
    if mode == "scripted":
        raise _cannot("it is scripted, so it has no seed")
    if status == "active":
        raise _cannot("it is still active, so its seed is secret. Quit it first")


def _signed_in(guest: Parlour, token: str, player: str | None) -> Parlour:
    parlour = Parlour(guest.connection.http, token)
    group, _, user = (player or "").rpartition("/")
    return parlour.as_user(user, group or "default") if user else parlour


def _wrong_seed(chance: Json, noted: str | None) -> str | None:
    actual = commitment(str(chance.get("server_seed")))
    if noted and noted.lower() != actual:
        return f"The seed does not match the commitment that you gave: its hash is {actual}."
    if chance["mode"] == "fair" and chance.get("commitment") != actual:
        return f"The seed does not match the session's commitment: its hash is {actual}."
    return None


def _words(parlour: Parlour) -> WordSource:
    @cache
    def words(pool: Pool) -> Sequence[str]:
        if pool.word_list not in BUILT_IN:
            raise _cannot("its words came from an uploaded list, which is never shown")
        if parlour.word_list(pool.word_list).sha256 != built_in(pool.word_list).sha256:
            raise _cannot("the server's word list is not the one in this release")
        return built_in_words(pool)

    return words


def _all_agree(chance: Json, noted: str | None, moves: int) -> str:
    replayed = f"Verified: {counted(moves, 'move', 'moves')} replayed, and all agree."
    if noted:
        return f"{replayed} The seed matches the commitment that you gave."
    if chance["mode"] != "fair":
        return f"{replayed} The session was seeded, so it has no commitment."
    return (
        f"{replayed} The seed matches the commitment that the server shows now; "
        "give --commitment to check the one that it showed at the start."
    )


def _cannot(why: str) -> Failure:
    return Failure(f"This session cannot be verified: {why}.")
