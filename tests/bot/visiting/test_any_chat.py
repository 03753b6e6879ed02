"""Games in a group DM, and in a server that lacks the bot. Only Ada has added the app.

The `club` fixture fails any of these that calls such a channel, or uses a spent token.
"""

import re
from pathlib import Path

import pytest
from simcord import SetupError
from simcord.backend.errors import BackendError
from simcord.http import router

import bot
from storage import schema
from tables.computers import Computers
from tables.model import Person
from tests.bot.puzzles.solving import moves_of, pressed
from tests.harness import answer, cards_in, cards_shown, controls, labels, pass_cards, text_of
from tests.harness.club import press_move
from tests.harness.made_up import LETTERS, MEMBERS
from tests.harness.venue import pick

SHORT = {
    "four": {"any_corners": True},
    "bishop": {"sprint": True},
    "wordsquare": {"rounds": 1, "locked": True, "boggle": True},
    "poker": {"decks": 1},
}
DAY = 24 * 3600
in_both = pytest.mark.parametrize("group", [True, False], ids=["group", "server"])


def friends(club, group=True, names=("Ada", "Ben"), **how):
    return club.visit(*club.members(*names, **how), group=group)


def links(message):
    in_text = dict(re.findall(r"\[(.+?)\]\((\S+?)\)", text_of(message)))
    return in_text | {each["label"]: each["url"] for each in controls(message) if "url" in each}


async def solution(club, member):
    exercise = await club.bot.services.practice.find(0, Person(member.id, ""))
    return moves_of(exercise.sitting.puzzle)


async def everything_stored(club):
    db = club.bot.services.db
    tables = [await db.all(f"SELECT * FROM {name}") for name in schema.layout()]
    return repr([tuple(row) for rows in tables for row in rows])


@in_both
@pytest.mark.parametrize("game", SHORT)
@pytest.mark.long
async def test_a_game_is_played_out_over_a_day_and_a_restart(club, game, group):
    chat, ada, ben = friends(club, group)
    table = await club.start(game, ada, ben, channel=chat.channel, **SHORT[game])
    while "Add computer" in labels(table):
        await ada.click(table, label="Add computer")
    number = (await club.table(table)).id
    await club.move(number)

    await club.restart(down_for=DAY)
    assert "<t:" not in text_of(table)
    assert "simcord_interaction" not in await everything_stored(club)  # No token is kept.
    ending = await club.play_out(number)

    places = (await club.table(number)).places
    headline = {len(places): "It's a draw.", 1: "wins!"}.get(places.count(1), "share first place.")
    assert headline in text_of(ending)
    assert "rating" not in text_of(ending)
    assert [each.id for each in club.messages(chat.channel)] == [table.id]
    assert not club.dms(ada)
    assert not club.dms(ben)
    assert str(chat.guild.id) not in await everything_stored(club)
    for member in (ada, ben):
        assert str(number) in str(controls(await member.user.slash("history")))
    assert str(number) not in str(controls(await club.everyone[0].slash(club.channel, "history")))

    challenge = answer(await ben.click(ending, label="Rematch"))
    assert "Ben challenges you" in text_of(challenge)
    assert not challenge.ephemeral
    await ada.click(ending, label="Rematch")
    assert "Accept" not in labels(challenge)
    assert "More" in labels(challenge)


async def test_a_slow_computer_is_shown_by_the_token_or_else_by_the_next_press(club, monkeypatch):
    chat, ada, ben = friends(club)
    table = await club.start("bishop", ada, channel=chat.channel, computer="easy")
    monkeypatch.setattr("tables.computers.QUICK_ANSWER", 0)
    await club.move(table)
    assert "**Ada**" in text_of(table)
    assert "thinking" not in text_of(table)

    with monkeypatch.context() as stalled:
        stalled.setattr(Computers, "answer_at_once", unanswered)
        await club.move(table)
        await club.restart(down_for=3600)
    assert "thinking" in text_of(table)

    more = answer(await ben.click(table, label="More"))

    assert more.ephemeral
    assert "Rules" in labels(more)
    assert "👉 **Ada**" in text_of(table)


async def unanswered(self, table):
    return table


