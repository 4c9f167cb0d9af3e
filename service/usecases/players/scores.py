"""Players' stats and leaderboard figures, as one transaction changes them."""

from collections.abc import Iterable
from functools import cached_property

from service.storage import accounts
from service.storage.database import Connection
from service.storage.records import Account, Stats
from service.usecases.sessions.sitting import Played, Sitting


class Scores:
    def __init__(self, db: Connection, players: Iterable[Account]) -> None:
        self._db = db
        self._player_ids = [account.id for account in players]
        self._changed: dict[tuple[int, str], Stats] = {}
        self._new: list[Stats] = []
        self._finders: dict[int, Account] = {}

    def of(self, account: Account) -> list[Stats]:
        return [stats for stats in self._stats.values() if stats.account_id == account.id]

    def count(self, sitting: Sitting, played: Played) -> None:
        account, step = sitting.account, played.step
        key = account.id, sitting.session.game
        if key not in self._stats:
            self._stats[key] = Stats(*key, account.group_name or "")
            self._new.append(self._stats[key])
        stats = self._changed[key] = self._stats[key]
        stats.staked += step.settled
        stats.net += step.net
        stats.biggest_win = max(stats.biggest_win, step.net)
        account.net += step.net
        if step.outcome == "win":
            stats.wins += 1
            stats.streak += sitting.game.has_streaks
            stats.best_streak = max(stats.best_streak, stats.streak)
            if sitting.game.ranks_words or sitting.session.ranked:
                account.words += 1
                self._finders[account.id] = account
        elif step.outcome == "lose":
            stats.losses += 1
            stats.streak = 0
        elif step.outcome == "push":
            stats.pushes += 1

    def flush(self) -> None:
        accounts.add_stats(self._db, self._new)
        accounts.save_stats(self._db, self._changed.values())
        accounts.save_words(self._db, self._finders.values())

    @cached_property
    def _stats(self) -> dict[tuple[int, str], Stats]:
        return {(s.account_id, s.game): s for s in accounts.stats_of(self._db, self._player_ids)}
