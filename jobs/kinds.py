"""Every kind of job, as it is stored. `bot.py` gives each its handler."""

# The subject is a table.
CLOCK = "clock"
COMPUTER = "computer"
BOARD = "board"
HANDS = "hands"
PINGS = "pings"
REFEREE = "tournament-table"
BOARD_REPLY = "board-reply"
HAND_REPLY = "hand-reply"
"""A slow reply can cover what another process has just drawn. Its own process then mends that,
and these two are for when that process has died."""

# The subject is a tournament.
DIRECTOR = "tournament"
CARD = "tournament-card"

# The subject is a server.
CLEAN_UP = "league"
REMOVED = "removed"

FORGET = "forget"
"""The subject is a member."""
CATCH_UP = "catch-up"
"""The subject is the last table that it has been through."""

# These have no subject.
SYNC_COMMANDS = "commands"
TILES = "tiles"