async def test_a_pass_from_a_hand_posts_the_board_afresh_once_its_token_is_spent(club):
    chat, ada, ben = friends(club)
    old = await club.start("poker", ada, ben, channel=chat.channel)
    hands = {each: answer(await each.click(old, label="My hand")) for each in (ada, ben)}
    assert all(hand.ephemeral and len(cards_in(hand)) >= 5 for hand in hands.values())
    assert not cards_shown(text_of(old))
    number, before = (await club.table(old)).id, text_of(old)
    await club.wait(minutes=20)

    first = (await club.to_act(number))[0]
    stored = await club.table(number)
    _, *cards = stored.match.legal(stored.seat_of(first.id))[-1].split()
    await pass_cards(first, hands[first], cards)

    _, new = club.messages(chat.channel)
    assert text_of(old) == before != text_of(new)
    await ben.click(old, label="More")
    assert text_of(old) == text_of(new)


async def test_playing_on_an_old_board_makes_it_the_board_and_show_table_brings_it_down(club):
    chat, ada, ben = friends(club)
    old = await club.start("bishop", ada, ben, channel=chat.channel)
    number = (await club.table(old)).id
    await club.wait(hours=1)
    listed = answer(await ada.slash(chat.channel, "tables"))
    new = answer(await ada.click(listed, label=f"Show table {number}"))
    assert text_of(new) == text_of(old)
    assert not new.ephemeral

    (mover,), stored = await club.to_act(number), await club.table(number)
    await press_move(mover, old, stored.match.legal(stored.seat_of(mover.id))[0])
    assert "further up" in text_of(new)

    await ben.click(new, label="Show table")
    assert [each.id for each in club.messages(chat.channel)] == [new.id]
    assert "👉" in text_of(new)


async def test_a_double_press_plays_once_and_a_look_leaves_a_picked_pawn(club):
    chat, ada, ben = friends(club)
    table = await club.start("wordsquare", ada, ben, channel=chat.channel, locked=True)
    (mover,) = await club.to_act(table)
    unpicked = controls(table)
    await mover.click(table, custom_id=unpicked[0]["custom_id"])
    picked = controls(table)
    await (ben if mover is ada else ada).click(table, label="More")
    await club.wait(10)
    assert controls(table) == picked != unpicked

    swap = next(each["custom_id"] for each in picked if ":move:" in each.get("custom_id", ""))
    presses = await club.press_together((mover, table, swap), (mover, table, swap))

    assert sum("That turn is over" in text_of(each) for each in presses) == 1
    assert await club.to_act(table) != [mover]


async def test_nobody_loses_on_time_and_a_week_closes_the_table(club):
    chat, ada, ben = friends(club)
    table = await club.start("bishop", ada, ben, channel=chat.channel)
    lobby = await club.start("four", ada, channel=chat.channel)
    assert not {"Casual", "Rated", "Live pace"} & {
        option["label"] for each in controls(lobby) for option in each.get("options", ())
    }
    before = text_of(table)
    await club.wait(days=6)
    await ben.click(table, label="More")
    assert text_of(table) == before

    await club.wait(days=1, minutes=1)
    await ben.click(table, label="More")
    late = await ben.click(lobby, label="Join")

    assert "Nobody played for a week" in text_of(table)
    assert "That table is closed" in text_of(late)
    assert "lapsed" in text_of(lobby)


async def test_each_place_sees_only_its_own_tables(club):
    at_home = club.members("Ada", "Ben")
    chat, ada, ben = club.visit(*at_home)
    other, ada_there, _ = club.visit(*at_home, group=False)
    home = (await club.table(await club.start("bishop", *at_home))).id
    here = (await club.table(await club.start("bishop", ada, ben, channel=chat.channel))).id

    listed = text_of(await ada.slash(chat.channel, "tables"))
    assert f"Table {here}" in listed
    assert f"Table {home}" not in listed
    assert "aren't at any" in text_of(await ada_there.slash(other.channel, "tables"))
    assert "aren't playing" in text_of(await ada_there.slash(other.channel, "bishop show"))
    assert f"Table {here}" not in text_of(await at_home[0].slash(club.channel, "tables"))
    (peek,) = await club.press_together((ada, await club.board(here), f"1:log:{home}:0"))
    assert "can't find that table" in text_of(peek)

    in_dm = text_of(await ada.user.slash("tables"))
    assert f"<#{chat.channel.id}>" in in_dm
    assert f"Table {home}" in in_dm
    words = answer(await ada.user.slash("bishop show", table=here))
    assert "only there" in text_of(await ada.user.click(words, label="Show table"))


