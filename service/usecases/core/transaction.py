"""The unit of work. Every small write that is waiting runs, in order, in one transaction.

A write says beforehand what it `Needs`. The transaction locks and loads that for all of them at
once, holds their changes in memory, and flushes them in bulk. Only here does a balance change.
"""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from msgspec import Struct

from service.domain.mistakes import Mistake
from service.domain.refusal import Refusal
from service.storage import accounts, erasure, scripts, sessions
from service.storage.database import Connection
from service.storage.keys import Owner
from service.storage.records import Account, LedgerKind, LedgerLine, Move, Session
from service.storage.tables import Channel
from service.storage.writer import Done, Spoilt
from service.usecases.core import group_settings
from service.usecases.core.callers import Caller, check_is_player, no_such_player
from service.usecases.core.context import Context
from service.usecases.core.draws import Sources
from service.usecases.core.group_settings import GroupSettings, settings_of
from service.usecases.core.held_tables import HeldTables, table_of
from service.usecases.core.idempotency import IdempotencyKeys, Key, Reply
from service.usecases.core.newcomers import Newcomers, add_account
from service.usecases.core.scores import Scores
from service.usecases.core.session_views import move_json
from service.usecases.core.sitting import Played, Sitting
from service.usecases.core.stored_words import StoredWords

T = TypeVar("T")


class Needs(Struct):
    """What a write will touch."""

    # Their accounts. A bot's user who is new gets one, which stays if the write uses it.
    callers: Sequence[Caller] = ()
    # These sessions, and their accounts.
    session_ids: Sequence[str] = ()
    # The active sessions of the first caller.
    active_sessions: bool = False
    # A key of the first session's account, or else of the first caller's.
    key: Key | None = None
    # These tables, besides those of any seats among the sessions.
    tables: Sequence[str] = ()
    # The table that a bot knows by this name, or the right to open it.
    channel: Channel | None = None
    # The sessions and accounts of all the active seats at those tables.
    every_seat: bool = False


class _Write(Struct):
    context: Context
    needs: Needs
    work: Callable[["Transaction"], object]


def transact(
    context: Context, needs: Needs, work: Callable[["Transaction"], T]
) -> asyncio.Future[T]:
    """Gives what `work` returns, once that is on disk. If it raises, nothing has changed."""
    return context.database.writer.submit(_run_all, _Write(context, needs, work))


def _run_all(db: Connection, writes: list[_Write]) -> Done:
    tx = Transaction(db, writes[0].context, [write.needs for write in writes])
    _renew(tx, tx.behind)
    results: list[object] = []
    for index, write in enumerate(writes):
        changes = tx.changes
        try:
            results.append(tx.run(write.work))
        except Refusal as refusal:
            for caller in write.needs.callers[:1]:
                refusal.message = tx.group(caller.group).worded(refusal.message)
            # Most writes refuse before they change anything, and leave the others alone.
            if tx.changes != changes:
                raise Spoilt(index) if len(writes) > 1 else refusal from None
            results.append(refusal)
        except Mistake as mistake:
            raise Spoilt(index, mistake) from None
    tx.flush()
    return Done(results, partial(tx.context.on_news, news) if (news := tx.tables.news) else None)


def _scripted_outcome(db: Connection, id: str, number: int) -> object:
    """Not a method, which would tie a whole batch into a cycle for the collector to find."""
    return scripts.outcome(db, table_of(id) or id, number)


