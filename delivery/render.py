"""Turns a `Screen` into what discord.py sends, fitted to Discord's limits."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from typing import Any

import discord

from ui.kit import limits
from ui.kit.fit import fit, shorten
from ui.kit.screen import Button, Choice, Form, Link, Menu, Row, Screen

_NOBODY = discord.AllowedMentions.none()
_OURS = ("rich", None)
"""Any other type of embed is the preview of a link."""
_emoji = lru_cache(maxsize=512)(discord.PartialEmoji.from_str)  # A board has up to 25 of them.


def to_send(screen: Screen) -> dict[str, Any]:
    """Keyword arguments for any of discord.py's ways to send a message."""
    return {**_body(screen), "files": _files(screen)} if screen.attachment else _body(screen)


def to_edit(screen: Screen) -> dict[str, Any]:
    """Keyword arguments for any way to edit one, leaving nothing of what it showed before."""
    return {**_body(screen), "attachments": _files(screen)}


def shows(message: discord.Message, screen: Screen) -> bool:
    """Whether a message has this screen's words and controls."""
    screen = fit(screen)
    texts = [message.content, *(card.description for card in message.embeds if card.type in _OURS)]
    posted = [
        getattr(control, "custom_id", None)
        for row in message.components
        for control in getattr(row, "children", ())
    ]
    wanted = [getattr(control, "id", None) for row in screen.rows for control in row]
    words = [screen.above, screen.text] if screen.title else [screen.text]
    return [(text or "").strip() for text in texts] == [*map(str.strip, words)] and posted == wanted


def to_modal(form: Form) -> discord.ui.Modal:
    modal = discord.ui.Modal(title=shorten(form.title, limits.FORM_LABEL_LENGTH), custom_id=form.id)
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="text",
        style=discord.TextStyle.long if form.long else discord.TextStyle.short,
        placeholder=shorten(form.placeholder, limits.FORM_PLACEHOLDER_LENGTH) or None,
        max_length=form.max_length,
    )
    label = shorten(form.label, limits.FORM_LABEL_LENGTH)
    modal.add_item(discord.ui.Label(text=label, component=box))
    modal.stop()
    return modal


def _body(screen: Screen) -> dict[str, Any]:
    screen = fit(screen)
    mentions = _NOBODY
    if screen.notify or screen.notify_role:
        roles = [discord.Object(screen.notify_role)] if screen.notify_role else []
        # A forgotten member's stand-in is below 0, and Discord would refuse the message.
        users = [discord.Object(user_id) for user_id in screen.notify if user_id > 0]
        mentions = discord.AllowedMentions(everyone=False, roles=roles or False, users=users)
    return {
        "content": (screen.above or None) if screen.title else screen.text,
        "embeds": [_card(screen)] if screen.title else [],
        "view": _view(screen.rows),
        "allowed_mentions": mentions,
    }


def _card(screen: Screen) -> discord.Embed:
    embed = discord.Embed(title=screen.title, description=screen.text, colour=screen.colour)
    if screen.footer:
        embed.set_footer(text=screen.footer)
    if screen.attachment and screen.attachment.name.endswith(".png"):
        embed.set_image(url=f"attachment://{screen.attachment.name}")
    return embed


def _files(screen: Screen) -> list[discord.File]:
    file = screen.attachment
    if not file:
        return []
    described = shorten(file.description, limits.FILE_DESCRIPTION_LENGTH)
    return [discord.File(BytesIO(file.data), file.name, description=described or None)]


def _view(rows: Sequence[Row]) -> discord.ui.View:
    view = discord.ui.View(timeout=None)
    for number, row in enumerate(filter(None, rows)):
        for control in row:
            view.add_item(_item(control, number))
    view.stop()  # The router takes every press, so discord.py is to keep no view.
    return view


def _item(control: Button | Link | Menu, row: int) -> discord.ui.Item[discord.ui.View]:
    if isinstance(control, Button):
        return discord.ui.Button(
            style=discord.ButtonStyle[control.style],
            label=control.label or None,
            custom_id=control.id,
            emoji=_emoji(control.emoji) if control.emoji else None,
            disabled=control.disabled,
            row=row,
        )
    if isinstance(control, Link):
        return discord.ui.Button(label=control.label, url=control.url, row=row)
    return discord.ui.Select(
        custom_id=control.id,
        placeholder=control.placeholder,
        options=[*map(_option, control.choices)],
        row=row,
    )


def _option(choice: Choice) -> discord.SelectOption:
    return discord.SelectOption(
        label=choice.label,
        value=choice.value,
        description=choice.description or None,
        emoji=choice.emoji or None,
        default=choice.chosen,
    )
