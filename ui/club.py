"""What a cog is handed: the table services, and the ways of showing them on Discord."""

from dataclasses import dataclass

from tables.services import Services
from ui.boards import Boards
from ui.courier import Courier
from ui.desk import Desk
from ui.hands import Hands


@dataclass(frozen=True)
class Club(Services):
    courier: Courier
    boards: Boards
    hands: Hands
    desk: Desk
