"""What a cog is handed: the table services, and the ways of showing them on Discord."""

from dataclasses import dataclass

from delivery.interactions import InteractionRunner
from delivery.posts.boards import BoardPosts
from delivery.posts.hands import HandPosts
from delivery.sender import MessageSender
from tables.services import Services


@dataclass(frozen=True)
class AppServices(Services):
    sender: MessageSender
    boards: BoardPosts
    hands: HandPosts
    interactions: InteractionRunner
