"""The `/server` commands against trolls."""

from cogs.shared.base import ClubCog


class ModerationCommands(ClubCog):
    pass
