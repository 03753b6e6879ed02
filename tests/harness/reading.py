"""What a member sees in a message. Each of these takes a message, or an interaction's result."""

import re

from simcord import InteractionResult

from games.poker import DECK
from ui.games.poker.cards import PLAIN, spoken
from ui.tiles import poker

_CARDS = {
    face.lower(): card for card in DECK for face in (poker.card(card), PLAIN[card], spoken([card]))
}
_CARD = re.compile(
    r"(?:10|[2-9]|jack|queen|king|ace)(?:_| of )(?:club|diamond|heart|spade)s"
    r"|(?:10|[2-9jqka])[♣♦♥♠]"
)


def answer(result):
    """The message that answered an interaction, also when the answer was deferred."""
    if not isinstance(result, InteractionResult):
        return result
    return result.followups[-1] if result.followups else result.response


def text_of(message):
    message = answer(message)
    parts = [message.content]
    for embed in message.embeds:
        parts += (embed.title, embed.description, embed.footer.text)
    return "\n".join(part for part in parts if part)


def controls(message):
    rows = [row if isinstance(row, dict) else row.to_dict() for row in answer(message).components]
    return [control for row in rows for control in row["components"]]


def buttons(message):
    """Those that can be pressed."""
    return [
        control
        for control in controls(message)
        if control["type"] == 2 and "custom_id" in control and not control.get("disabled")
    ]


def labels(message):
    return [button["label"] for button in buttons(message) if "label" in button]


def cards_shown(text):
    """The cards in a text, in order, whether as tiles, in Unicode or in words."""
    return [_CARDS[face] for face in _CARD.findall(text.lower())]


def cards_in(hand):
    """The button of each card that can be tapped, by its card."""
    faces = ((each.get("label") or each["emoji"]["name"], each) for each in buttons(hand))
    return {card: button for face, button in faces for card in cards_shown(face)}


def picked_in(hand):
    return [card for card, button in cards_in(hand).items() if button["style"] == 1]


def menu(message):
    return next(control for control in controls(message) if control["type"] == 3)


def button_id(message, label):
    return next(each["custom_id"] for each in buttons(message) if each.get("label") == label)
