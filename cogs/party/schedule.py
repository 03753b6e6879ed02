"""The `/party` commands for games nights."""

from cogs.shared.base import ClubCog


class ScheduleCommands(ClubCog):
    pass
