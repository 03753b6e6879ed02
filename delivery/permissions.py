"""What the bot needs in a channel, by the names that Discord's settings use."""

import discord

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    create_public_threads=True,
    read_message_history=True,
)
"""All that an invite asks for. The last three serve charts, exports and tournament threads."""


def invite_link(application_id: int) -> str:
    """Adds the bot itself as well as its commands, which Discord's own Add App link may not."""
    return discord.utils.oauth_url(application_id, permissions=NEEDED)


def missing_for_tables(held: discord.Permissions, *, in_thread: bool) -> list[str]:
    send = "send_messages_in_threads" if in_thread else "send_messages"
    return [
        label(name) for name in ("view_channel", send, "embed_links") if not getattr(held, name)
    ]


def missing_of_all(held: discord.Permissions) -> list[str]:
    return [label(name) for name, needed in NEEDED if needed and not getattr(held, name)]


def label(name: str) -> str:
    name = "view_channel" if name == "read_messages" else name
    return name.replace("_", " ").title().replace(" In ", " in ")
