"""The JSON that Discord sends, cut down to about what a real interaction carries."""

from discord import Permissions

from delivery.permissions import NEEDED

BOT_ID = 1000
EPHEMERAL = 64
LONG_AGO = "2024-01-01T00:00:00+00:00"
TEXT, DM, THREAD = 0, 1, 11


def user(user_id):
    name = "Club Car" if user_id == BOT_ID else f"Member {user_id}"
    return {
        "id": str(user_id),
        "username": name.lower().replace(" ", ""),
        "global_name": name,
        "discriminator": "0",
        "avatar": None,
        "bot": user_id == BOT_ID,
    }


def member(user_id, *, manager=False):
    return {
        "user": user(user_id),
        "roles": [],
        "joined_at": LONG_AGO,
        "flags": 0,
        "permissions": str((Permissions.all() if manager else NEEDED).value),
    }


def application():
    return {
        "id": str(BOT_ID),
        "name": "Club Car",
        "description": "",
        "icon": None,
        "bot_public": True,
        "bot_require_code_grant": False,
        "owner": user(BOT_ID + 1),
        "verify_key": "",
        "flags": 0,
    }


def emoji(name, emoji_id):
    return {"id": str(emoji_id), "name": name, "roles": [], "available": True}


def channel(place):
    common = {
        "id": str(place.id),
        "type": place.type,
        "last_message_id": place.last_message_id and str(place.last_message_id),
    }
    if place.type == DM:
        return {**common, "recipients": [user(place.recipient)]}
    common |= {"guild_id": str(place.guild_id), "name": place.name}
    if place.type == TEXT:
        return {**common, "position": 0, "permission_overwrites": []}
    return {
        **common,
        "parent_id": str(place.parent_id),
        "owner_id": str(BOT_ID),
        "message_count": 0,
        "member_count": 1,
        "thread_metadata": {
            "archived": False,
            "auto_archive_duration": 1440,
            "archive_timestamp": LONG_AGO,
        },
    }


def guild(guild_id, channels):
    everyone = {"id": str(guild_id), "name": "@everyone", "permissions": str(NEEDED.value)}
    return {
        "id": str(guild_id),
        "name": "Games night",
        "unavailable": False,
        "owner_id": str(BOT_ID + 1),
        "member_count": 2,
        "roles": [everyone],
        "members": [member(BOT_ID)],
        "channels": [channel(place) for place in channels if place.type == TEXT],
        "threads": [channel(place) for place in channels if place.type == THREAD],
    }


def message(posted):
    place = posted.channel
    return {
        "id": str(posted.id),
        "channel_id": str(place.id),
        **({"guild_id": str(place.guild_id)} if place.guild_id else {}),
        "author": user(posted.author),
        "type": 0,
        "content": posted.content,
        "embeds": posted.embeds,
        "components": posted.components,
        "flags": EPHEMERAL if posted.only_for else 0,
        "timestamp": LONG_AGO,
        "edited_timestamp": None,
        "attachments": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }


def interaction(asked, data, *, manager):
    place = asked.channel
    payload = {
        "id": str(asked.id),
        "application_id": str(BOT_ID),
        "type": asked.type,
        "token": asked.token,
        "version": 1,
        "data": data,
        "channel_id": str(place.id),
        "channel": channel(place),
        "app_permissions": str(NEEDED.value),
        "attachment_size_limit": 10 * 2**20,
        "locale": "en-GB",
        "context": 0 if place.guild_id else 1,
    }
    if asked.pressed:
        payload["message"] = message(asked.pressed)
    if place.guild_id:
        who = member(asked.user_id, manager=manager)
        return {**payload, "guild_id": str(place.guild_id), "member": who}
    return {**payload, "user": user(asked.user_id)}
