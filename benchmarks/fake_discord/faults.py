"""What goes wrong on purpose, drawn from a seed."""

from collections import Counter
from random import Random

from aiohttp import web

from benchmarks.fake_discord.limits import too_many

BEFORE = ("429", "5xx before", "dropped before")
AFTER = ("5xx after", "dropped after")
"""The call has had its effect, and the bot is not told so."""


class Faults:
    def __init__(self, seed=0, rate=0.0, lag=0.0):
        """`rate` is the share of calls that fail. Each waits up to `lag` seconds on its way in."""
        self.rate = rate
        self.lag = lag
        self.injected = Counter()
        self._random = Random(seed)

    def delay(self):
        return self._random.uniform(0, self.lag)

    def draw(self):
        return self._random.choice(BEFORE + AFTER) if self._random.random() < self.rate else None

    def answer(self, fault, request):
        self.injected[fault] += 1
        if fault == "429":
            return too_many(self._random.uniform(0.05, 0.8), "shared")
        if fault.startswith("dropped") and request.transport:
            request.transport.abort()
        return web.Response(status=self._random.choice((500, 502, 503, 504)), text="Server error")
