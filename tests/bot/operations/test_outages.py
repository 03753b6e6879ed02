"""No work is lost, nothing is destroyed on a guess, and nobody loses time to our faults."""

import pytest

import bot
from community.tournaments.director import Director
from community.tournaments.referee import Referee
from storage import jobs
from storage.drivers import sqlite, sqlite_path
from tables.clock_jobs import ClockJobs
from tests.bot.operations.test_faults import bishop, calls_to
from tests.bot.tournaments.night import Night
from tests.databases import POSTGRES_URL
from tests.harness import controls, text_of
from tests.storage.faults import locked


async def misses(club, table):
    stored = await club.table(table)
    assert stored.is_open
    return sum(seat.misses for seat in stored.seats)


async def assert_the_clock_runs_on(club, table, seconds_left):
    await club.wait(seconds_left - 15)
    assert await misses(club, table) == 0
    await club.wait(45)
    assert await misses(club, table) > 0


async def with_a_bug(club, monkeypatch, owner, method, meanwhile=None):
    """For 75 minutes, after which it is mended and the bot is restarted. Gives the parked kinds."""

    async def fails(*_):
        raise ZeroDivisionError

    with monkeypatch.context() as patch:
        patch.setattr(owner, method, fails)
        await club.restart()
        if meanwhile:
            await meanwhile()
        await club.wait(minutes=75)
    parked = await jobs.count_parked(club.bot.services.db)
    assert all("ZeroDivisionError" in each for each in club.watch.errors)
    club.watch.errors.clear()
    await club.restart()
    assert await jobs.parked(club.bot.services.db, 10) == []
    return set(parked)


@pytest.mark.long
async def test_a_clock_that_failed_for_an_hour_resumes_and_costs_nobody_a_turn(club, monkeypatch):
    table = await bishop(club)

    assert await with_a_bug(club, monkeypatch, ClockJobs, "run_clock") == {"clock"}

    await assert_the_clock_runs_on(club, table, 120)


@pytest.mark.long
async def test_a_tournament_that_failed_for_an_hour_resumes(club, monkeypatch):
    night = await Night.sign_up(club, 2)

    parked = await with_a_bug(club, monkeypatch, Director, "run", lambda: night.command("start"))

    assert parked == {"tournament"}
    assert await night.games() == ["Ada Ben"]


@pytest.mark.long
async def test_a_result_that_failed_for_an_hour_reaches_its_tournament(club, monkeypatch):
    night = await Night.start(club, 2)
    ada = night.players[0]

    parked = await with_a_bug(club, monkeypatch, Referee, "run", lambda: night.win(ada))

    assert parked == {"tournament-table"}
    assert (await club.bot.services.tournaments.load(1)).status == "finished"


@pytest.mark.database
async def test_start_up_finds_the_work_that_has_no_job(club):
    night = await Night.start(club, 2)
    table = await bishop(club)
    await club.bot.services.scheduler.stop(grace=0)
    await night.win(night.players[0])
    await club.bot.services.db.run("DELETE FROM jobs")

    await club.restart()

    assert (await club.bot.services.tournaments.load(1)).status == "finished"
    await assert_the_clock_runs_on(club, table, 120)


@pytest.mark.parametrize("restart", [False, True])
@pytest.mark.database
async def test_clocks_stand_still_while_a_server_is_unavailable(club, restart):
    table = await bishop(club)
    guild = club.bot.get_guild(club.guild.id)
    await club.wait(30)

    await club.tell_bot("guild_unavailable", guild)
    await club.wait(minutes=10)
    before = text_of(table)
    await (club.restart() if restart else club.tell_bot("guild_available", guild))

    assert text_of(table) != before
    await assert_the_clock_runs_on(club, table, 90)


@pytest.mark.database
async def test_a_channel_that_seems_gone_while_its_server_is_unavailable_closes_nothing(club):
    table = await bishop(club)
    await club.tell_bot("guild_unavailable", club.bot.get_guild(club.guild.id))
    club.env.inject_error("PATCH", f"*/{table.id}", status=404, code=10003)

    await club.bot.services.boards.redraw(await club.table(table))
    await club.wait(5)

    assert calls_to(club, f"messages/{table.id}") == 2
    assert (await club.table(table)).is_open


