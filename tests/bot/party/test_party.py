"""An evening with friends."""

import re
from collections import Counter

import pytest

from tests.bot.party.evening import Evening
from tests.harness import answer, button_id, buttons, labels, text_of


def score(evening):
    return {name: int(n) for name, n in re.findall(r"(\w+) \*\*(\d+)\*\*", text_of(evening.card))}


@pytest.mark.long
async def test_an_evening_of_seven_with_a_latecomer_a_leaver_an_absentee_and_a_restart(club):
    evening = await Evening.of(club, 6)
    ada, ben, cy, dee, eli, fay = evening.guests
    (poker,) = await evening.next_game()
    assert all(guest.mention in evening.call.content for guest in evening.guests)
    assert str((await club.board(poker)).id) in evening.call.content

    for guest in (ada, ben, cy, dee, eli):  # Fay never looks.
        await club.move(poker, member=guest, level="easy")
    await club.wait(45)
    assert "A computer plays for Fay" in text_of(await club.board(poker))
    (gus,) = club.members("Gus")
    await gus.click(evening.card, label="Join")
    await club.restart(down_for=600)
    await club.play_out(poker, level="easy")
    after_poker = score(evening)
    assert (max(after_poker.values()), after_poker["Fay"], after_poker["Gus"]) == (10, 0, 0)

    await eli.click(evening.card, label="Leave")
    fours = await evening.next_game("four", by=gus)
    seated = [user for table in fours for user in (await club.table(table)).members]
    assert sorted(seated) == sorted(each.id for each in (ada, ben, cy, dee, gus))
    for table in fours:
        await club.play_out(table)
    assert score(evening)["Eli"] == after_poker["Eli"]

    await fay.click(evening.card, label="Join")
    await evening.next_game("race")
    for guest in (ada, ben, cy, dee, fay):
        await guest.click(
            answer(await guest.click(evening.call, label="Start the race")), label="Done"
        )
    before = score(evening)
    await evening.solve_race(gus)
    assert score(evening)["Gus"] == before["Gus"] + 10

    final = score(evening)
    await evening.end(by=cy)
    winner = next(m for m in club.everyone if final[m.user.global_name] == max(final.values()))
    assert winner.user.global_name in re.search("🏆.*the night", text_of(evening.card))[0]
    assert "Gus ran 1 perfect race" in text_of(evening.card)
    assert "1 party won" in text_of(await winner.slash(club.channel, "profile"))


async def test_someone_away_holds_the_others_up_once_and_comes_back_with_a_press(club):
    evening = await Evening.of(club, 2)
    (table,) = await evening.next_game("bishop")
    (away,) = await club.to_act(table)
    (other,) = (guest for guest in evening.guests if guest is not away)

    await club.wait(42)
    for _ in range(3):
        assert await club.to_act(table) == [other]
        await club.move(table)
    await away.click(await club.board(table), label="I'm back")
    await club.move(table)

    assert await club.to_act(table) == [away]


async def test_what_a_computer_wins_for_someone_away_is_not_theirs(club):
    evening = await Evening.of(club, 2)
    ada, ben = evening.guests
    (table,) = await evening.next_game("wordsquare")
    await ben.click(evening.card, label="Leave")

    while (await club.table(table)).is_open:
        await club.move(table, "pass")

    assert score(evening) == {"Ada": 10, "Ben": 0}
    assert "🥇 Ada" in text_of(evening.card)
    assert "2nd Ben" in text_of(evening.card)
    assert "Won against" not in text_of(await ben.slash(club.channel, "history"))
    assert labels(await club.board(table))[0] == "Next game"
    assert "takes two" in text_of(await ada.click(await club.board(table), label="Next game"))


async def test_those_who_finish_early_are_seated_again_and_nobody_gets_a_bye(club):
    evening = await Evening.of(club, 5)
    tables = [await club.table(each) for each in await evening.next_game("bishop")]
    assert sorted(len(table.members) for table in tables) == [1, 2, 2]
    duel = next(table for table in tables if len(table.members) == 2)
    loser = next(guest for guest in evening.guests if guest.id == duel.members[0])
    await club.resign(duel.id, loser)

    await loser.click(await club.board(duel.id), label="Next game")

    (new,) = {*await club.open_tables()} - {table.id for table in tables}
    assert sorted((await club.table(new)).members) == sorted(duel.members)


