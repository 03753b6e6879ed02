"""What a member is told when something did not work."""

from games.errors import Refusal
from ui.kit.limits import MESSAGE_LENGTH
from ui.kit.screen import Screen
from ui.kit.text import clip, escape

DATABASE_UNAVAILABLE = Screen(
    "I couldn't save that: my database is busy, full or out of reach."
    " No game is harmed. Try again in a moment."
)
DATABASE_DAMAGED = Screen(
    "I couldn't do that: my database is damaged, and games may be affected."
    " Tell the bot's operator, who can bring back a backup with `clubcar restore`."
)
REPLY_REFUSED = Screen(
    "Discord wouldn't take my answer, but any move you made is saved."
    " `/tables` shows where your games stand."
)


def refusal_screen(refusal: Refusal) -> Screen:
    return Screen(clip(escape(str(refusal)), MESSAGE_LENGTH))


def bug_screen(reference: str) -> Screen:
    return Screen(
        "That failed on my side. Try again, and if it keeps happening, give the bot's"
        f" operator the reference `{reference}`."
    )