@in_both
async def test_what_needs_a_server_says_so_and_nothing_is_stored_for_one(club, group):
    chat, ada, _ = friends(club, group)
    for name in ("party start", "tournament list", "leaderboard"):
        refused = answer(await ada.slash(chat.channel, name))
        assert "needs me in a server" in text_of(refused)
        assert "scope=bot" in links(refused)["Add to a server"]
    assert await ada.autocomplete(chat.channel, "tournament show", "tournament", "") == []
    timed = await ada.slash(chat.channel, "wordsquare play", turns="timed")
    assert "runs on a clock" in text_of(timed)

    help_page = answer(await ada.slash(chat.channel, "help"))
    assert "Start a party" not in labels(help_page)
    assert "integration_type=1" in links(help_page)["Add to my apps"]
    assert controls(await ada.slash(chat.channel, "four learn"))
    for name in ("daily", "puzzle"):
        assert controls(await ada.slash(chat.channel, name))
    await ada.slash(chat.channel, "settings", invites=True)
    await ada.slash(chat.channel, "wordsquare check", word="mint")
    await ada.slash(chat.channel, "history")

    assert str(chat.guild.id) not in await everything_stored(club)


async def test_the_simulated_chat_refuses_what_discord_does(club):
    chat, ada, ben = friends(club)
    for member, name in ((ben, "help"), (ada, "profile")):
        with pytest.raises(SetupError):
            await member.slash(chat.channel, name)
        club.watch.interactions.pop()  # It never reached the bot.
    backend = club.env.backend
    await ada.slash(chat.channel, "help")
    follow_up = f"/webhooks/{backend.application_id}/{club.watch.interactions[-1].token}"
    for _ in range(5):
        router.dispatch(backend, "POST", follow_up, json={"content": "More"})

    for path, code in ((follow_up, "40094"), (f"/channels/{chat.channel.id}/messages", "50001")):
        with pytest.raises(BackendError, match=code):
            router.dispatch(backend, "POST", path, json={"content": "More"})
        assert club.chats.refused.pop()


async def test_where_replies_are_forced_private_only_the_computer_can_be_played(club):
    chat, ada, _ = friends(club, group=False)
    chat.forced_private.add(ada.id)

    lobby = (await ada.slash(chat.channel, "four play")).response
    assert "nobody could join" in text_of(lobby)
    assert "Add to a server" in links(lobby)
    assert "aren't at any" in text_of(await ada.slash(chat.channel, "tables"))

    opened = await ada.slash(chat.channel, "poker play", computer="easy", decks=1)
    table = opened.response
    assert table.ephemeral
    assert "keeps your table private" in text_of(opened)
    hand = answer(await ada.click(table, label="My hand"))
    assert hand.id != table.id
    assert cards_in(hand)
    assert "My hand" in labels(table)
    assert "Rematch" in labels(await club.play_out(table))
    assert not club.messages(chat.channel)


async def test_a_board_is_in_its_openers_language_whoever_presses(made_up, club, locales):
    chat, ada, ben = friends(club, group=False)
    locales[ada.id] = MEMBERS
    table = answer(await ada.slash(chat.channel, "four play"))
    join = next(each["custom_id"] for each in controls(table) if ":join:" in each["custom_id"])

    await ben.click(table, custom_id=join)
    refused = await ben.click(table, custom_id=join)

    assert "Ben" in text_of(table)
    assert LETTERS[MEMBERS].search(text_of(table))
    assert "already seated" in text_of(refused)


async def test_a_guest_without_the_app_can_block_export_and_be_forgotten(club):
    chat, ada, ben = friends(club)
    table = await club.start("bishop", ada, ben, channel=chat.channel)
    number = (await club.table(table)).id

    more = answer(await ben.click(table, label="More"))
    assert "Ada" in text_of(await pick(ben, more, "Block a player…", ada.id))
    assert "can't be sent" in text_of(await ada.slash(chat.channel, "four play", opponent=ben))
    lobby = await club.start("four", ada, channel=chat.channel)
    assert "You have blocked Ada" in text_of(await ben.click(lobby, label="Join"))

    settings = answer(await club.from_more(number, ben, "Settings"))
    (file,) = answer(await ben.click(settings, label="Export my data")).attachments
    assert f'"table_id": {number}'.encode() in await file.read()
    await ben.click(settings, label="Forget me")
    await ben.click(settings, label="Yes, forget me")
    await club.wait(10)
    assert "Ben" not in text_of(table)
    assert "Former member" in text_of(table)