@pytest.mark.long
async def test_pairs_avoid_meeting_again(club):
    evening = await Evening.of(club, 6)
    met = Counter()
    for _ in range(3):
        for table_id in await evening.next_game("bishop"):
            met[frozenset((await club.table(table_id)).members)] += 1
            await club.resign(table_id, (await club.to_act(table_id))[0])

    assert list(met.values()) == [1] * 9


async def test_two_presses_of_next_game_seat_everyone_once(club):
    evening = await Evening.of(club, 4)
    card, next_game = evening.card, button_id(evening.card, "Next game")

    await club.press_together(*((guest, card, next_game) for guest in evening.guests[:2]))

    assert len(await club.open_tables()) == 1


@pytest.mark.long
async def test_the_largest_party_fits_discord_and_takes_no_more(club):
    evening = await Evening.of(club, 32)
    (late,) = club.members("Late")
    assert "full, at 32" in text_of(await late.click(evening.card, label="Join"))

    tables = await evening.next_game("bishop")

    assert len(tables) == 16
    assert all(guest.mention in evening.call.content for guest in evening.guests)
    assert "Go to table" in str(
        answer(await evening.guests[9].click(evening.call, label="My game")).components
    )
    assert text_of(evening.card).count("discord.com/channels") == 16


async def test_the_race_is_private_until_it_ends_and_drops_whoever_never_opens_it(club):
    evening = await Evening.of(club, 3)
    ada, ben, _ = evening.guests
    await evening.next_game("race")
    first = (await club.bot.services.parties.load(1)).games[-1].race.puzzle.solution[0]

    mine = answer(await ben.click(evening.call, label="Start the race"))
    for part in (f":pick:{first.split()[1]}", f":move:{first}"):
        ids = (each["custom_id"] for each in buttons(mine))
        await ben.click(mine, custom_id=next(each for each in ids if each.endswith(part)))
    await ben.click(mine, label="Done")
    await evening.solve_race(ada)
    assert mine.ephemeral
    assert score(evening) == {}
    await club.wait(42)

    assert score(evening) == {"Ada": 10, "Ben": 0}
    (result,) = [m for m in club.messages() if "See a board" in str(m.components)]
    assert "Ben" in text_of(await ada.select(result, ["2"]))


async def test_a_race_keeps_its_time_through_downtime_and_reads_in_words(club):
    evening = await Evening.of(club, 2)
    ada, ben = evening.guests
    await ada.slash(club.channel, "settings", text_view=True)
    await evening.next_game("race")
    assert "Row 1: " in text_of(await ada.slash(club.channel, "party race"))
    await ben.slash(club.channel, "party race")

    await club.restart(down_for=3600)
    await evening.solve_race(ada)
    await club.wait(120)

    assert score(evening) == {"Ada": 10, "Ben": 0}
    assert "aren't in a race" in text_of(await ben.slash(club.channel, "party race", swap="a1 b1"))


async def test_a_party_in_a_thread_ends_after_twenty_idle_minutes(club):
    evening = await Evening.of(club, 2, await club.thread())

    await club.wait(minutes=19)
    assert "Join" in labels(evening.card)
    await club.wait(minutes=2)

    assert labels(evening.card) == ["New party"]


@pytest.mark.parametrize("label", ["Next game", "Leave", "End party"])
async def test_only_its_guests_move_it_along(club, label):
    evening = await Evening.of(club, 2)

    refused = await club.members("Zed")[0].click(evening.card, label=label)

    assert "Press Join" in text_of(refused)


async def test_starting_again_joins_the_channels_party_and_brings_its_card_down(club):
    evening = await Evening.of(club, 1)

    await club.members("Ben")[0].slash(club.channel, "party start")

    assert "Ben" in text_of(evening.card)
    assert club.messages()[-1].id == evening.card.id


@pytest.mark.long
async def test_a_forgotten_guest_leaves_no_trace(club):
    evening = await Evening.of(club, 3)
    ada = evening.guests[0]
    (table,) = await evening.next_game()
    settings = answer(await ada.slash(club.channel, "settings"))

    await ada.click(settings, label="Forget me")
    await ada.click(settings, label="Yes, forget me")
    await club.play_out(table, level="easy")

    assert "Ada" not in text_of(evening.card)
    assert max(score(evening).values()) == 10
