"""Reads a snapshot of format 1, which held English sentences where format 2 holds facts."""

import re
from typing import Any

from msgspec import json

from games.catalog import GAMES
from tables.facts import Award, CloseReason, Happening, Stage, UnratedReason

_CLOSED = {
    "was withdrawn": CloseReason.WITHDRAWN,
    "was declined": CloseReason.DECLINED,
    "wasn't answered": CloseReason.UNANSWERED,
    "Everyone left": CloseReason.EMPTIED,
    "table was cancelled": CloseReason.CANCELLED,
    "Not enough players": CloseReason.UNFILLED,
    "Nobody turned up": CloseReason.DESERTED,
    "for a week": CloseReason.IDLE,
    "couldn't show": CloseReason.UNSEEN,
    "channel was deleted": CloseReason.CHANNEL_GONE,
    "server manager": CloseReason.ENDED_BY_MANAGER,
    "tournament was cancelled": CloseReason.TOURNAMENT_CANCELLED,
    "has moved": CloseReason.TOURNAMENT_MOVED,
    "ruling": CloseReason.RULED,
}
_UNRATED = {
    "never really played": UnratedReason.NEVER_PLAYED,
    "two players who": UnratedReason.ONE_MOVED,
    "together today": UnratedReason.MET_TOO_OFTEN,
}
_AWARD = re.compile(r"(?:\+(\d+) point\D*?)?(?:rating (-?\d+) \(([+-]\d+)\))?")


def from_format_1(snapshot: str) -> bytes:
    table: dict[str, Any] = json.decode(snapshot)
    note = table.pop("note")
    for name, reasons in (("close_reason", _CLOSED), ("unrated_reason", _UNRATED)):
        table[name] = next((code for words, code in reasons.items() if words in note), None)
    table["terms"]["stage"] = _stage(table["terms"].pop("label"))
    for seat in table["seats"]:
        seat["moved"] = seat["acted"]  # Format 1 did not tell a move from resigning.
        seat["award"] = _award(seat["award"])
        if (seat["user_id"] or 0) <= 0:
            seat["name"] = ""
    deals_hands = GAMES[table["terms"]["game"]].deals_hands
    table["story"] = [
        (0, Happening.QUOTED, [text])
        for _, text, about_table in table["story"][-2:]
        if about_table or not deals_hands
    ]
    return json.encode(table | {"format": 2})


def _stage(label: str) -> Stage | None:
    name, _, round_name = label.rpartition(" · ")
    if numbers := re.findall(r"\d+", round_name):
        return Stage(name, int(numbers[0]), int(numbers[1]))
    return Stage(name, 1, 1 if round_name == "Final" else 2, knockout=True) if label else None


def _award(text: str) -> Award | None:
    found = _AWARD.fullmatch(text.replace(",", ""))
    if not (text and found):
        return None
    points, rating, change = (None if part is None else int(part) for part in found.groups())
    return Award(points or 0, rating, change)
