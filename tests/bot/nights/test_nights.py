"""Games nights. The clock starts on Thursday 1 January 2026."""

import pytest

from community.nights.service import NightService
from storage.database import StorageUnavailable
from tests.bot.party.evening import Evening
from tests.harness import answer, labels, menu, text_of
from tests.harness.venue import concede, events, give_bot, pinged, saying, skip_to, wait_until

pytestmark = pytest.mark.database

WEEKLY = "every friday 20:00 London"


async def plan(club, member, when=WEEKLY):
    return answer(await member.slash(club.channel, "party schedule", when=when))


def parties(club):
    return len(saying(club, "🎉"))


@pytest.mark.long
async def test_those_who_asked_are_pinged_once_and_so_is_the_winner(club, pings):
    ada, ben, cy = club.members("Ada", "Ben", "Cy")
    card = await plan(club, ada)
    for member in (ben, ben, cy):
        reminding = answer(await member.click(card, label="Remind me"))
    await cy.click(reminding, label="Stop reminders")
    await skip_to(club, "2026-01-02 19:44")
    assert pings == []
    await club.wait(minutes=2)
    await club.restart(down_for=60)
    await wait_until(club, "2026-01-02 20:01")
    assert [ids for _, ids in pings] == [{ben.id}]

    evening = Evening(club, [ada, ben], club.channel)
    for member in evening.guests:
        await member.click(evening.stage, label="Join")
    (table,) = await evening.next_game("bishop")
    await concede(club, table, ada)
    await club.wait(5)
    await evening.end()
    await club.wait(minutes=3)
    assert pinged(pings, "won games night") == [{ben.id}]
    assert "<t:1767988800:F>" in text_of(card)  # 9 January, 20:00.
    assert events(club) == []


@pytest.mark.long
async def test_a_night_that_nobody_comes_to_stops_and_says_so(club, pings):
    await plan(club, club.manager(), "every day 20:00 London")
    for day in (1, 2, 3, 4):
        assert bool(saying(club, "stopped")) == (day == 4)
        await skip_to(club, f"2026-01-0{day} 19:59")
        await club.wait(minutes=25)
    assert parties(club) == 3
    # The party's own ending is posted at the same moment, before it or after.
    assert saying(club, "Nobody came 3 times running")[0].id in [m.id for m in club.messages()[-2:]]
    assert len(events(club)) == 3
    assert pings == []


@pytest.mark.long
async def test_a_night_missed_in_an_outage_is_skipped_and_not_held_against_it(club, pings):
    (ada,) = club.members("Ada")
    card = await plan(club, ada, "daily 20:00 London")
    await ada.click(card, label="Remind me")
    await skip_to(club, "2026-01-04 20:30")
    await club.wait(minutes=5)
    assert (parties(club), pings) == (0, [])
    await skip_to(club, "2026-01-05 20:05")
    await club.wait(hours=1)
    assert (parties(club), len(pings)) == (1, 1)
    assert "Remind me" in labels(card)


@pytest.mark.long
async def test_a_tournament_repeats_and_a_lost_commit_does_not_double_it(club, monkeypatch):
    mo, (ada, ben) = club.manager(), club.members("Ada", "Ben")
    await mo.slash(club.channel, "tournament create", game="bishop", name="*Cup*", start=WEEKLY)
    await club.wait(minutes=1)
    (sign_up,) = saying(club, "2 Jan")
    for member in (ada, ben):
        await member.click(sign_up, label="Join")
    await skip_to(club, "2026-01-02 19:59")
    await club.wait(minutes=4)
    assert len(await club.open_tables()) == 1

    await skip_to(club, "2026-01-06 19:59")
    save, lost = NightService._save, []

    async def fail_once(*arguments, **options):
        if not lost:
            lost.append(True)
            raise StorageUnavailable("The database went away.")
        await save(*arguments, **options)

    monkeypatch.setattr(NightService, "_save", fail_once)
    await club.wait(minutes=3)
    assert lost
    assert len(saying(club, "9 Jan")) == 1
    for day in ("09", 16, 23, 30):
        await skip_to(club, f"2026-01-{day} 19:40")
        await club.wait(minutes=23)
    assert saying(club, "Nobody came")
    assert not saying(club, "30 Jan")


