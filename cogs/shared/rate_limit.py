"""How many commands one member may give in a minute."""

from collections import Counter

from games.errors import Refusal
from jobs.durations import Clock
from tables import limits


class CommandLimiter:
    def __init__(self, now: Clock) -> None:
        self._now = now
        self._minute = 0
        self._commands: Counter[int] = Counter()

    def charge(self, user_id: int) -> None:
        minute = int(self._now() // 60)
        if minute != self._minute:
            self._minute, self._commands = minute, Counter()
        self._commands[user_id] += 1
        if self._commands[user_id] > limits.COMMANDS_PER_MINUTE:
            raise Refusal(
                f"That's more than {limits.COMMANDS_PER_MINUTE} commands in a minute."
                " Wait a minute, then try again."
            )

    def refund(self, user_id: int) -> None:
        """A move that was played is not held against the limit: nobody should lose on time."""
        self._commands[user_id] -= 1