async def test_a_chat_seats_a_second_asker_and_limits_a_members_tables(club, monkeypatch):
    monkeypatch.setattr("tables.limits.TABLES_PER_MEMBER", 2)
    chat, ada, ben = friends(club)
    club.chats.installers.add(ben.id)
    table = await club.start("bishop", ada, channel=chat.channel)
    assert "The game is on" in text_of(await ben.slash(chat.channel, "bishop play"))
    assert "Join" not in labels(table)

    await club.start("four", ada, channel=chat.channel, opponent=ben)
    assert "which is the most" in text_of(await ada.slash(chat.channel, "poker play"))


async def test_an_open_challenge_holds_up_another_only_in_its_own_chat(club):
    at_home = club.members("Ada", "Ben")
    (chat, ada, ben), (other, *there) = club.visit(*at_home), club.visit(*at_home)
    await club.start("four", ada, channel=chat.channel, opponent=ben)

    assert "still open" in text_of(await ada.slash(chat.channel, "bishop play", opponent=ben))
    assert "aren't at any" in text_of(await ben.user.slash("tables"))
    assert "Accept" in labels(await there[0].slash(other.channel, "bishop play", opponent=there[1]))


@in_both
async def test_a_shared_puzzle_is_tried_without_the_app(club, group):
    chat, ada, ben = friends(club, group)
    puzzle = answer(await ada.slash(chat.channel, "puzzle", game="wordsquare"))
    await pressed(ada, puzzle, *await solution(club, ada))

    shared = answer(await ada.click(puzzle, label="Share"))
    tried = answer(await ben.click(shared, label="Try this one"))

    assert not shared.ephemeral
    assert tried.ephemeral
    assert any(":puzzle-at:" in each["custom_id"] for each in controls(tried))
    assert str(chat.guild.id) not in await everything_stored(club)


async def test_a_share_that_is_forced_private_says_so(club):
    chat, ada, _ = friends(club, group=False)
    chat.forced_private.add(ada.id)
    puzzle = answer(await ada.slash(chat.channel, "puzzle", game="wordsquare"))
    await pressed(ada, puzzle, *await solution(club, ada))

    assert "Only you can see that" in text_of(await ada.click(puzzle, label="Share"))


def test_nothing_else_takes_an_interactions_server_on_trust():
    """`caller.server_of` knows whether it has the bot. The queue's share is not stored."""
    root = Path(bot.__file__).parent
    sources = [*root.glob("cogs/**/*.py"), *root.glob("delivery/**/*.py")]
    readers = {each.name for each in sources if "interaction.guild_id" in each.read_text("utf-8")}

    assert readers == {"caller.py", "interactions.py"}


async def test_a_table_plays_on_when_the_bot_is_added_to_its_server(club):
    chat, ada, ben = friends(club, group=False)
    table = await club.start("wordsquare", ada, ben, channel=chat.channel, rounds=1)
    club.chats.add_bot(chat)
    await club.wait(hours=1)

    ending = await club.play_out(table)
    await ada.click(ending, label="Rematch")

    assert (await club.table(club.messages(chat.channel)[-1])).guild_id == chat.guild.id


@pytest.mark.parametrize("portal_says_so", [True, False])
async def test_the_bot_runs_with_user_install_off(club, monkeypatch, portal_says_so):
    dispatch = router.dispatch

    def with_it_off(backend, method, path, **request):
        if method == "PUT" and any(1 in each["integration_types"] for each in request["json"]):
            wrong = {"0": {"integration_types": {"_errors": [{"code": "", "message": "No."}]}}}
            raise BackendError(400, 50035, "Invalid Form Body", errors=wrong)
        answered = dispatch(backend, method, path, **request)
        if path == "/oauth2/applications/@me" and portal_says_so:
            answered["integration_types_config"] = {"0": {}}
        return answered

    monkeypatch.setattr(router, "dispatch", with_it_off)
    await club.restart(meanwhile=club.env.backend.commands.clear)

    page = answer(await club.members("Ada")[0].slash(club.channel, "help"))
    assert "Add to a server" in links(page)
    assert not portal_says_so or "Add to my apps" not in links(page)
