"""The line that pings."""

from collections.abc import Sequence


def mentions(user_ids: Sequence[int], role_id: int | None = None) -> str:
    role = [f"<@&{role_id}>"] if role_id else []
    return " ".join([*role, *(f"<@{each}>" for each in user_ids)])
