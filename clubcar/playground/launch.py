"""Start the simulated server and its page, and take both down again."""

import asyncio
import secrets
import signal
import socket
import threading
import webbrowser

from aiohttp import web

from clubcar.playground.routes import create_app
from clubcar.playground.world import BotFactory, open_world

SHUTDOWN_SECONDS = 2


async def serve(create_bot: BotFactory, listener: socket.socket, *, open_browser: bool) -> None:
    """Serve the playground until Ctrl-C or SIGTERM."""
    stop = _stop_on_signals()
    key = secrets.token_urlsafe(16)
    host, port = listener.getsockname()
    url = f"http://{host}:{port}/{key}/"
    async with open_world(create_bot) as world:
        runner = web.AppRunner(
            create_app(world, key), access_log=None, shutdown_timeout=SHUTDOWN_SECONDS
        )
        await runner.setup()
        try:
            await web.SockSite(runner, listener).start()
            print(f"The playground is open at {url}", flush=True)
            print("Nothing in it is kept. Press Ctrl-C to close it.", flush=True)
            if open_browser:
                # A browser in the terminal would not return until it is closed.
                threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()
            await world.keep_time(until=stop)
        finally:
            await runner.cleanup()


def _stop_on_signals() -> asyncio.Event:
    loop = asyncio.get_running_loop()
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        # Windows has no `loop.add_signal_handler`.
        signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop.set))
    return stop
