"""A bar holds at parties and at the daily puzzle, and the log keeps no more than it says."""

import json

import pytest

from tests.bot.party.evening import Evening
from tests.harness import answer, text_of


async def bar(club, member, manager=None):
    mo = manager or club.manager()
    asked = answer(await mo.slash(club.channel, "server bar", member=member))
    await mo.click(asked, label="Yes, bar them")
    await club.wait(4)


async def test_a_barred_member_is_out_of_the_party_and_stays_out(club):
    evening = await Evening.of(club, 3)
    cy = evening.guests[2]

    await bar(club, cy)

    assert "Cy" not in text_of(evening.stage)
    for refused in (
        await cy.click(evening.stage, label="Join"),
        await cy.click(evening.stage, label="Next game"),
        await cy.slash(club.guild.create_text_channel("other"), "party start"),
        await cy.slash(club.channel, "daily"),
    ):
        assert "barred" in text_of(refused)


async def test_a_barred_member_cannot_take_their_seat_back(club):
    evening = await Evening.of(club, 2)
    ben = evening.guests[1]
    (table,) = await evening.next_game("bishop")
    await evening.leave(ben)

    await bar(club, ben)

    assert not club.screens(ben)
    (refused,) = await club.press_together((ben, evening.stage, f"1:back:{table}"))
    assert "barred" in text_of(refused)


async def test_a_member_barred_at_a_table_resigns_and_is_not_seated_again(club):
    evening = await Evening.of(club, 2)
    await evening.next_game("bishop")

    await bar(club, evening.guests[1])

    assert await club.open_tables() == []
    assert "It takes two" in text_of(evening.stage)


@pytest.mark.long
async def test_a_member_barred_in_a_race_scores_nothing_in_it(club):
    evening = await Evening.of(club, 2)
    ada, ben = evening.guests
    await evening.next_game("race")
    await evening.solve_race(ben)

    await bar(club, ben)

    assert "barred" in text_of(await ben.slash(club.channel, "party race"))
    await ada.click(answer(await ada.slash(club.channel, "party race")), label="Done")
    await club.wait(4)
    assert "Ada" in text_of(evening.stage)
    assert "Ben" not in text_of(evening.stage)


@pytest.mark.database
async def test_a_name_is_kept_only_once_the_manager_says_yes(club):
    (troll,), mo = club.members("Tro:ll"), club.manager()
    await mo.click(answer(await mo.slash(club.channel, "server bar", member=troll)), label="No")

    settings = answer(await troll.slash(club.channel, "settings"))
    (file,) = answer(await troll.click(settings, label="Export my data")).attachments
    assert json.loads(await file.read()) == {}

    await bar(club, troll, mo)
    assert "barred **Tro:ll**" in text_of(await mo.slash(club.channel, "server log"))


async def test_the_log_shows_nothing_over_a_year_old(club):
    mo = club.manager()
    await mo.slash(club.channel, "server timezone", zone="London")
    assert "time zone" in text_of(await mo.slash(club.channel, "server log"))

    await club.restart(down_for=366 * 24 * 3600)

    assert "Nothing yet" in text_of(await mo.slash(club.channel, "server log"))
