"""Deletes the messages that posts have left behind, without holding anyone up."""

from dataclasses import dataclass

from delivery.sender import MessageSender
from jobs.durations import Clock
from jobs.kinds import DISCARD
from jobs.scheduler import Scheduler
from storage.database import Database
from storage.delivery import posts
from storage.delivery.posts import Key, Post
from storage.jobs import Job


@dataclass(frozen=True)
class Discards:
    _db: Database
    _now: Clock
    _scheduler: Scheduler
    _sender: MessageSender

    async def add(self, guild_id: int | None, channel_id: int, message_id: int) -> None:
        row = posts.put(Key(DISCARD, message_id), guild_id, Post(channel_id, message_id))
        job = Job(DISCARD, message_id, guild_id, self._now())
        await self._scheduler.put(self._db, job, along_with=row)

    async def spare(self, message_id: int) -> None:
        """For a message that has become a post again."""
        await posts.delete(self._db, Key(DISCARD, message_id))

    async def run(self, job: Job) -> None:
        key = Key(DISCARD, job.subject)
        if post := await posts.load(self._db, key):
            await self._sender.delete(post.channel_id, job.subject)
            await posts.delete(self._db, key)
