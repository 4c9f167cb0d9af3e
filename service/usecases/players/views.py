"""Players and their ledgers, as the API shows them."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from msgspec.structs import asdict

from service.shapes.players import GameStats, LedgerEntry, Player, PlayerPage
from service.storage import accounts, sessions
from service.storage.boards import capped
from service.storage.database import Connection
from service.storage.records import Account, LedgerLine, Stats
from service.usecases.core.context import Context
from service.usecases.core.group_settings import GroupSettings, settings_of
from service.usecases.core.paging import Paging
from service.usecases.core.sitting import Sitting


def player_views(db: Connection, context: Context, players: Sequence[Account]) -> list[Player]:
    by_id, now = {player.id: player for player in players}, context.now()
    groups = settings_of(db, context.settings, {player.group_name or "" for player in players})
    riding: Counter[int] = Counter()
    charged: Counter[tuple[int, str]] = Counter()
    for session in accounts.active_sessions(db, by_id):
        if (chips := session.riding) is None:
            chips = Sitting(context.catalog, session, by_id[session.account_id]).session.riding
        riding[session.account_id] += (
            sessions.riding_by_history(db, session) if chips is None else chips
        )
        if session.charged_day:
            charged[session.account_id, session.game] += session.riding or 0
    stats: dict[int, list[Stats]] = defaultdict(list)
    for each in accounts.stats_of(db, by_id):
        # The stored figure is the board's. A player's own record counts only what was decided.
        each.net = capped(each.net + charged[each.account_id, each.game])
        stats[each.account_id].append(each)
    return [
        player_view(player, groups[player.group_name or ""], now, stats[id], riding[id])
        for id, player in by_id.items()
    ]


def player_page(
    db: Connection, context: Context, players: Sequence[Account], paging: Paging
) -> PlayerPage:
    ids, views = (player.id for player in players), player_views(db, context, players)
    items, cursor = paging.cut(list(zip(ids, views, strict=True)))
    return PlayerPage(items=items, next=cursor)


def player_view(
    account: Account, group: GroupSettings, now: int, stats: Sequence[Stats] = (), riding: int = 0
) -> Player:
    return Player(
        id=account.player_id or "",
        name=account.name or "",
        group=account.group_name or None,
        user=account.user_name,
        balance=account.balance,
        on_table=riding,
        next_bonus_at=next_bonus_at(account, group, now),
        money=group.money,
        max_stake=group.max_stake if account.group_name else 0,
        stats={each.game: _figures(each) for each in stats},
    )


def next_bonus_at(account: Account, group: GroupSettings, now: int) -> int | None:
    """None when one is ready."""
    if account.bonus_at is None:
        return None
    ready_at = account.bonus_at + group.bonus_seconds
    return ready_at if ready_at > now else None


def entry_view(line: LedgerLine, counterparty: str | None = None) -> LedgerEntry:
    return LedgerEntry(**line._asdict(), counterparty=counterparty)


def _figures(stats: Stats) -> GameStats:
    return GameStats(rounds=stats.wins + stats.losses + stats.pushes, **asdict(stats))
