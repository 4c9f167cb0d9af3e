"""What one transaction has changed, gathered so that it can be written in bulk."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from pydantic_core import to_json

from service.storage import accounts, keys, sessions
from service.storage.database import Connection
from service.storage.records import Account, KeptAnswer, LedgerLine, Move, Session, Stats
from service.usecases.shelves import StoredShelf
from service.usecases.sitting import Played, Sitting, Sources


class Books:
    def __init__(self, db: Connection, now: int, locked: Iterable[Account]) -> None:
        self.db = db
        self.now = now
        self._shelf = StoredShelf(db)
        self.sources = Sources(self._shelf, partial(sessions.scripted_outcome, db))
        self.answers: list[KeptAnswer] = []
        players = [account.id for account in locked if not account.is_guest]
        self._stats = {(s.account_id, s.game): s for s in accounts.stats_of(db, players)}
        self._changed_stats: dict[tuple[int, str], Stats] = {}
        self._accounts: dict[int, Account] = {}
        self._sessions: dict[int, Session] = {}
        self._moves: list[Move] = []
        self._lines: list[LedgerLine] = []

    def record(self, sitting: Sitting, played: Played) -> None:
        session, account, move = sitting.session, sitting.account, played.move
        self._sessions[session.pk] = session
        self._accounts[account.id] = account
        self._moves.append(Move(session.pk, session.version, to_json(move).decode()))
        if account.is_guest:
            return
        self._count(sitting, played)
        if move["stake"] or move["payout"]:
            about = {"game": session.game, "session_id": session.id, "move": session.version}
            self._enter(account, "move", move["payout"] - move["stake"], **about)

    def pay(self, account: Account, kind: str, amount: int, **about: Any) -> LedgerLine:
        """Change a player's balance for any cause but a move."""
        account.balance += amount
        self._accounts[account.id] = account
        return self._enter(account, kind, amount, **about)

    def close(self) -> None:
        db, changed = self.db, self._accounts.values()
        accounts.save_balances(db, [account for account in changed if account.is_guest])
        accounts.save_players(db, [account for account in changed if not account.is_guest])
        accounts.save_stats(db, self._changed_stats.values())
        accounts.add_ledger_lines(db, self._lines)
        sessions.save(db, self._sessions.values())
        sessions.save_endings(db, [each for each in self._sessions.values() if each.end_reason])
        sessions.add_moves(db, self._moves)
        keys.add(db, self.answers)
        self._shelf.mark_used(self.now)

    def _enter(self, account: Account, kind: str, amount: int, **about: Any) -> LedgerLine:
        account.entries += 1
        line = LedgerLine(
            account.id, account.entries, kind, amount, account.balance, self.now, **about
        )
        self._lines.append(line)
        return line

    def _count(self, sitting: Sitting, played: Played) -> None:
        account, step = sitting.account, played.step
        key = account.id, sitting.session.game
        if key not in self._stats:
            self._stats[key] = Stats(*key, account.group_name or "")
            accounts.add_stats(self.db, [self._stats[key]])
        stats = self._changed_stats[key] = self._stats[key]
        stats.staked += step.settled
        stats.net += step.net
        stats.biggest_win = max(stats.biggest_win, step.net)
        account.net += step.net
        if step.outcome == "win":
            stats.wins += 1
            stats.streak += 1
            stats.best_streak = max(stats.best_streak, stats.streak)
            account.words += sitting.game.ranks_words
        elif step.outcome == "lose":
            stats.losses += 1
            stats.streak = 0
        elif step.outcome == "push":
            stats.pushes += 1
