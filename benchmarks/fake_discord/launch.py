"""`clubcar run`, unchanged, with discord.py pointed at the stand-in. `BotProcess` starts this."""

import os
import threading
from datetime import timedelta

PORT_VARIABLE = "STAND_IN_PORT"
OFFSET_VARIABLE = "STAND_IN_CLOCK_OFFSET"


def point_at_stand_in():
    # Imported here because the bot's workers import this module too, and have no use for Discord.
    from discord import utils
    from discord.gateway import DiscordWebSocket
    from discord.http import Route
    from yarl import URL

    address = f"127.0.0.1:{int(os.environ[PORT_VARIABLE])}"
    Route.BASE = f"http://{address}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{address}/")
    if offset := timedelta(seconds=float(os.environ[OFFSET_VARIABLE])):
        utcnow = utils.utcnow
        utils.utcnow = lambda: utcnow() + offset
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent():
    os.read(0, 1)  # Returns when the parent's end of the pipe closes.
    os._exit(1)


def run_bot():
    from clubcar.cli import main

    point_at_stand_in()
    raise SystemExit(main(["run"]))


if __name__ == "__main__":
    run_bot()