class Transaction:
    def __init__(self, db: Connection, context: Context, needs: Sequence[Needs]) -> None:
        self.db = db
        self.context = context
        self.now = context.now()
        self.changes = 0
        self.words = StoredWords(db)
        self.sources = Sources(self.words, partial(_scripted_outcome, db))

        self._paid: dict[int, Account] = {}
        self._renamed: dict[int, Account] = {}
        self._erased: list[Account] = []
        self._lines: list[LedgerLine] = []
        self._opened: list[tuple[Session, Sequence[str]]] = []
        self._played: dict[str, Session] = {}
        self._reshaped: set[str] = set()
        self._moves: list[tuple[Session, int, bytes]] = []

        # Always in this order, so that two nodes cannot wait on each other.
        callers = {caller for need in needs for caller in need.callers}
        players = {caller.credential for caller in callers if caller.credential}
        session_ids = {id for need in needs for id in need.session_ids}
        self._newcomers = Newcomers(db, context.settings, callers)
        table_ids = {*filter(None, map(table_of, session_ids))}.union(*(n.tables for n in needs))
        self.tables = HeldTables(db, table_ids, {need.channel for need in needs if need.channel})
        session_ids.update(self._seats_needed(needs))
        self._accounts = {each.id: each for each in accounts.lock(db, players, session_ids)}
        self._players = {a.credential: a for a in self._accounts.values() if a.credential}
        # After the lock, so that no account is in a later season than its group seems to be.
        groups = {player.group_name or "" for player in self._players.values()}
        self._groups = settings_of(db, context.settings, groups)
        # The players whose group has been reset since they were last locked.
        self.behind = list(filter(self._is_behind, self._players.values()))
        self._sessions = {each.id: each for each in sessions.by_id(db, session_ids)}
        if table_ids:
            self.tables.load_seats_of(self._sessions.values())
        self._active = self._load_active(needs)
        self._keys = IdempotencyKeys(db, self.now, self._expected_keys(needs))
        self.scores = Scores(db, self.now, self._players.values(), self._groups)

    def player(self, caller: Caller) -> Account:
        check_is_player(caller)
        account = self._players.get(caller.credential or "")
        if account is None or account.erased or not caller.owns(account):
            raise no_such_player(caller, account)
        if caller.bot_user:
            group_settings.check_ready(account, self.group(caller.group))
            self._newcomers.used.append(account.id)
        return account

    def known_player(self, caller: Caller) -> Account | None:
        """Unlike `player`, this makes nobody a player."""
        account = self._players.get(caller.credential or "")
        if account is None or account.erased or account in self._newcomers:
            return None
        return self.player(caller)

    def session(self, id: str) -> tuple[Session, Account] | None:
        session = self._sessions.get(id)
        account = session and self._accounts.get(session.account_id)
        return (session, account) if session and account and not account.erased else None

    def session_of_locked(self, id: str) -> Session | None:
        """A session that no write has named, of an account that is locked all the same."""
        if id not in self._sessions:
            self._sessions |= {each.id: each for each in sessions.by_id(self.db, [id])}
        return self._sessions.get(id)

    def sitting(self, session: Session, account: Account) -> Sitting:
        table = self.tables.get(table_of(session.id)) if session.play else None
        worded = self.group(account.group_name or "").worded
        catalog = self.context.catalog
        if (
            session.riding is None
            and not session.end_reason
            and catalog.setup_of(session).is_guarded
        ):
            # The state is stored by position, so only the history can show that it is misread.
            session.riding = sessions.riding_by_history(self.db, session)
        sitting = Sitting(catalog, session, account, table, worded)
        if session.riding is None:
            session.riding = sessions.riding_by_history(self.db, session)
        return sitting

    def group(self, name: str) -> GroupSettings:
        if name not in self._groups:
            self._groups |= settings_of(self.db, self.context.settings, [name])
        return self._groups[name]

    def active_sessions(self, account: Account) -> list[Session]:
        """Oldest first, and without their seats."""
        return [session for session in self._active[account.id] if not session.end_reason]

    def count_active_seats(self, account: Account) -> int:
        """Those of games that are not served are left out, since they cannot be quit."""
        stored = {each.id: each for each in accounts.active_sessions(self.db, [account.id])}
        return sum(
            each.account_id == account.id and not each.end_reason
            for each in (stored | self._sessions).values()
            if each.play and each.game in self.context.catalog
        )

    def once(self, owner: Owner, key: Key | None, work: Callable[[], bytes]) -> Reply:
        """The answer kept under the key, or else that of `work`, which is then kept."""
        return Reply(work()) if key is None else self._keys.once(owner, key, work)

    def add_guest(self, account: Account) -> None:
        self.changes += 1
        accounts.add(self.db, account)
        self._accounts[account.id] = account

    def add_player(self, caller: Caller, name: str) -> Account:
        self.changes += 1
        account = add_account(self.db, caller, name, self.group(caller.group))
        self._welcome(account)
        return account

    def rename(self, account: Account, name: str) -> None:
        self.changes += 1
        account.name = name
        self._renamed[account.id] = account

    def replace_credential(self, account: Account, bearer: Caller) -> None:
        self.changes += 1
        del self._players[account.credential or ""]
        account.credential = bearer.credential
        accounts.save_credentials(self.db, [account])

    def erase(self, account: Account) -> None:
        """Hide the account and all that is its own. `purging.purge` then deletes them."""
        self.changes += 1
        account.erased = True
        self._erased.append(account)
        self.scores.wipe(account)

    def add_session(self, sitting: Sitting, script: Sequence[str] = ()) -> None:
        self.changes += 1
        session = self._sessions[sitting.session.id] = sitting.session
        session.account_id = sitting.account.id
        if not session.play:
            self._active[session.account_id].append(session)
        self._opened.append((session, script))

    def save_session(self, session: Session) -> None:
        """For a change that is not a move."""
        self.changes += 1
        self._reshaped.add(session.id)
        self._played[session.id] = session

    def record(self, sitting: Sitting, played: Played) -> bytes:
        """Pay for a move, and enter it in the history, the ledger and the stats. Gives its JSON."""
        session, account, payout = sitting.session, sitting.account, played.step.payout
        self._move_chips(account, payout - played.stake)
        if not account.is_guest:
            self.scores.count(sitting, played)
            if played.stake or payout:
                line = self._next_line(account, "move", payout - played.stake)
                self._lines.append(LedgerLine(*line, session.game, session.id, session.version))
        move = move_json(sitting, played)
        self._played[session.id] = session
        self._moves.append((session, session.version, move))
        return move

    def pay(
        self,
        account: Account,
        kind: LedgerKind,
        amount: int,
        reason: str | None = None,
        counterparty: Account | None = None,
    ) -> LedgerLine:
        """Change a player's balance for any cause but a move."""
        self._move_chips(account, amount)
        line = LedgerLine(
            *self._next_line(account, kind, amount),
            reason=reason,
            counterparty_id=counterparty.id if counterparty else None,
        )
        self._lines.append(line)
        return line

    def run(self, work: Callable[["Transaction"], T]) -> T:
        self._newcomers.used.clear()
        result = work(self)
        if self._newcomers.used:
            for newcomer in self._newcomers.keep_used():
                self._welcome(newcomer)
        return result

    def flush(self) -> None:
        db, paid = self.db, self._paid.values()
        self._newcomers.withdraw_the_rest()
        accounts.save_balances(db, [account for account in paid if account.is_guest])
        accounts.save_players(db, [account for account in paid if not account.is_guest])
        accounts.save_names(db, self._renamed.values())
        accounts.add_ledger_lines(db, self._lines)
        played = [session for session in self._played.values() if session.pk]
        sessions.save(db, played)
        sessions.save_the_rest(db, [s for s in played if s.end_reason or s.id in self._reshaped])
        for session, script in self._opened:
            sessions.add(db, session)
            scripts.add(db, session.id, script)
        sessions.add_moves(db, [Move(s.pk, n, move.decode()) for s, n, move in self._moves])
        self.tables.flush()
        self._keys.flush()
        for account in self._erased:
            erasure.hide(db, account.id)
        self.words.mark_used(self.now)
        # Last, since whoever holds a board's bands must wait for nothing else.
        self.scores.flush()

    def _move_chips(self, account: Account, amount: int) -> None:
        self.changes += 1
        account.balance += amount
        self._paid[account.id] = account

    def _next_line(
        self, account: Account, kind: LedgerKind, amount: int
    ) -> tuple[int, int, LedgerKind, int, int, int]:
        account.entries += 1
        return account.id, account.entries, kind, amount, account.balance, self.now

    def _welcome(self, account: Account) -> None:
        chips = account.balance
        self._lines.append(LedgerLine(account.id, 1, "opening", chips, chips, self.now))
        self.scores.enter(account)

    def _is_behind(self, player: Account) -> bool:
        group = self._groups[player.group_name or ""]
        return group_settings.is_behind(player, group) and player not in self._newcomers

    def _seats_needed(self, needs: Sequence[Needs]) -> Iterator[str]:
        for need in (each for each in needs if each.every_seat):
            named = [self.tables.named(need.channel)] if need.channel else []
            for table in filter(None, [*map(self.tables.get, need.tables), *named]):
                seats = self.tables.listed_seats(table)
                yield from (s.session_id for s in seats if s.session_id and s.status == "active")

    def _load_active(self, needs: Sequence[Needs]) -> dict[int, list[Session]]:
        asking = (
            self._players.get(n.callers[0].credential or "") for n in needs if n.active_sessions
        )
        active = defaultdict(list)
        ids = {each.id for each in (*asking, *self.behind) if each}
        for session in sessions.active_of(self.db, ids):
            # One record for a session, whether it is named by its id or as `current`.
            active[session.account_id].append(self._sessions.setdefault(session.id, session))
        return active

    def _expected_keys(self, needs: Sequence[Needs]) -> Iterator[tuple[Owner, Key]]:
        for need in needs:
            callers, session_ids, key = need.callers, need.session_ids, need.key
            if key and session_ids and (session := self._sessions.get(session_ids[0])):
                yield session.account_id, key
            elif key and callers and (player := self._players.get(callers[0].credential or "")):
                yield player.id, key


def _renew(tx: Transaction, behind: Sequence[Account]) -> None:
    """Bring players into their group's new season.

    A reset only raises the group's season, and whichever transaction next locks a player who is
    behind renews them first. So each is renewed exactly once. Those who have a seat must wait,
    since its table may yet pay them the old season's chips.
    """
    if not behind:
        return
    seated = accounts.seated(tx.db, [account.id for account in behind])
    free = [account for account in behind if account.id not in seated]
    for account in free:
        group = tx.group(account.group_name or "")
        for session in tx.active_sessions(account):
            sitting = tx.sitting(session, account)
            tx.record(sitting, sitting.end("quit", tx.now, "A new season has begun. "))
        tx.pay(account, "reset", group.season_chips - account.balance)
        tx.scores.wipe(account)
        account.season = group.season
    accounts.save_seasons(tx.db, free)