async def test_the_clock_stands_still_while_the_board_cannot_be_drawn(club):
    table = await club.start("bishop", *club.members("Ada", "Ben"))
    club.env.inject_error("PATCH", f"*/{table.id}", status=503, times=8)
    await (await club.to_act(table))[0].slash(club.channel, "bishop move", move="white")

    await club.wait(2**9 - 2)

    await assert_the_clock_runs_on(club, table, 120)


async def test_the_clock_stands_still_while_hands_cannot_be_sent(club):
    ada, ben = club.members("Ada", "Ben")
    club.env.inject_error("POST", f"/channels/{ben.user.dm_channel.id}/*", status=503, times=8)
    table = await club.start("poker", ada, ben)

    await club.wait(2**9 - 1)

    assert club.dms(ben)
    await club.move(table, member=ada)
    await assert_the_clock_runs_on(club, table, 120)


@pytest.mark.long
async def test_clocks_run_after_the_hosts_clock_jumps_ahead_and_is_set_back(club, monkeypatch):
    true_time, error = bot.now, [0]
    monkeypatch.setattr(bot, "now", lambda: true_time() + error[0])
    await club.restart()
    older = await bishop(club)

    error[0] = 7200
    await club.wait(30)
    error[0] = 0
    await club.wait(10)
    newer = await bishop(club)

    await club.wait(80)
    assert [await misses(club, each) for each in (older, newer)] == [0, 0]
    await club.wait(
        hours=3
    )  # The time that the clock skipped is given back, so deadlines are late.
    for table in (older, newer):
        assert "Everyone was away" in text_of(await club.board(table))


@pytest.mark.skipif(bool(POSTGRES_URL), reason="It locks a SQLite file.")
@pytest.mark.database
async def test_an_invitation_back_is_saved_once_the_database_is_free(
    club, database_url, monkeypatch
):
    monkeypatch.setattr(sqlite, "BUSY_SECONDS", 0.05)
    await club.restart()
    table = await bishop(club)
    guild = club.bot.get_guild(club.guild.id)
    await club.wait(20)
    await club.tell_bot("guild_remove", guild)
    assert (await club.table(table)).pause

    with locked(sqlite_path(database_url)):
        await club.tell_bot("guild_join", guild)
    await club.wait(11)

    assert (await club.table(table)).pause is None


@pytest.mark.parametrize("status", [None, 401, 503])
@pytest.mark.long
@pytest.mark.database
async def test_nothing_is_deleted_unless_discord_says_that_the_bot_has_left(club, status):
    table = await bishop(club)
    await club.resign(table, club.everyone[0])
    await club.tell_bot("guild_remove", club.bot.get_guild(club.guild.id))
    if status:
        club.env.inject_error("GET", f"/guilds/{club.guild.id}", status=status, times=None)

    await club.bot.services.db.run("UPDATE servers SET removed = removed - ?", 31 * 86400)
    await club.wait(hours=25)

    assert "Ben" in text_of(await club.everyone[0].slash(club.channel, "history"))


@pytest.mark.parametrize("code", [50278, 200000])
async def test_a_dm_that_can_never_be_sent_is_tried_once(club, code):
    ada, ben = club.members("Ada", "Ben")
    path = f"/channels/{ben.user.dm_channel.id}/messages"
    club.env.inject_error("POST", path, status=400, code=code, times=None)

    await club.start("poker", ada, ben)
    await club.wait(60)

    assert calls_to(club, path) == 1


async def test_links_follow_a_board_that_is_posted_afresh(club):
    night = await Night.start(club, 2, "poker", pace="relaxed")
    ada, ben = night.players
    number = (await night.table_of(ada)).id
    await club.wait(minutes=3)
    old, (thread,) = await club.board(number), club.channel.threads

    def linking_to(board):
        every = [*club.messages(), *club.messages(thread), *club.dms(ada), *club.dms(ben)]
        return {m.id for m in every if f"/{board.id}" in f"{text_of(m)} {controls(m)}"}

    linking = linking_to(old)
    assert {night.card.id, club.dms(ada)[-1].id, club.dms(ben)[-1].id} < linking
    await ada.send(thread, "Where is it?")
    listed = await ada.slash(thread, "tables")

    new = await club.board(number)
    assert new.id != old.id
    assert linking_to(new) == linking
    assert f"/{new.id}" in text_of(listed)
