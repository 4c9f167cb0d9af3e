"""Players' stats and leaderboard figures, as one transaction changes them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from operator import add

from service.domain.game import Step
from service.domain.words.game import WordGame
from service.storage import accounts, bands, period_scores
from service.storage.bands import Floors, Shift
from service.storage.boards import ALL_TIME, capped
from service.storage.database import Connection
from service.storage.period_scores import Gain
from service.storage.records import Account, Session, Stats
from service.usecases.core import periods
from service.usecases.core.group_settings import GroupSettings
from service.usecases.core.sitting import Played, Sitting


class _Card:
    """What a transaction has done to one player's figures."""

    def __init__(self, account: Account) -> None:
        self.account = account
        self.group = account.group_name or ""
        # Their value on each board of all time. A game's is noted when it first changes.
        self.before = _own_figures(account)
        # The stats that have changed, by game.
        self.new_stats: dict[str, Stats] = {}
        self.old_stats: dict[str, Stats] = {}
        # For the boards of the day, the week and the month, by `words` or a game's id.
        self.gains: dict[str, list[int]] = {}
        self.was_wiped = False

    @property
    def words_have_changed(self) -> bool:
        return self.account.words != self.before.get("words", 0)

    def gain(self, figure: str, amounts: Iterable[int]) -> None:
        self.gains[figure] = list(map(add, self.gains.get(figure, (0, 0, 0)), amounts))

    def shifts(self) -> Iterator[Shift]:
        """On the boards of all time."""
        at_games = {game: stats.net for game, stats in (self.old_stats | self.new_stats).items()}
        after = {} if self.account.erased else _own_figures(self.account) | at_games
        for figure in self.before.keys() | after.keys():
            if self.before.get(figure) != after.get(figure):
                yield (self.group, figure, ALL_TIME), self.before.get(figure), after.get(figure)


class Scores:
    """It must be given every player whose balance may change, before it does."""

    def __init__(
        self,
        db: Connection,
        now: int,
        players: Iterable[Account],
        groups: Mapping[str, GroupSettings],
    ) -> None:
        self._db = db
        self._now = now
        self._groups = groups
        self._cards = {account.id: _Card(account) for account in players}

    def enter(self, account: Account) -> None:
        """Put a new player on the boards."""
        card = self._cards.setdefault(account.id, _Card(account))
        card.before = {}

    def count(self, sitting: Sitting, played: Played) -> None:
        account, session, game, step = sitting.account, sitting.session, sitting.game, played.step
        card = self._cards[account.id]
        has_streaks = getattr(game, "has_streaks", True)
        _tally(stats := self._stats_to_change(card, session.game), step, has_streaks)
        if not game.has_chips and isinstance(game, WordGame):
            if step.outcome and (game.ranks_words or session.ranked):
                account.words += step.outcome == "win"
                card.gain("words", [int(step.outcome == "win")] * 3)
        elif played.stake or step.payout or step.settled or session.riding:
            self._count_chips(card, stats, session, played)

    def _count_chips(self, card: _Card, stats: Stats, session: Session, played: Played) -> None:
        """A stake counts as lost until it comes back, so leaving a bad round unfinished is no help.

        A board that has not been charged with the chips that were riding is charged with them now.
        """
        step, today, charged_day = played.step, self._today(card), session.charged_day
        gain, afresh = step.payout - played.stake, step.net - (session.riding or 0)
        session.charged_day = today
        of_all_time = gain if charged_day else afresh
        stats.net = capped(stats.net + of_all_time)
        card.account.net = capped(card.account.net + of_all_time)
        gains = [gain] * 3
        if gain != afresh and charged_day != today:
            charged = periods.keys_of(charged_day) if charged_day else ()
            gains = [gain if key in charged else afresh for key in periods.keys_of(today)]
        card.gain(session.game, gains)

    def _today(self, card: _Card) -> int:
        return periods.day_key(self._now, self._groups[card.group].timezone)

    def wipe(self, account: Account) -> None:
        """Forget a player's stats and periods. Whatever is counted afterwards starts from 0."""
        if card := self._cards.get(account.id):
            for game, stats in self._stats.pop(account.id, {}).items():
                if game not in card.new_stats:
                    card.before.setdefault(game, stats.net)
            account.net = account.words = 0
            card.new_stats, card.old_stats, card.gains, card.was_wiped = {}, {}, {}, True

    def flush(self) -> None:
        db, cards = self._db, self._cards.values()
        if not cards:
            return
        wiped = [card.account.id for card in cards if card.was_wiped]
        gains = self._gains()
        floors = bands.floors_in(db, {card.group for card in cards})
        # Now, while the periods' rows are still as they were.
        shifts = self._shifts(floors, gains, wiped) if floors else []
        if wiped:
            accounts.delete_stats(db, wiped)
            period_scores.forget_players(db, wiped)
        accounts.add_stats(db, [stats for card in cards for stats in card.new_stats.values()])
        accounts.save_stats(db, [stats for card in cards for stats in card.old_stats.values()])
        accounts.save_words(db, [card.account for card in cards if card.words_have_changed])
        period_scores.add(db, gains)
        bands.follow(db, floors, shifts)

    def _stats_to_change(self, card: _Card, game: str) -> Stats:
        theirs = self._stats[card.account.id]
        if game not in theirs:
            theirs[game] = card.new_stats[game] = Stats(card.account.id, game, card.group)
        elif game not in card.new_stats and game not in card.old_stats:
            card.old_stats[game], card.before[game] = theirs[game], theirs[game].net
        return theirs[game]

    def _gains(self) -> list[Gain]:
        return [
            {
                "account_id": id,
                "group_name": card.group,
                "figure": figure,
                "day": day,
                "week": week,
                "month": month,
                "day_amount": amounts[0],
                "week_amount": amounts[1],
                "month_amount": amounts[2],
            }
            for id, card in self._cards.items()
            if card.gains
            for day, week, month in [periods.keys_of(self._today(card))]
            for figure, amounts in card.gains.items()
        ]

    def _shifts(self, banded: Floors, gains: list[Gain], wiped: list[int]) -> list[Shift]:
        return [
            *(shift for card in self._cards.values() for shift in card.shifts()),
            *period_scores.shifts(self._db, banded, gains, wiped),
        ]

    @cached_property
    def _stats(self) -> dict[int, dict[str, Stats]]:
        """By account and game."""
        found: dict[int, dict[str, Stats]] = defaultdict(dict)
        for stats in accounts.stats_of(self._db, self._cards):
            found[stats.account_id][stats.game] = stats
        return found


def _own_figures(account: Account) -> dict[str, int]:
    return {"balance": account.balance, "net": account.net, "words": account.words}


def _tally(stats: Stats, step: Step[object], has_streaks: bool) -> None:
    stats.staked = capped(stats.staked + step.settled)
    stats.biggest_win = max(stats.biggest_win, step.net)
    if step.outcome == "win":
        stats.wins += 1
        stats.streak += has_streaks
        stats.best_streak = max(stats.best_streak, stats.streak)
    elif step.outcome == "lose":
        stats.losses += 1
        stats.streak = 0
    elif step.outcome == "push":
        stats.pushes += 1
