"""What members can see of each table. It goes by button ids, which outlast any wording."""

import re
from collections import defaultdict
from typing import NamedTuple

_TABLE = re.compile(r"\bTable (\d+)")
_OF_A_TABLE = re.compile(r"1:(?:join|more|move|pick|tap|ready|review|rematch):(\d+)")
_SEED_HASH = re.compile(r"\b[0-9a-f]{12,64}\b")
_GESTURE = re.compile(r"1:(move|pick|tap):\d+:(\d+):(.*)")
_MEMBER = re.compile(r"Member (\d+)")
_HIGHLIGHTED = 1


class ControlKind(NamedTuple):
    """A control that plays a move, picks the first half of one, or taps a card to pass."""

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
        return any(button(board, "review") for board in self.boards.values())


class Sight:
    def __init__(self, discord):
        self.tables = defaultdict(TableInSight)
        self._discord = discord
        discord.watchers.append(self._notice)

    def _notice(self, message):
        if message.only_for:
            return
        if message.id not in self._discord.messages:
            for table in self.tables.values():
                table.boards.pop(message.id, None)
        elif table_id := table_of(message):
            table = self.tables[table_id]
            if recipient := message.channel.recipient:
                table.hands[recipient] = max(
                    message, table.hands.get(recipient, message), key=lambda hand: hand.id
                )
            else:
                table.boards[message.id] = message
                table.seed_hashes.update(_SEED_HASH.findall(_footer(message)))


def table_of(message):
    ids = (_OF_A_TABLE.match(control["custom_id"]) for control in message.controls)
    found = next(filter(None, ids), None) or _TABLE.search(_footer(message))
    return found and int(found[1])


def _footer(message):
    return "".join(embed.get("footer", {}).get("text", "") for embed in message.embeds)


def button(message, verb):
    """The id of the button with this verb, if the message has one."""
    ids = (control["custom_id"] for control in message.controls)
    return next((each for each in ids if each.split(":")[1] == verb), None)


def gestures(message):
    found = ((_GESTURE.fullmatch(control["custom_id"]), control) for control in message.controls)
    return [
        ControlKind(match[1], int(match[2]), match[3], control) for match, control in found if match
    ]


def named(text):
    """A member's name holds their id."""
    return [int(number) for number in _MEMBER.findall(text)]


async def to_act(tables, board):
    """Whom its controls are for. Members read that off the board, and this asks the database."""
    table = await tables.load(table_of(board))
    prompts = {gesture.prompt for gesture in gestures(board)}
    seats = [table.seat(number) for number in table.prompted if number in table.people]
    return [
        *(guest.user_id for guest in table.invited),
        *(seat.user_id for seat in seats if table.waiting or seat.prompt.number in prompts),
    ]


def next_gesture(message, random):
    """A move if one is offered, else half of one. Word Square's pass is the last resort."""
    offered = gestures(message)
    moves = [kind for kind in offered if kind.kind == "move" and kind.value != "pass"]
    picks = [kind for kind in offered if kind.kind != "move" and not _is_tapped(kind)]
    return random.choice(moves or picks or offered) if offered else None


def _is_tapped(kind):
    return kind.kind == "tap" and kind.control["style"] == _HIGHLIGHTED


def make(discord, user_id, message, kind, random):
    """Press it, or pick at random from its menu. Gives the interaction and what was picked."""
    control = kind.control
    if "options" not in control:
        return discord.press(user_id, message, control["custom_id"]), kind.value
    values = [
        choice["value"] for choice in random.sample(control["options"], control["min_values"])
    ]
    return discord.press(user_id, message, control["custom_id"], values), " ".join(values)
