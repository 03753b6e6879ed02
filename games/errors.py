"""Ways of saying no. Every message is fit to show to a player as it stands."""

from games.member_text import isolated
from language import Words, _, in_english

_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"


class Refusal(Exception):
    """A request that was turned down, with the cause and the way out. Nothing has changed.

    The message is plain text. Whoever shows it escapes it, so it may quote what was typed.
    It is marked by being raised, as in `Refusal("We're waiting for {names}.", names=names)`.
    `words` is for the member, in their language, and `str()` is English.
    """

    def __init__(self, message: str | Words, /, **values: object) -> None:
        super().__init__(message)
        self.words = Words(_, message, **values) if isinstance(message, str) else message

    def __str__(self) -> str:
        return in_english(self.words)

    def __reduce__(self) -> tuple[object, ...]:
        """Workers raise refusals, and a subclass's `__init__` may take anything."""
        return Exception.__new__, (type(self),), self.__dict__


class IllegalAction(Refusal):
    """An event that the rules do not allow in this position."""


class BadSetup(Refusal):
    """A seat count or an option that the game cannot be played with."""


def in_a_record(mistake: str) -> Words:
    """For a refusal that only a record can bring about. The command line stays English."""
    return Words(str, mistake)


def quoted(text: str, limit: int = 30) -> str:
    """Someone's input, cut short and made printable, for use in a refusal."""
    shown = "".join(c if c.isprintable() or c in _JOINERS else " " for c in text[:limit])
    # Translators: your language's quotation marks.
    return _("“{text}”", text=isolated(shown + "…" * (len(text) > limit)))
