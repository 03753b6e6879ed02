from tests.bot.server.venue import pings

__all__ = ["pings"]
