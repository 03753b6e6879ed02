"""A member's own settings, and a server's."""

from collections.abc import Mapping, Sequence

from storage.members import Preferences, Switch
from storage.servers import Server
from storage.tournaments import Heading
from ui.kit.screen import Button, Screen, in_rows, pager, press_id
from ui.kit.text import escape, lines, listed, paragraphs, small, timestamp
from ui.kit.themes import THEMES

_SWITCHES: dict[Switch, tuple[str, str]] = {
    "pings": ("Pings", "A mention when it's your turn in a slow game, or your time is short."),
    "dms": ("DMs", "Your poker hands. Without them, press My hand on the table."),
    "text_view": ("Text view", "Hands and typed moves are answered in words, for screen readers."),
    "invites": ("Invites", "A mention when someone is waiting for a game, at most twice a day."),
}
_YOUR_DATA = (
    Button("Export my data", press_id("my-data")),
    Button("Forget me", press_id("forget-ask"), "danger"),
)
_WORDS_PER_PAGE = 100
_MOST_NAMED = 5


def settings_screen(wishes: Preferences, away_until: float | None = None) -> Screen:
    entries, switches = [], []
    for switch, (name, meaning) in _SWITCHES.items():
        on = getattr(wishes, switch)
        entries.append(lines(f"**{name}: {'on' if on else 'off'}**", meaning))
        label = f"{name} {'off' if on else 'on'}"
        switches.append(Button(label, press_id("switch", switch, int(not on))))
    if away_until:
        until = f"**Away until {timestamp(away_until, 'D')}**"
        entries.insert(0, lines(until, "Your relaxed clocks stand still."))
        switches.append(Button("I'm back", press_id("holiday-end"), "primary"))
    return Screen(
        paragraphs(*entries, small("These hold in every server.")),
        "Your settings",
        [
            *in_rows(switches, 2),
            [Button("Privacy", press_id("privacy")), *_YOUR_DATA],
        ],
    )


def blocks_screen(blocked: Sequence[int]) -> Screen:
    return Screen(
        paragraphs(
            " ".join(f"<@{user_id}>" for user_id in blocked) or "Nobody.",
            small(
                "They can't challenge you, or share a table with you outside a tournament, in any"
                " server. They aren't told. `/unblock` undoes it."
            ),
        ),
        "Blocked",
    )


def privacy_screen() -> Screen:
    return Screen(
        paragraphs(
            "**I keep** your Discord id, name and settings, and your games, scores and trophies.",
            "**I can't read** what is said in a server, and I don't keep the text of your DMs.",
            "**Whoever runs me** holds this data. I send it to nobody but Discord.",
            "**Forget me** erases you. A server's data also goes 30 days after I leave it. Posted"
            " messages, backups, and bars or blocks against you stay.",
        ),
        "Privacy",
        [_YOUR_DATA, [Button("Back", press_id("settings"))]],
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


def server_screen(
    server: Server, channels: Sequence[int], missing: Sequence[str], elsewhere: Sequence[Heading]
) -> Screen:
    """`elsewhere` has the open tournaments that stand outside the channels for games."""
    role = server.organiser_role_id
    return Screen(
        paragraphs(
            lines(
                f"**Games in:** {listed([f'<#{each}>' for each in channels]) or 'any channel'}",
                f"**Theme:** {THEMES[server.theme]}",
                f"**Time zone:** {escape(server.time_zone or 'not set')}",
                f"**Tournaments by:** {f'<@&{role}>' if role else 'anyone'}",
            ),
            _staying(elsewhere),
            f"⚠️ In this channel I lack **{listed(missing)}**. Give that to my role."
            if missing
            else "✅ I have every permission that I need in this channel.",
            small("The other `/server` commands change these."),
        ),
        "This server",
    )


def _staying(tournaments: Sequence[Heading]) -> str:
    if not tournaments:
        return ""
    more = len(tournaments) - _MOST_NAMED
    return lines(
        *(
            f"⚠️ **{escape(each.name)}** still plays in <#{each.channel_id}>."
            for each in tournaments[:_MOST_NAMED]
        ),
        f"So do {more} more, in their own channels." if more > 0 else "",
        small("`/tournament cancel` calls one off."),
    )


def words_screen(changes: Mapping[str, bool], page: int, already: Mapping[str, bool]) -> Screen:
    """`already` has the words that were asked for as they stood, with whether each counts."""
    pages = in_rows(list(changes), _WORDS_PER_PAGE) or [[]]
    page = min(max(page, 0), len(pages) - 1)

    def those(allowed: bool) -> str:
        return ", ".join(word for word in pages[page] if changes[word] == allowed) or "none"

    def unchanged(allowed: bool, state: str) -> str:
        words = [word.upper() for word in already if already[word] == allowed]
        return f"No change to {listed(words)}: already {state} here." if words else ""

    return Screen(
        lines(
            unchanged(True, "a word"),
            unchanged(False, "not a word"),
            f"**Allowed:** {those(True)}",
            f"**Banned:** {those(False)}",
            small("A game that has started keeps the list that it began with."),
        ),
        "This server's words",
        [pager("server-words", page=page, pages=len(pages))],
    )
