"""Makes any screen fit Discord's limits. `delivery/render.py` passes every one through `fit`."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, groupby
from typing import NamedTuple

from ui.kit import limits, markdown
from ui.kit.screen import Button, Choice, Link, Menu, Row, Screen, in_rows

_GAP = "…"


def fit(screen: Screen) -> Screen:
    """The screen itself if it fits, as nearly all do, and otherwise the most of it that does."""
    title = shorten(screen.title, limits.TITLE_LENGTH)
    footer = shorten(screen.footer, limits.FOOTER_LENGTH)
    card = min(limits.CARD_LENGTH, limits.WHOLE_CARD_LENGTH - len(title) - len(footer))
    text = _text(screen.text, card if title else limits.MESSAGE_LENGTH)
    above = _text(screen.above, limits.MESSAGE_LENGTH)
    rows = screen.rows if _rows_fit(screen.rows) else _rows(screen.rows)
    before = (screen.title, screen.footer, screen.text, screen.above, screen.rows)
    if (title, footer, text, above, rows) == before:
        return screen
    return replace(screen, title=title, footer=footer, text=text, above=above, rows=rows)


def shorten(label: str, length: int) -> str:
    """A label or a title, cut at its end."""
    if len(label) <= length:
        return label
    room = _Size(length - len(_GAP), length)
    return "".join(_take(markdown.pieces(label), room)) + _GAP


class _Size(NamedTuple):
    length: int
    elements: int

    @classmethod
    def of(cls, text: str) -> "_Size":
        return cls(len(text), markdown.elements(text))

    def less(self, other: "_Size") -> "_Size":
        return _Size(self.length - other.length, self.elements - other.elements)

    def share(self, parts: int) -> "_Size":
        return _Size(self.length // parts, self.elements // parts)

    @property
    def overdrawn(self) -> bool:
        return min(self) < 0


def _text(text: str, length: int) -> str:
    """Whole lines give way, and the last paragraph, which holds the prompt, gives way last."""
    if len(text) <= length and (
        markdown.most_elements(text) <= limits.ELEMENTS
        or markdown.elements(text) <= limits.ELEMENTS
    ):
        return text
    gap = _Size(len(f"\n{_GAP}\n"), 0)  # Any line that stays may have one after it.
    room = _Size(length, limits.ELEMENTS).less(gap)
    whole = _lines(text.strip())
    # No line, such as a list of ten names, may crowd out all the others.
    lines = [_line(line, room.share(min(len(whole), 3)).less(gap)) for line in whole]
    prompt = max((at + 1 for at, line in enumerate(lines) if not line), default=0)
    kept = set()
    for at in (prompt, *range(len(lines) - 1, prompt, -1), *range(prompt)):
        left = room.less(_Size.of(lines[at])).less(gap)
        if not left.overdrawn:
            room = left
            kept.add(at)
        elif at < prompt:
            break  # One gap reads better than many.
    runs = groupby(range(len(lines)), kept.__contains__)
    return "\n".join("\n".join(lines[at] for at in run) if stays else _GAP for stays, run in runs)


def _lines(text: str) -> list[list[str]]:
    """The pieces of each line. A block of code is one piece, however many lines it has."""
    lines: list[list[str]] = [[]]
    for piece in markdown.pieces(text):
        if piece == "\n":
            lines.append([])
        else:
            lines[-1].append(piece)
    return lines


def _line(pieces: Sequence[str], room: _Size) -> str:
    """Cut in the middle: a line starts with whom it is for, and ends with what to do."""
    line = "".join(pieces)
    if not room.less(_Size.of(line)).overdrawn:
        return line
    gap = f" {_GAP} "  # With spaces, so that it can't become part of a link.
    room = room.less(_Size.of(gap))
    end = _take(reversed(pieces), room.share(2))[::-1]
    start = _take(pieces[: len(pieces) - len(end)], room.less(_Size.of("".join(end))))
    return f"{''.join(start).rstrip()}{gap}{''.join(end).lstrip()}".strip()


def _take(pieces: Iterable[str], room: _Size) -> list[str]:
    taken = []
    for piece in pieces:
        room = room.less(_Size.of(piece))
        if room.overdrawn:
            break
        taken.append(piece)
    return taken


def _rows_fit(rows: Sequence[Row]) -> bool:
    return len(rows) <= limits.ROWS and all(map(_row_fits, rows))


def _row_fits(row: Row) -> bool:
    for control in row:
        if isinstance(control, Menu):
            return len(row) == 1 and bool(control.choices) and _control(control) == control
        if len(control.label) > limits.LABEL_LENGTH:
            return False
    return len(row) <= limits.ROW_WIDTH


def _rows(rows: Sequence[Row]) -> list[Row]:
    """Long rows wrap, then short ones join. If that is not enough, the last row still stays."""
    wrapped = [part for row in rows for part in _wrapped(map(_control, row))]
    if len(wrapped) > limits.ROWS:
        wrapped = _wrapped(chain.from_iterable(wrapped))
    return [*wrapped[:-1][: limits.ROWS - 1], *wrapped[-1:]]


def _wrapped(controls: Iterable[Button | Link | Menu]) -> list[Row]:
    usable = (each for each in controls if not isinstance(each, Menu) or each.choices)
    rows: list[Row] = []
    for is_menu, run in groupby(usable, lambda each: isinstance(each, Menu)):
        rows += in_rows([*run], 1 if is_menu else limits.ROW_WIDTH)
    return rows


def _control(control: Button | Link | Menu) -> Button | Link | Menu:
    if not isinstance(control, Menu):
        return control._replace(label=shorten(control.label, limits.LABEL_LENGTH))
    placeholder = shorten(control.placeholder, limits.PLACEHOLDER_LENGTH)
    choices = [*map(_choice, control.choices[: limits.CHOICES])]
    if (placeholder, choices) == (control.placeholder, [*control.choices]):
        return control
    return control._replace(placeholder=placeholder, choices=choices)


def _choice(choice: Choice) -> Choice:
    most = limits.CHOICE_LENGTH
    if len(choice.label) <= most and len(choice.description) <= most:
        return choice
    return choice._replace(
        label=shorten(choice.label, most), description=shorten(choice.description, most)
    )
