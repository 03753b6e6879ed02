"""What a cog is handed: the table services, and the ways of showing them on Discord."""

from dataclasses import dataclass

from delivery.interactions import Desk
from delivery.posts.boards import Boards
from delivery.posts.hands import Hands
from delivery.sender import Courier
from tables.services import Services


@dataclass(frozen=True)
class Club(Services):
    courier: Courier
    boards: Boards
    hands: Hands
    desk: Desk
