"""The websocket that carries events: one session a shard, which can be resumed."""

import asyncio
import secrets
from collections import deque
from contextlib import suppress

from aiohttp import WSMsgType, web
from discord import Intents
from msgspec import json

from benchmarks.fake_discord import payloads

DISPATCH, HEARTBEAT, IDENTIFY, RESUME, INVALID_SESSION, HELLO, ACK = 0, 1, 2, 6, 9, 10, 11


class Link:
    """One connection. Frames queue up, so that sending needs no await and keeps its order."""

    def __init__(self, socket, transport):
        self.socket = socket
        self.transport = transport
        self._frames = asyncio.Queue()

    def send(self, **frame):
        self._frames.put_nowait(json.encode(frame))

    async def pump(self):
        with suppress(ConnectionError):
            while not self.socket.closed:
                await self.socket.send_frame(await self._frames.get(), WSMsgType.TEXT)


class Session:
    def __init__(self, link, intents):
        self.id = secrets.token_hex(8)
        self.link = link
        self.intents = Intents._from_value(intents)
        self._sequence = 0
        self._recent = deque(maxlen=500)

    def dispatch(self, event, data):
        self._sequence += 1
        frame = {"op": DISPATCH, "t": event, "s": self._sequence, "d": data}
        self._recent.append(frame)
        if self.link:
            self.link.send(**frame)

    def resume(self, link, after):
        self.link = link
        for frame in self._recent:
            if frame["s"] > after:
                link.send(**frame)
        self.dispatch("RESUMED", {})


class Gateway:
    def __init__(self, world, shard_count):
        self.shard_count = shard_count
        self.url = None
        self._world = world
        self._sessions = {}

    def shard_of(self, guild_id):
        """DMs, which have no server, all go to shard 0."""
        return ((guild_id or 0) >> 22) % self.shard_count

    def online(self, shard):
        return shard in self._sessions and self._sessions[shard].link is not None

    def hears_messages(self, guild_id):
        session = self._sessions.get(self.shard_of(guild_id))
        return session and getattr(session.intents, "guild_messages" if guild_id else "dm_messages")

    def dispatch(self, guild_id, event, data):
        if session := self._sessions.get(self.shard_of(guild_id)):
            session.dispatch(event, data)

    def drop(self, shard):
        """Cut the connection with no goodbye."""
        if self.online(shard):
            self._sessions[shard].link.transport.abort()

    async def serve(self, request):
        socket = web.WebSocketResponse(compress=False)
        await socket.prepare(request)
        link = Link(socket, request.transport)
        pump = asyncio.create_task(link.pump())
        link.send(op=HELLO, d={"heartbeat_interval": 41_250})
        try:
            async for frame in socket:
                if frame.type is WSMsgType.TEXT:
                    self._receive(link, json.decode(frame.data))
        finally:
            pump.cancel()
            for session in self._sessions.values():
                if session.link is link:
                    session.link = None
        return socket

    def _receive(self, link, frame):
        data = frame["d"]
        if frame["op"] == HEARTBEAT:
            link.send(op=ACK)
        elif frame["op"] == IDENTIFY:
            self._identify(link, data)
        elif frame["op"] == RESUME:
            known = {session.id: session for session in self._sessions.values()}
            if session := known.get(data["session_id"]):
                session.resume(link, data["seq"] or 0)
            else:
                link.send(op=INVALID_SESSION, d=False)

    def _identify(self, link, data):
        shard = data.get("shard", [0])[0]
        session = self._sessions[shard] = Session(link, data["intents"])
        guilds = [guild_id for guild_id in self._world.guilds if self.shard_of(guild_id) == shard]
        ready = {
            "user": payloads.user(payloads.BOT_ID),
            "application": payloads.application(),
            "guilds": [{"id": str(guild_id), "unavailable": True} for guild_id in guilds],
            "session_id": session.id,
            "resume_gateway_url": self.url,
            "shard": [shard, self.shard_count],
        }
        session.dispatch("READY", ready)
        for guild_id in guilds:
            session.dispatch("GUILD_CREATE", payloads.guild(guild_id, self._world.guilds[guild_id]))
