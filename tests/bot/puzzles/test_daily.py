"""`/daily`."""

import re

import pytest

from community.puzzles.daily import secret_seed
from storage import members, servers
from tests.bot.puzzles.solving import (
    NO_PROGRESS,
    button_for,
    opened,
    pressed,
    sitting,
    solution,
    solve,
    typed,
)
from tests.harness import answer, labels, text_of
from ui.kit.viewer import Viewer
from ui.puzzles.sitting import board_of


@pytest.mark.parametrize(
    ("game", "title"), [("wordsquare", "Swap letters"), ("four", "corners one colour")]
)
async def test_a_puzzle_is_solved_by_pressing_through_a_restart_and_shared(club, game, title):
    ada, ben = club.members("Ada", "Ben")
    first, *rest = await solution(club, game)
    screen = await opened(club, ada)
    if game == "four":
        await ada.click(screen, label="Four's puzzle")
    assert screen.ephemeral
    assert title in text_of(screen)

    await pressed(ada, screen, first)
    await club.restart()
    await pressed(ada, screen, *rest)

    assert "Solved!" in text_of(screen)
    assert club.messages() == []
    await ada.click(screen, label="Share")
    (shared,) = club.messages()
    assert re.fullmatch(
        r"\*\*Ada\*\* · Daily puzzle, 1 Jan\n\S+ ✅+ · (solved|(\d) of \2 words)",
        text_of(shared),
    )
    assert "Share" not in labels(screen)
    assert "Try 1 of 3" in text_of(await ben.click(shared, label="Play today's puzzle"))


@pytest.mark.database
async def test_another_copy_of_the_bot_has_another_board(club, monkeypatch):
    monkeypatch.setattr("community.puzzles.daily.secret_seed", secret_seed)
    first = (await sitting(club)).puzzle.board
    await club.restart()
    assert (await sitting(club)).puzzle.board == first

    await club.bot.services.db.run("DELETE FROM daily_boards")

    assert (await sitting(club)).puzzle.board != first


async def test_everyone_everywhere_gets_the_same_board(club, monkeypatch):
    monkeypatch.setattr("community.puzzles.daily.secret_seed", secret_seed)
    (ada,) = club.members("Ada")
    elsewhere = club.env.create_guild("Elsewhere")
    (zed,) = club.members("Zed", guild=elsewhere)
    channel = elsewhere.create_text_channel("games")
    before = text_of(await opened(club, ada))
    await typed(club, ada, *await solution(club))

    theirs = answer(await zed.slash(channel, "daily"))

    assert text_of(theirs) == before
    await zed.click(theirs, label="Standings")
    assert "Nobody here has finished a try" in text_of(theirs)


@pytest.mark.database
async def test_a_member_has_one_sitting_and_one_streak_wherever_they_play(club):
    ada, ben = club.members("Ada", "Ben")
    for move in (*NO_PROGRESS, "give up"):
        await ada.user.slash("daily", move=move)
    others = await opened(club, ben)
    await ben.click(others, label="Standings")
    assert "Ada" not in text_of(others)
    assert "of puzzles" not in text_of(await ben.slash(club.channel, "profile", member=ada))

    here = await opened(club, ada)

    assert "Result: 0 of 3 words" in text_of(here)
    assert "Your streak is 1 day" in text_of(here)
    await ben.click(others, label="This week")
    assert "`1.` Ada · 0 points" in text_of(others)


async def test_a_day_played_late_in_the_west_joins_up_a_streak(club):
    (ada,) = club.members("Ada")
    east = club.env.create_guild("East")
    there, channel = east.add_member(ada.user), east.create_text_channel("games")
    await servers.change(club.bot.services.db, east.id, "time_zone", "Asia/Tokyo")
    await club.restart(down_for=16 * 3600)
    await typed(club, there, *NO_PROGRESS, channel=channel)

    await typed(club, ada, *NO_PROGRESS)

    assert "Your streak is 2 days" in text_of(await opened(club, there, channel))


async def test_a_change_of_zone_by_25_hours_neither_ends_a_streak_nor_gives_a_day_again(club):
    ada, mo = *club.members("Ada"), club.manager()
    await club.restart(down_for=86400 + 10.5 * 3600)
    await servers.change(club.bot.services.db, club.guild.id, "time_zone", "Pacific/Pago_Pago")
    await typed(club, ada, *NO_PROGRESS)

    await mo.slash(club.channel, "server timezone", zone="Pacific/Kiritimati")
    ahead = text_of(await typed(club, ada, *NO_PROGRESS))
    await mo.slash(club.channel, "server timezone", zone="Pacific/Pago_Pago")

    assert "3 Jan" in ahead
    assert "Your streak is 2 days" in ahead
    assert text_of(await opened(club, ada)) == ahead


@pytest.mark.long
async def test_a_word_list_too_small_for_a_puzzle_leaves_the_day_to_four(
    club, monkeypatch, tmp_path
):
    (tmp_path / "words.txt").write_text("quiet\nparty\n")
    monkeypatch.setenv("WORD_LIST", "words.txt")
    await club.restart()
    (ada,) = club.members("Ada")

    assert "corners one colour" in text_of(await opened(club, ada))
    assert "too few four-letter words" in text_of(await opened(club, ada, game="wordsquare"))


async def test_a_server_that_reads_another_language_opens_on_four(club):
    (ada,) = club.members("Ada")
    await servers.change(club.bot.services.db, club.guild.id, "language", "de")

    assert "corners one colour" in text_of(await opened(club, ada))


