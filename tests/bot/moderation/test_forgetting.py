"""Forget me is no way round moderation, and what it keeps for that goes in its time."""

import json

import pytest

from jobs.durations import DAY
from tests.bot.privacy.test_privacy import everything_stored
from tests.bot.tournaments.night import Night
from tests.harness import answer, labels, text_of
from tests.harness.venue import bar, close_season, forget, win

pytestmark = pytest.mark.database


@pytest.mark.long
async def test_games_and_trophies_from_before_each_forgetting_can_be_voided(club):
    (troll, ben, cy), mo = club.members("Troll", "Ben", "Cy"), club.manager()
    for winner in (troll, troll, cy):
        await win(club, winner, ben)
    await close_season(club, mo)
    for _ in range(2):
        await win(club, troll, ben)
        await forget(club, troll)

    await bar(club, troll, mo, void=True)

    assert "2 games" in text_of(club.messages()[-1])
    assert "Ben" not in text_of(await ben.slash(club.channel, "leaderboard"))
    assert "Cy" in text_of(await ben.slash(club.channel, "season show", season=1))


async def test_the_log_still_says_who_was_barred_and_by_whom(club):
    (troll,), mo, other = club.members("Troll"), club.manager(), club.manager("Max")
    await bar(club, troll, mo)

    await forget(club, troll)
    await forget(club, mo)

    assert "**Mo** barred **Troll**" in text_of(await other.slash(club.channel, "server log"))
    settings = answer(await troll.slash(club.channel, "settings"))
    (file,) = answer(await troll.click(settings, label="Export my data")).attachments
    assert {"bars", "manager_acts"} <= json.loads(await file.read()).keys()


async def test_a_no_show_lockout_outlasts_forgetting(club):
    ada, troll = club.members("Ada", "Troll")
    for _ in range(3):
        await club.resign(await club.start("bishop", ada, troll), troll)

    await forget(club, troll)

    assert "without a move" in text_of(await troll.slash(club.channel, "four play"))


async def test_the_wait_between_challenges_outlasts_forgetting(club):
    ada, troll = club.members("Ada", "Troll")
    await ada.click(await club.start("bishop", troll, opponent=ada), label="Decline")

    await forget(club, troll)

    assert "wasn't taken up" in text_of(
        await troll.slash(club.channel, "bishop play", opponent=ada)
    )


async def test_someone_removed_from_a_tournament_cannot_come_back_as_a_stranger(club):
    night = await Night.sign_up(club, 2)
    await night.confirm("remove", player="Ben")
    ben = night.players[1]

    await forget(club, ben)

    assert "You were removed" in text_of(await ben.click(night.card, label="Join"))


async def test_after_thirty_days_nothing_leads_to_them(club):
    (troll, ben), mo = club.members("Troll", "Ben"), club.manager()
    await win(club, troll, ben)
    await club.resign(await club.start("bishop", ben, troll), troll)
    await ben.click(await club.start("bishop", troll, opponent=ben), label="Decline")
    await forget(club, troll)

    await club.restart(down_for=29 * DAY)
    assert "Bar and void" in labels(await mo.slash(club.channel, "server bar", member=troll))
    await club.restart(down_for=DAY)

    assert "Bar and void" not in labels(await mo.slash(club.channel, "server bar", member=troll))
    assert str(troll.id) not in await everything_stored(club)
