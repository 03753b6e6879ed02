"""How much one member or one server may have. docs/hosting.md states these."""

TABLES_PER_MEMBER = 25
"""Open at once in one server. A tournament seats its players even past this."""
TABLES_PER_SERVER = 2_000
GAME_CHANNELS = 25
WORD_CHANGES_PER_SERVER = 500
WORD_LENGTH = 17
"""The longest that 16 dice can spell, with Qu."""
TYPED_MOVE_LENGTH = 100
TYPED_WORDS_LENGTH = 1_500
COMMANDS_PER_MINUTE = 120
"""Slash commands and typed DMs from one member. Moves that are played do not count."""
INVITATIONS_A_DAY = 2
INVITED_TO_A_TABLE = 20
DAYS_KEPT_AFTER_REMOVAL = 30