async def test_three_tries_and_then_the_answer(club):
    (ada,) = club.members("Ada")
    screen = await opened(club, ada)
    for number in (1, 2):
        await pressed(ada, screen, *NO_PROGRESS)
        assert f"Try {number} of 3.** Result: 0 of" in text_of(screen)
        assert "Answer" not in labels(screen)
        await ada.click(screen, label="Try again")

    await pressed(ada, screen, *NO_PROGRESS)

    assert "Swapping" not in text_of(screen)
    await ada.click(screen, label="Answer")
    assert "Swapping" in text_of(screen)
    assert "You have finished this puzzle" in text_of(await typed(club, ada, "a1 b1"))


@pytest.mark.database
async def test_the_standings_add_up_words_and_tries_left_over(club):
    ada, ben, cy, dee, eve = club.members("Ada", "Ben", "*Cy*", "Dee", "Eve")
    solved = await solution(club)
    await typed(club, ada, *NO_PROGRESS, "Give up")
    await typed(club, ben, *NO_PROGRESS, *solved)
    await typed(club, cy, *solved)
    await typed(club, dee, *solved)
    screen = await typed(club, eve, NO_PROGRESS[0])

    await eve.click(screen, label="Standings")

    assert re.findall(r"`(\d)\.` (\S+)", text_of(screen)) == [
        ("1", r"\*Cy\*"),
        ("1", "Dee"),
        ("3", "Ben"),
        ("4", "Ada"),
    ]
    assert "4 members have played" in text_of(screen)
    assert "Dee · 5 points" in text_of(screen)
    assert "Ben · 4 points" in text_of(screen)
    await eve.click(screen, label="Back")
    assert "2 swaps left" in text_of(screen)


@pytest.mark.long
@pytest.mark.database
async def test_a_streak_grows_each_day_and_ends_with_a_day_missed(club):
    (ada,) = club.members("Ada")
    await typed(club, ada, *NO_PROGRESS)
    await club.restart(down_for=86400)

    assert "Your streak is 2 days" in text_of(await solve(club, ada, "four"))
    assert "Your streak is 2 days" in text_of(await solve(club, ada))

    await club.restart(down_for=86400)
    assert "3 Jan · 🔥 2" in text_of(await opened(club, ada))
    await club.restart(down_for=86400)
    assert "Your streak is 1 day" in text_of(await typed(club, ada, "a1 a2", *NO_PROGRESS))


async def test_the_day_turns_at_the_servers_midnight_and_old_buttons_say_so(club):
    (ada,) = club.members("Ada")
    await servers.change(club.bot.services.db, club.guild.id, "time_zone", "Asia/Tokyo")
    screen = await opened(club, ada)
    await club.restart(down_for=15 * 3600 + 60)

    await ada.click(screen, custom_id=button_for(screen, ":pick:a1"))

    assert "That puzzle has closed" in text_of(screen)
    assert "2 Jan" in text_of(screen)


@pytest.mark.database
async def test_a_double_press_makes_one_swap(club):
    (ada,) = club.members("Ada")
    screen = await opened(club, ada)
    await ada.click(screen, custom_id=button_for(screen, ":pick:a1"))
    press = (ada, screen, button_for(screen, " a1 a2"))

    await club.press_together(press, press)
    await club.press_together(press)

    assert "That was an earlier position" in text_of(screen)
    assert "2 swaps left" in text_of(await opened(club, ada))


@pytest.mark.parametrize(
    ("move", "reason"),
    [("a1", "can't find two cells"), ("a1 a1", "with itself"), ("give up", "Play one try")],
)
async def test_a_bad_typed_move_is_explained_and_costs_nothing(club, move, reason):
    (ada,) = club.members("Ada")

    assert reason in text_of(await typed(club, ada, move))
    assert "3 swaps left" in text_of(await opened(club, ada))


@pytest.mark.parametrize(("game", "told"), [("wordsquare", "Column d: "), ("four", "White pawns")])
@pytest.mark.long
async def test_the_text_view_reads_as_words_and_is_played_by_typing(club, game, told):
    (ada,) = club.members("Ada")
    await members.change(club.bot.services.db, ada.id, "text_view", True)
    moves = await solution(club, game)

    screen = await opened(club, ada, game=game)
    offered = await ada.autocomplete(club.channel, "daily", "move", moves[0][:2].upper())

    assert not screen.embeds
    assert told in text_of(screen)
    assert moves[0] in [choice["value"] for choice in offered]
    spelled = [move.upper().replace(" ", "-") for move in moves]
    assert "Solved!" in text_of(await typed(club, ada, *spelled))


async def test_a_banned_word_is_never_the_answer_and_a_day_once_set_stays(club):
    (ada,) = club.members("Ada")
    usual = await sitting(club, guild=club.env.create_guild("Elsewhere"))
    word = re.findall("[A-Z]{4,}", board_of(usual, Viewer(), usual.puzzle.solution).reason())[0]
    await club.bot.services.dictionary.change(club.guild.id, word.lower(), allowed=False)
    await typed(club, ada, *NO_PROGRESS)
    await club.bot.services.dictionary.change(club.guild.id, word.lower(), allowed=True)

    screen = await typed(club, ada, "give up")
    await ada.click(screen, label="Answer")

    while "Next move" in labels(screen):
        assert word not in text_of(screen)
        await ada.click(screen, label="Next move")
    ended = text_of(screen)
    assert "The answer" in ended
    assert word not in ended
