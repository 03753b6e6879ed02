"""Namesakes are told apart, and no name disturbs what stands beside it, on any screen."""

import pytest

from games.member_text import ISOLATED
from tests.harness import answer, controls, text_of
from tests.harness.venue import bar, close_season, deeds, forget, win

pytestmark = pytest.mark.database

HEBREW, ARABIC = "\u05e9\u05e8\u05d4", "\u0639\u0644\u064a"
FIRST, SECOND = "Sam (user0)", "Sam (user1)"
COMMANDS = [
    ("bishop move", {"move": "x"}),
    ("bishop show", {}),
    ("table", {"action": "resign"}),
    ("tables", {}),
]


async def shown(club, member, command, /, **options):
    return text_of(await member.slash(club.channel, command, **options))


async def test_namesakes_are_told_apart_at_a_table(club):
    one, other = club.members("Sam", "Sam")
    table = await club.start("bishop", one, opponent=other)
    assert f"{FIRST} challenges you" in text_of(table)
    assert f"**{SECOND}**, press" in text_of(table)
    assert f"waiting for {SECOND}" in text_of(await one.click(table, label="Accept"))

    await other.click(table, label="Accept")
    await club.restart()

    mover, waiter = (one, other) if await club.to_act(table) == [one] else (other, one)
    name = f"Sam ({mover.name})"
    assert f"👉 **{name}**" in text_of(table)
    assert f"waiting for {name}" in await shown(club, waiter, "bishop move", move="white")
    assert f"with {name}" in await shown(club, waiter, "tables")


async def test_a_member_cannot_pass_for_the_computer(club):
    (member,) = club.members("Computer")

    assert "Computer (user0)" in text_of(await club.start("bishop", member, computer="easy"))


async def test_namesakes_are_told_apart_in_the_scores(club):
    one, other = club.members("Sam", "Sam")
    mo = club.manager()
    table_id = await win(club, one, other)
    await win(club, other, one)

    for told in (
        await shown(club, one, "leaderboard"),
        await shown(club, mo, "server void", table=table_id),
        await shown(club, one, "history"),
    ):
        assert FIRST in told
        assert SECOND in told
    assert f"v {SECOND}" in await shown(club, one, "profile")
    (file,) = answer(await mo.slash(club.channel, "season export")).attachments
    assert [line.split(",")[1] for line in (await file.read()).decode().splitlines()[1:]] == [
        FIRST,
        SECOND,
    ]
    await close_season(club, mo)
    assert f"**{FIRST}** and **{SECOND}**" in text_of(club.messages()[-1])


async def test_namesakes_are_told_apart_in_the_log_and_among_blocks(club):
    (one,), other, (ada,) = club.members("Sam"), club.manager("Sam"), club.members("Ada")
    await club.start("four", one)
    await bar(club, one, other)
    await ada.slash(club.channel, "block", member=one)

    assert await deeds(club, other) == [f"**{SECOND}** barred **{FIRST}**"]
    assert f"**{FIRST}**\n**{SECOND}**" in await shown(club, ada, "block", member=other)


async def test_a_tournament_that_repeats_keeps_its_planners_username(club):
    one, other = club.members("Sam", "Sam")
    await win(club, one, other)

    await one.slash(club.channel, "tournament create", game="four", start="daily 8pm London")
    await club.wait(minutes=1)

    assert FIRST in await shown(club, other, "leaderboard")


async def test_forgetting_takes_the_username_too(club):
    one, other = club.members("Sam", "Sam")
    table_id = await win(club, one, other)

    await forget(club, one)

    db = club.bot.services.db
    kept = [*await db.all("SELECT * FROM members"), *await db.all("SELECT snapshot FROM tables")]
    assert "user1" in str([tuple(row) for row in kept])
    assert "user0" not in str([tuple(row) for row in kept])
    assert sorted((await club.table(table_id)).names) == ["Former member", "Sam"]


@pytest.mark.long
async def test_right_to_left_names_are_isolated_one_by_one(club):
    one, other = club.members(HEBREW, ARABIC)
    mo = club.manager()
    table = await club.start("bishop", one, opponent=other)
    seen = [text_of(await one.click(table, label="Accept"))]
    await other.click(table, label="Accept")
    second = await club.start("bishop", one, other)
    for member in (one, other):
        for command, options in COMMANDS:
            told = await member.slash(club.channel, command, **options)
            seen.append(f"{text_of(told)} {controls(told)}")
    seen.append(await shown(club, mo, "server unbar", member=one))
    texts = [*seen, text_of(table), text_of(second)]
    texts.append(str(await mo.autocomplete(club.channel, "server end", "table", "")))

    # The controls were written out by `repr`, which spells the isolates.
    texts = [text.replace("\\u2068", "\u2068").replace("\\u2069", "\u2069") for text in texts]
    assert {part[1:-1] for text in texts for part in ISOLATED.findall(text)} == {HEBREW, ARABIC}
    for text in texts:
        assert not {*HEBREW, *ARABIC} & {*ISOLATED.sub("", text)}, text
