"""Just enough of Discord, on loopback, to log in and connect."""

import asyncio
import threading
from contextlib import contextmanager

from aiohttp import web

TOKEN = "MTIz.not-a-real.token_of-anyones"
USER = {"id": "123", "username": "Club Car", "discriminator": "4242", "avatar": None, "bot": True}
HELLO, IDENTIFY, DISPATCH = 10, 2, 0


class Doorway:
    def __init__(self):
        self.application = {
            **{"id": "123", "name": "Club Car", "description": "", "icon": None, "owner": USER},
            **{"bot_public": True, "bot_require_code_grant": False, "verify_key": "", "flags": 0},
        }
        self.port = None
        self.status = 200
        self.hangs = False
        self.close_code = None
        self.knocked = threading.Event()
        self.said_goodbye = threading.Event()

    @property
    def api(self):
        return f"http://127.0.0.1:{self.port}/api"

    @property
    def gateway(self):
        return f"ws://127.0.0.1:{self.port}/gateway"

    async def answer(self, request):
        self.knocked.set()
        if self.hangs:
            await asyncio.Event().wait()
        status = self.status if request.headers["Authorization"] == f"Bot {TOKEN}" else 401
        bodies = {"users/@me": USER, "oauth2/applications/@me": self.application}
        body = bodies.get(request.match_info["route"], []) if status == 200 else {"code": 0}
        response = web.json_response(body, status=status)
        response.charset = None  # With one, discord.py would not take it for JSON.
        return response

    async def talk(self, request):
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        await socket.send_json({"op": HELLO, "d": {"heartbeat_interval": 60_000}})
        async for message in socket:
            if (sent := message.json())["op"] != IDENTIFY:
                continue
            if self.close_code:
                await socket.close(code=self.close_code)
                break
            ready = {"user": USER, "guilds": [], "shard": sent["d"]["shard"], "session_id": "1"}
            ready["resume_gateway_url"] = self.gateway
            await socket.send_json({"op": DISPATCH, "t": "READY", "s": 1, "d": ready})
        if socket.close_code == 1000:
            self.said_goodbye.set()
        return socket


@contextmanager
def open_doorway():
    doorway, loop = Doorway(), asyncio.new_event_loop()
    app = web.Application()
    app.router.add_get("/gateway", doorway.talk)
    app.router.add_route("*", "/api/{route:.*}", doorway.answer)
    runner = web.AppRunner(app, handler_cancellation=True, shutdown_timeout=0.1)
    thread = threading.Thread(target=loop.run_forever)
    thread.start()

    def run(step):
        asyncio.run_coroutine_threadsafe(step, loop).result()

    try:
        run(runner.setup())
        run(web.TCPSite(runner, "127.0.0.1", 0).start())
        doorway.port = runner.addresses[0][1]
        yield doorway
    finally:
        run(runner.cleanup())
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
