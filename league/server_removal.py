"""What follows when the bot is removed from a server, and when it is invited back."""

from collections.abc import Callable, Collection

from league.tournaments.withdrawals import cancel_all
from storage import jobs, privacy, servers
from storage import tables as rows
from storage.jobs import Job
from tables import clocks, limits
from tables.service import BOARD
from tables.services import Services

REMOVED = "removed"
_TABLES_A_STEP = 100


class Removal:
    def __init__(self, services: Services) -> None:
        self._services = services
        self._db = services.db
        services.scheduler.handle(REMOVED, self._wind_up)

    async def removed(self, guild_id: int) -> None:
        """Stop its clocks. Invited back within a day, it finds every game as it was."""
        now = self._services.now()
        await self._services.scheduler.put(
            self._db,
            Job(REMOVED, guild_id, guild_id, now + clocks.UNSEEN),
            along_with=[servers.set_removed(guild_id, now)],
        )
        for table_id, _ in await rows.open_in_server(self._db, guild_id):
            await self._services.tables.change(table_id, clocks.mark_unseen)

    async def joined(self, guild_id: int) -> None:
        now = self._services.now()
        tables = await rows.open_in_server(self._db, guild_id)
        await self._services.scheduler.put(
            self._db,
            *(Job(BOARD, table_id, guild_id, now) for table_id, _ in tables),
            along_with=[servers.set_removed(guild_id, None), jobs.cancel(REMOVED, guild_id)],
        )

    async def catch_up(self, present: Collection[int], is_ours: Callable[[int], bool]) -> None:
        """Notice the comings and goings that happened while the bot was down."""
        known = await servers.presence(self._db)
        for guild_id in present:
            if not known.get(guild_id):
                await self.joined(guild_id)
        for guild_id, was_present in known.items():
            if was_present and is_ours(guild_id) and guild_id not in present:
                await self.removed(guild_id)

    async def _wind_up(self, job: Job) -> float | None:
        guild_id, now = job.subject, self._services.now()
        since = (await servers.load(self._db, guild_id)).removed
        if since is None:
            return None
        deletion = since + limits.DAYS_KEPT_AFTER_REMOVAL * clocks.DAY
        if now < deletion:
            await cancel_all(self._services, guild_id, "The bot was removed from the server.")
            return deletion
        if await privacy.delete_some_tables(self._db, guild_id, _TABLES_A_STEP):
            return now
        await privacy.delete_server(self._db, guild_id)
        return None
