"""A clock runs only while its player can see the turn and the bot can take a move."""

import pytest

from delivery import gate, press_queue
from delivery.press_queue import PressQueue
from storage.database import StorageUnavailable
from tests.bot.operations.test_faults import bishop
from tests.bot.operations.test_outages import assert_the_clock_runs_on, misses
from tests.bot.tournaments.night import Night
from tests.harness import answer, buttons, text_of


def slow_gate(monkeypatch, route, seconds):
    monkeypatch.setitem(gate.LIMITS, route, gate.Limit(1, seconds))


async def type_a_move(club, table):
    stored = await club.table(table)
    (member,) = await club.to_act(table)
    move = stored.match.legal(stored.seat_of(member.id))[0]
    await member.slash(club.channel, "table", action="offer draw", number=stored.id)
    which = await member.slash(club.channel, "bishop move", move=move)
    assert "✅" in text_of(which)


@pytest.mark.database
async def test_a_turn_that_waits_at_the_gate_has_its_whole_clock(club, monkeypatch):
    table = await bishop(club)
    slow_gate(monkeypatch, "edit", 300)

    await type_a_move(club, table)  # Its offer takes the only edit.
    await club.wait(299)
    waiting = text_of(table)
    await club.wait(2)

    assert text_of(table) != waiting
    monkeypatch.setitem(gate.LIMITS, "edit", gate.Limit(4, 0))
    await assert_the_clock_runs_on(club, table, 119)


async def test_a_player_cannot_stop_their_own_clock_by_keeping_the_board_waiting(club, monkeypatch):
    table = await bishop(club)
    (member,) = await club.to_act(table)
    await club.wait(10)
    slow_gate(monkeypatch, "edit", 50)

    for _ in range(12):
        await member.slash(club.channel, "tables")
        await member.slash(club.channel, "table", action="offer draw")
        await club.wait(10)

    assert await misses(club, table) == 1


async def test_nobody_misses_a_turn_before_their_hand_is_sent(club, monkeypatch):
    slow_gate(monkeypatch, "dm", 100)
    players = club.members("Ada", "Ben", "Cy")
    table = await club.start("poker", *players)

    await club.wait(201)

    assert all(club.dms(each) for each in players)
    await club.wait(110)
    assert await misses(club, table) == 0
    await club.wait(20)
    assert await misses(club, table) == 3


@pytest.mark.long
async def test_repeating_tables_keeps_no_board_from_appearing(club, monkeypatch):
    ada, ben, cy, dee = club.members("Ada", "Ben", "Cy", "Dee")
    for _ in range(3):
        await club.start("bishop", ada, computer="easy")
    table = await club.start("bishop", ben, cy)
    monkeypatch.setitem(gate.LIMITS, "post", gate.Limit(4, 5.5))
    posted = set()

    for second in range(20):
        await dee.send(club.channel, "hello")
        await ada.slash(club.channel, "tables")
        if second == 5:
            await ben.slash(club.channel, "tables")
        await club.wait(1)
        posted |= {each.id for each in club.messages() if each.embeds}

    assert (await club.board(4)).id != table.id
    assert len(posted) <= 8  # Each board, and one repost of it.


@pytest.mark.database
@pytest.mark.parametrize("seconds", [15, 60])
async def test_a_full_disk_across_a_deadline_costs_no_turn(club, monkeypatch, seconds):
    table = await bishop(club)
    await club.wait(110)

    async def full(*_):
        raise StorageUnavailable("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(club.bot.services.db, "write", full)
        assert "couldn't save" in text_of(await club.move(table))
        await club.wait(seconds)
    await club.wait(12)

    assert await misses(club, table) == 0
    await club.wait(30)
    assert await misses(club, table) == 1


async def test_a_press_that_is_turned_away_changes_nothing_and_stops_the_clock(club, monkeypatch):
    table = await bishop(club)
    before = text_of(table)
    await club.wait(115)

    async def no_room(*_):
        return None

    with monkeypatch.context() as patch:
        patch.setattr(PressQueue, "enter", no_room)
        for _ in range(10):
            assert "too busy" in text_of(await club.move(table))
            await club.wait(4)

    assert text_of(table).split("<t:")[0] == before.split("<t:")[0]
    assert await misses(club, table) == 0
    await club.wait(20)
    assert await misses(club, table) == 1


@pytest.mark.database
async def test_a_members_own_flood_is_turned_away_and_stops_no_clock(club):
    table = await bishop(club)
    (member,) = await club.to_act(table)
    await club.wait(115)

    answers = await club.press_together(*[(member, table, "1:log:1:0")] * 12)

    served = press_queue.FROM_ONE_SERVER + press_queue.WAITING_FROM_ONE_MEMBER
    assert sum("too busy" in text_of(each) for each in answers) == 12 - served
    await club.wait(6)
    assert await misses(club, table) == 1


async def test_a_costly_button_is_limited_as_commands_are(club):
    (ada,) = club.members("Ada")
    settings = answer(await ada.slash(club.channel, "settings"))

    answers = [await club.press_together((ada, settings, "1:my-data")) for _ in range(24)]

    assert "all that I hold" in text_of(answers[22][0])
    assert "Wait a minute" in text_of(answers[23][0])


def fail_edits(club):
    club.env.inject_error("PATCH", "/channels/*", status=503, times=None)


async def test_no_turn_is_lost_while_each_reply_to_half_a_move_fails(club):
    table = await club.start("wordsquare", *club.members("Ada", "Ben"))
    (member,) = await club.to_act(table)
    club.env.inject_error("POST", "/interactions/*", status=503, times=None)

    for _ in range(20):
        await club.press_together((member, table, buttons(table)[0]["custom_id"]))
        await club.wait(8)

    assert await misses(club, table) == 0
    club.watch.interactions.clear()  # None could be answered.
    club.env.backend.faults.clear()
    await club.wait(130)
    assert await misses(club, table) == 1


@pytest.mark.database
async def test_no_turn_runs_out_while_the_board_cannot_show_its_new_deadline(club):
    table = await bishop(club)
    fail_edits(club)

    await club.restart(down_for=600)
    await club.wait(300)

    assert await misses(club, table) == 0
    club.env.backend.faults.clear()
    await club.wait(130)
    assert await misses(club, table) == 1


@pytest.mark.parametrize(("minutes", "goes_on"), [(11, True), (21, False)])
async def test_a_round_waits_for_an_unshown_turn_for_up_to_its_own_length(club, minutes, goes_on):
    night = await Night.start(club, 2, "bishop", round_length="10m")
    table = await night.ready(night.players[0])
    for _ in range(4):
        await club.move(table, level="easy")
    stored, (member,) = await club.table(table), await club.to_act(table)
    fail_edits(club)
    move = stored.match.legal(stored.seat_of(member.id))[0]
    place = next(c for c in (club.channel, *club.channel.threads) if c.id == stored.channel_id)
    assert "✅" in text_of(await member.slash(place, "bishop move", move=move))

    await club.wait(minutes=minutes)

    assert (await club.table(table)).is_open == goes_on
