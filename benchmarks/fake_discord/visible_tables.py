"""What members can see of each table. It reads the stand-in's messages, never the database."""

import re
from collections import defaultdict
from typing import NamedTuple

_TABLE = re.compile(r"\bTable (\d+)")
_LOBBY = re.compile(r"1:join:(\d+)")
_SEED_HASH = re.compile(r"Seed hash (\w+)")
_GESTURE = re.compile(r"1:(move|pick):\d+:(\d+):(.*)")
_ASKED = re.compile(r"^👉 \*\*.*, .*", re.MULTILINE)
_MEMBER = re.compile(r"Member (\d+)")


class ControlKind(NamedTuple):
    """A control that plays a move, or picks the first half of one."""

    kind: str
    prompt: int
    value: str
    control: dict


class TableInSight:
    def __init__(self):
        self.boards = {}
        """By id. A crash can leave more than one."""
        self.hands = {}
        """Each member's newest DM about it."""
        self.seed_hashes = set()

    @property
    def board(self):
        return self.boards[max(self.boards)] if self.boards else None

    @property
    def finished(self):
        return any(button(board, "Review") for board in self.boards.values())


class Sight:
    def __init__(self, discord):
        self.tables = defaultdict(TableInSight)
        self._discord = discord
        discord.watchers.append(self._notice)

    def _notice(self, message):
        if message.only_for or not message.embeds:
            return
        footer = message.embeds[0].get("footer", {}).get("text", "")
        join = button(message, "Join") or button(message, "Accept")
        if message.id not in self._discord.messages:
            for table in self.tables.values():
                table.boards.pop(message.id, None)
        elif found := _TABLE.match(footer) or (join and _LOBBY.match(join)):
            table = self.tables[int(found[1])]
            if recipient := message.channel.recipient:
                table.hands[recipient] = max(
                    message, table.hands.get(recipient, message), key=lambda hand: hand.id
                )
            else:
                table.boards[message.id] = message
                table.seed_hashes.update(_SEED_HASH.findall(footer))


def button(message, label):
    """The id of the button with this label, if the message has one."""
    return next((c["custom_id"] for c in message.controls if c.get("label") == label), None)


def gestures(message):
    found = ((_GESTURE.fullmatch(control["custom_id"]), control) for control in message.controls)
    return [
        ControlKind(match[1], int(match[2]), match[3], control) for match, control in found if match
    ]


def named(text):
    """A member's name holds their id."""
    return [int(number) for number in _MEMBER.findall(text)]


def to_act(board):
    return named("".join(_ASKED.findall(board.text)))


def next_gesture(message, random):
    """A move if one is offered, else half of one. Word Square's pass is the last resort."""
    offered = gestures(message)
    moves = [kind for kind in offered if kind.kind == "move" and kind.value != "pass"]
    picks = [kind for kind in offered if kind.kind == "pick"]
    return random.choice(moves or picks or offered) if offered else None


def make(discord, user_id, message, kind, random):
    """Press it, or pick at random from its menu. Gives the interaction and what was picked."""
    control = kind.control
    if "options" not in control:
        return discord.press(user_id, message, control["custom_id"]), kind.value
    values = [
        choice["value"] for choice in random.sample(control["options"], control["min_values"])
    ]
    return discord.press(user_id, message, control["custom_id"], values), " ".join(values)
