"""How long people take over a game, given how many decisions it has been measured to hold.

The counts come from games between mediums: `python -m benchmarks.computers.lengths`. The seconds
are assumed, as no people have been timed.
"""

TURN_SECONDS = 10
"""For a decision that one seat makes while the others wait."""
TOGETHER_SECONDS = 20
"""For one that all seats make side by side, which lasts until the slowest has chosen."""


def minutes_for(turns: float = 0, together: float = 0, timed_seconds: float = 0) -> int:
    return max(1, round((turns * TURN_SECONDS + together * TOGETHER_SECONDS + timed_seconds) / 60))
