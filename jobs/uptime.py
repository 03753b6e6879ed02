"""Knows when members could not reach the bot, so that no clock counts that time."""

from collections.abc import Callable, Iterable, Iterator

from jobs.durations import DAY
from storage import heartbeats
from storage.database import Database
from storage.heartbeats import Heartbeat, Outage

LATE_BEAT = 15
"""A beat this many seconds later than promised means that the process was not running."""
NOTICEABLE_OUTAGE = 20
"""Deadlines that move by less than this are not worth redrawing a board for."""
REMEMBERED = 60 * DAY


class Uptime:
    def __init__(
        self, db: Database, now: Callable[[], float], shard_count: int, own_shards: Iterable[int]
    ) -> None:
        self._db = db
        self._now = now
        self._shard_count = shard_count
        self._online: set[int] = set()
        self._returning = set(own_shards)
        self.shared = len(self._returning) < shard_count
        """Whether other processes run some of the shards."""
        self._heartbeats: dict[int, Heartbeat] = {}
        self._outages: list[Outage] = []
        self._last_beat = self._promised = 0.0

    async def refresh(self) -> None:
        # Heartbeats first: a shard that returns in between is then seen by its outage.
        self._heartbeats = await heartbeats.heartbeats(self._db)
        self._outages = await heartbeats.outages(self._db)

    def connected(self, shard: int) -> None:
        if shard not in self._online:
            self._online.add(shard)
            self._returning.add(shard)

    async def disconnected(self, shard: int) -> None:
        if shard in self._online:
            self._online.discard(shard)
            if shard not in self._returning:
                now = self._now()
                # Promised in the past, so that everyone takes the shard for down at once.
                farewell = self._heartbeats[shard] = Heartbeat(shard, now, now - LATE_BEAT)
                await self._db.write(heartbeats.put_heartbeat(farewell))

    async def sign_off(self) -> None:
        for shard in list(self._online):
            await self.disconnected(shard)

    def next_beat(self, interval: float) -> float:
        if self._returning & self._online:
            return 0
        return min(self._promised, self._last_beat + interval)

    async def beat(self, interval: float) -> float:
        """Say that our shards are up, and will say so again within `interval`.

        Returns the length of the outage that this ends, or 0.
        """
        if self.shared:
            await self.refresh()
        now = self._now()
        online = set(self._online)
        beats = {shard: Heartbeat(shard, now, now + interval) for shard in online}
        ended = [
            Outage(shard, last.beat, now)
            for shard, last in self._heartbeats.items()
            if shard in online and (shard in self._returning or now > last.promised + LATE_BEAT)
        ]
        statements = [
            *map(heartbeats.put_outage, ended),
            *map(heartbeats.put_heartbeat, beats.values()),
        ]
        if ended:
            statements.append(heartbeats.forget_outages(now - REMEMBERED))
        await self._db.write(*statements)
        self._heartbeats |= {shard: beats[shard] for shard in online & self._online}
        self._outages = ended + [each for each in self._outages if each.ended > now - REMEMBERED]
        self._returning -= online & self._online
        self._last_beat, self._promised = now, now + interval
        return max((now - outage.began for outage in ended), default=0)

    def lost(self, guild_id: int | None, since: float, now: float) -> float:
        """For how many seconds between those times this server, or DMs, had no bot."""
        shards = {0, ((guild_id or 0) >> 22) % self._shard_count}
        total, counted_to = 0.0, since
        for began, ended in sorted(self._gaps(shards, since, now)):
            total += max(0, min(ended, now) - max(began, counted_to))
            counted_to = max(counted_to, ended)
        return total

    def _gaps(self, shards: set[int], since: float, now: float) -> Iterator[tuple[float, float]]:
        for outage in self._outages:
            if outage.ended <= since:
                break
            if outage.shard in shards:
                yield outage.began, outage.ended
        for shard in shards:
            last = self._heartbeats.get(shard)
            if last and (shard in self._returning or now > last.promised + LATE_BEAT):
                yield last.beat, now
