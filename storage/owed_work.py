"""Works out from the data which jobs there should be, in statements that load no table."""

from storage.database import Statement
from storage.jobs import FIRST_IN_QUEUE, new_stamp

_OPEN_TABLES = "id, guild_id FROM tables WHERE is_open = 1"
_OPEN_TOURNAMENTS = "id, guild_id FROM tournaments WHERE status IN ('signup', 'running')"
_OPEN_PARTIES = "id, guild_id FROM parties WHERE is_open = 1"
_OPEN_NIGHTS = "id, guild_id FROM nights WHERE is_open = 1"
_MONTHLY_SEASONS = "guild_id, guild_id FROM servers WHERE season_ends IS NOT NULL"
_CHAMPION_ROLES = "guild_id, guild_id FROM servers WHERE champion_role_id IS NOT NULL"
_REMOVED_SERVERS = "guild_id, guild_id FROM servers WHERE removed IS NOT NULL"


def for_open_tables(kind: str, due: float) -> Statement:
    """Queue this job for every open table that lacks it."""
    return _for_each(_OPEN_TABLES, kind, due, place=due)


def for_open_tournaments(kind: str, due: float) -> Statement:
    return _for_each(_OPEN_TOURNAMENTS, kind, due, place=FIRST_IN_QUEUE)


def for_open_parties(kind: str, due: float) -> Statement:
    return _for_each(_OPEN_PARTIES, kind, due, place=FIRST_IN_QUEUE)


def for_open_nights(kind: str, due: float) -> Statement:
    return _for_each(_OPEN_NIGHTS, kind, due, place=FIRST_IN_QUEUE)


def for_monthly_seasons(kind: str, due: float) -> Statement:
    return _for_each(_MONTHLY_SEASONS, kind, due, place=due)


def for_champion_roles(kind: str, due: float) -> Statement:
    return _for_each(_CHAMPION_ROLES, kind, due, place=due)


def for_removed_servers(kind: str, due: float) -> Statement:
    return _for_each(_REMOVED_SERVERS, kind, due, place=due)


def _for_each(subjects: str, kind: str, due: float, place: float) -> Statement:
    return Statement(
        "INSERT INTO jobs (kind, due, stamp, behind, subject, guild_id)"
        f" SELECT ?, ?, ?, ?, {subjects} ON CONFLICT DO NOTHING",
        (kind, due, new_stamp(), place),
    )


def queue_overdue(kind: str, now: float) -> Statement:
    """Move these jobs to the queue for catching up, in the order that they fell due."""
    sql = "UPDATE jobs SET behind = due WHERE behind = 0 AND due <= ? AND kind = ?"
    return Statement(sql, (now, kind))


def queue_early(kind: str, now: float, guild_id: int | None) -> Statement:
    """As `queue_overdue`, for tables' jobs however far off: in one server, or with None in all."""
    sql = (
        "UPDATE jobs SET behind = CASE behind WHEN 0 THEN due ELSE behind END, due = ?, stamp = ?"
        " WHERE kind = ?"
    )
    if guild_id is None:
        return Statement(sql, (now, new_stamp(), kind))
    return Statement(
        f"{sql} AND subject IN (SELECT id FROM tables WHERE guild_id = ? AND is_open = 1)",
        (now, new_stamp(), kind, guild_id),
    )
