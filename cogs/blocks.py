"""`/block` and `/unblock`."""

from cogs.shared.base import ClubCog


class BlocksCog(ClubCog):
    pass


COG = BlocksCog
