"""Gets a message through though Discord refuses a tile on one of its buttons."""

import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

import discord

from delivery import errors
from ui.kit.screen import Button, Link, Menu, Screen

T = TypeVar("T")

_TILE = re.compile(r"<:(\w+):\d+>")


async def deliver(screen: Screen, call: Callable[[Screen], Awaitable[T]]) -> T:
    """Discord now and then refuses a sound emoji, so the same is tried once more first."""
    for _ in range(2):
        try:
            return await call(screen)
        except discord.HTTPException as error:
            if not errors.refuses_emoji(error):
                raise
    errors.seen[errors.TILE_REFUSED] += 1  # Which has the tiles checked.
    return await call(replace(screen, rows=[[*map(_without_tile, row)] for row in screen.rows]))


def _without_tile(control: Button | Link | Menu) -> Button | Link | Menu:
    if isinstance(control, Menu):
        return control._replace(choices=[each._replace(emoji="") for each in control.choices])
    if isinstance(control, Button) and (tile := _TILE.fullmatch(control.emoji)):
        if control.plain_emoji:
            return control._replace(emoji=control.plain_emoji)
        return control._replace(emoji="", label=control.label or tile[1].replace("_", " "))
    return control
