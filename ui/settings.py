"""A member's own settings, and a server's."""

from collections.abc import Mapping, Sequence

from storage.members import Preferences, Switch
from storage.servers import Server
from ui.kit.screen import Button, Screen, in_rows, pager, press_id
from ui.kit.text import escape, lines, listed, paragraphs, small
from ui.kit.themes import THEMES

_SWITCHES: dict[Switch, tuple[str, str]] = {
    "pings": ("Pings", "A mention when it's your turn in a slow game, or your time is short."),
    "dms": ("DMs", "Your poker hands. Without them, press My hand on the table."),
    "text_view": ("Text view", "Hands and typed moves are answered in words, for screen readers."),
}
_WORDS_PER_PAGE = 100


def settings_screen(wishes: Preferences) -> Screen:
    entries, switches = [], []
    for switch, (name, meaning) in _SWITCHES.items():
        on = getattr(wishes, switch)
        entries.append(lines(f"**{name}: {'on' if on else 'off'}**", meaning))
        label = f"{name} {'off' if on else 'on'}"
        switches.append(Button(label, press_id("switch", switch, int(not on))))
    return Screen(
        paragraphs(*entries, small("These hold in every server.")),
        "Your settings",
        [
            switches,
            [
                Button("Export my data", press_id("my-data")),
                Button("Forget me", press_id("forget-ask"), "danger"),
            ],
        ],
    )


def forget_screen() -> Screen:
    return Screen(
        "In every server, you will resign your games, leave your tournaments, and lose your scores,"
        " ratings, trophies and settings. Others keep their games with you, against"
        " “Former member”. This can't be undone.",
        "Forget you?",
        [
            [
                Button("Yes, forget me", press_id("forget"), "danger"),
                Button("Keep my data", press_id("settings")),
            ]
        ],
    )


def server_screen(server: Server, channels: Sequence[int], missing: Sequence[str]) -> Screen:
    role = server.organiser_role_id
    return Screen(
        paragraphs(
            lines(
                f"**Games in:** {listed([f'<#{each}>' for each in channels]) or 'any channel'}",
                f"**Theme:** {THEMES[server.theme]}",
                f"**Time zone:** {escape(server.time_zone or 'not set')}",
                f"**Tournaments by:** {f'<@&{role}>' if role else 'anyone'}",
            ),
            f"⚠️ In this channel I lack **{listed(missing)}**. Give that to my role."
            if missing
            else "✅ I have every permission that I need in this channel.",
            small("The other `/server` commands change these."),
        ),
        "This server",
    )


def words_screen(changes: Mapping[str, bool], page: int) -> Screen:
    pages = in_rows(list(changes), _WORDS_PER_PAGE) or [[]]
    page = min(max(page, 0), len(pages) - 1)

    def those(allowed: bool) -> str:
        return ", ".join(word for word in pages[page] if changes[word] == allowed) or "none"

    return Screen(
        lines(
            f"**Allowed:** {those(True)}",
            f"**Banned:** {those(False)}",
            small("A game that has started keeps the list that it began with."),
        ),
        "This server's words",
        [pager("server-words", page=page, pages=len(pages))],
    )