async def test_its_event_follows_the_zone_and_goes_when_it_is_called_off(club):
    mo, (ada,) = club.manager(), club.members("Ada")
    assert "Which time zone" in text_of(await plan(club, mo, "every friday 20:00"))
    await mo.slash(club.channel, "server timezone", zone="London")
    card = await plan(club, mo, "every friday 20:00")
    assert "has a games night then" in text_of(await plan(club, mo, "friday 8pm"))
    await mo.slash(club.channel, "server timezone", zone="Berlin")
    await club.wait(minutes=2)
    assert [each.scheduled_start_time[:16] for each in events(club)] == ["2026-01-02T19:00"]

    assert "Only whoever planned" in text_of(await ada.slash(club.channel, "party cancel"))
    await plan(club, ada, "saturday 8pm")
    asked = answer(await mo.slash(club.channel, "party cancel"))
    await mo.select(asked, [menu(asked)["options"][0]["value"]])
    await mo.click(asked, label="Call it off")
    await skip_to(club, "2026-01-02 19:00")
    await skip_to(club, "2026-01-03 19:00")
    await club.wait(minutes=2)
    assert ("Called off" in text_of(card), labels(card), events(club)) == (True, [], [])
    assert parties(club) == 1


async def test_a_night_goes_with_its_channel(club):
    mo, den = club.manager(), club.guild.create_text_channel("den")
    await mo.slash(den, "party schedule", when=WEEKLY)
    await club.wait(minutes=1)
    assert len(events(club)) == 1
    club.env.backend.delete_channel(den.id)
    await club.wait(5)
    assert events(club) == []
    assert "No games night" in text_of(await mo.slash(club.channel, "party cancel"))


async def test_the_organisers_role_decides_who_plans_one(club):
    role = club.guild.create_role("Hosts")
    (ada,), (ben,) = club.members("Ada", roles=[role]), club.members("Ben")
    await club.manager().slash(club.channel, "server organisers", role=role)
    assert "organisers' role" in text_of(await plan(club, ben))
    assert "Remind me" in labels(await plan(club, ada))
    assert len(events(club)) == 1


@pytest.mark.long
async def test_without_create_events_the_night_is_held_all_the_same(club):
    await give_bot(club, create_events=False, manage_events=False)
    await plan(club, club.manager())
    await skip_to(club, "2026-01-02 20:00")
    await club.wait(minutes=25)
    assert (parties(club), events(club)) == (1, [])
    await give_bot(club, create_events=True, manage_events=True)
    assert len(events(club)) == 1


async def test_only_a_managers_night_pings_the_role(club, pings):
    mo, (ada,) = club.manager(), club.members("Ada")
    news = club.guild.create_text_channel("news")
    role = club.guild.create_role("@everyone **", mentionable=True)
    await mo.slash(club.channel, "server announce", channel=news, role=role)
    await plan(club, ada, "in 5m")
    await plan(club, ada, "in 10m")
    assert "which is the most" in text_of(await plan(club, ada, "in 3h"))
    await club.wait(minutes=11)
    assert (pings, club.messages(news)) == ([], [])
    await plan(club, mo, "in 16m")
    await club.wait(minutes=2)
    assert [ids for _, ids in pings] == [{role.id}]
    assert f"<#{club.channel.id}>" in text_of(club.messages(news)[0])


@pytest.mark.long
async def test_a_crowd_is_reminded_in_several_messages_but_not_the_forgotten(club, pings):
    leaver, *crowd = club.members(*(f"Guest {n}" for n in range(91)))
    card = await plan(club, leaver, "in 16m")
    await club.press_together(*((each, card, "1:night-remind:1:1") for each in (leaver, *crowd)))
    await club.bot.services.forgetting.begin(leaver.id)
    await club.wait(minutes=2)
    assert sorted(each for _, ids in pings for each in ids) == sorted(each.id for each in crowd)
    assert all(any(f"<@{each.id}>" in text for text, _ in pings) for each in crowd)
