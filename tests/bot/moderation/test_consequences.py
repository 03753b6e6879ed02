"""A void, a bar, forgetting and leaving each reach all that they bear on."""

import pytest

from tests.bot.party.evening import Evening
from tests.bot.tournaments.night import Night
from tests.harness import answer, labels, text_of
from tests.harness.venue import (
    admin,
    bar,
    close_season,
    concede,
    forget,
    pinged,
    saying,
    void,
    wearing,
    win,
)

pytestmark = pytest.mark.database


async def shown(club, member, command, /, **options):
    return text_of(await member.slash(club.channel, command, **options))


async def with_a_champions_role(club):
    mo, role = admin(club), club.guild.create_role("Champion")
    await mo.slash(club.channel, "server champion", role=role)
    return mo, role


@pytest.mark.long
async def test_a_barred_leader_is_on_no_board_and_takes_no_honour(club, pings):
    (mo, role), (troll, ada, ben) = (
        await with_a_champions_role(club),
        club.members("Troll", "Ada", "Ben"),
    )
    for winner in (troll, troll, ada):
        await win(club, winner, ben)

    await bar(club, troll, mo)

    board = await shown(club, ada, "leaderboard")
    assert "Troll" not in board + await shown(club, ada, "season show")
    assert "1st" in await shown(club, ada, "profile")
    assert "1st" not in await shown(club, ada, "profile", member=troll)
    await close_season(club, mo)
    assert (pinged(pings, "Season 1 is over"), wearing(club, role)) == ([{ada.id}], {ada.id})

    await mo.slash(club.channel, "server unbar", member=troll)
    assert "Troll" in await shown(club, ada, "leaderboard", period="all")
    assert "Troll" not in await shown(club, ada, "season show", season=1)


async def test_a_champion_has_no_role_while_barred_and_keeps_what_they_won(club):
    (mo, role), (troll, ben) = await with_a_champions_role(club), club.members("Troll", "Ben")
    await win(club, troll, ben)
    await close_season(club, mo)

    await bar(club, troll, mo)
    assert wearing(club, role) == set()
    assert "Troll" in await shown(club, ben, "season show", season=1)

    await mo.slash(club.channel, "server unbar", member=troll)
    assert wearing(club, role) == {troll.id}


@pytest.mark.long
async def test_a_voided_title_does_not_pass_to_another_barred_member(club):
    mo, (troll, alt, ada, ben) = club.manager(), club.members("Troll", "Alt", "Ada", "Ben")
    for winner in (troll, troll, troll, alt, alt, ada):
        await win(club, winner, ben)
    await close_season(club, mo)
    await bar(club, alt, mo)

    await bar(club, troll, mo, void=True)

    winners = await shown(club, ben, "season show", season=1)
    assert ("Ada" in winners, "Alt" in winners) == (True, False)


async def test_a_champion_who_left_and_came_back_gets_the_role_again(club):
    (mo, role), (ada, ben) = await with_a_champions_role(club), club.members("Ada", "Ben")
    await win(club, ada, ben)
    await close_season(club, mo)

    for sequel in ("wins again", "is given it"):
        club.guild.remove_member(ada)
        club.guild.add_member(ada.user)
        assert wearing(club, role) == set()
        if sequel == "wins again":
            await win(club, ada, ben)
            await close_season(club, mo)
        else:
            await mo.slash(club.channel, "server champion", role=role)
        assert wearing(club, role) == {ada.id}


async def test_a_champion_who_had_left_gets_the_role_within_a_day_of_coming_back(club):
    (mo, role), (ada, ben) = await with_a_champions_role(club), club.members("Ada", "Ben")
    await win(club, ada, ben)
    club.guild.remove_member(ada)
    await close_season(club, mo)

    club.guild.add_member(ada.user)
    await club.wait(days=1)

    assert wearing(club, role) == {ada.id}


async def round_robin(club, *, organiser=None):
    """Ada beats both, and Ben beats Cy. Gives the tables by who won and lost."""
    night = await Night.start(club, 3, format="round-robin", name="Cup", organiser=organiser)
    won = {}
    for _ in range(3):
        await club.wait(minutes=1)
        (table,) = await night.tables()
        winner, loser = night.seated(table)
        won[winner, loser] = await night.win(winner, played=True)
    await club.wait(10)
    assert "Cup" in await night.profile(night.players[0])
    return night, won


@pytest.mark.long
async def test_a_voided_game_gives_no_points_in_its_tournament_and_stays_void(club):
    night, won = await round_robin(club)
    (ada, ben, cy), mo = night.players, club.manager()

    await void(club, won[ada, ben], mo)
    await void(club, won[ada, cy], mo)

    assert "Cup" not in await night.profile(ada)
    assert night.said("**Ben** wins the tournament") == 1
    refused = await night.command("result", player="Ada", outcome="win")
    assert "manager voided" in text_of(refused)


@pytest.mark.long
async def test_bar_and_void_passes_on_a_trophy_of_an_earlier_season_for_good(club):
    night, _ = await round_robin(club)
    (ada, ben, _), mo = night.players, club.manager()
    await close_season(club, mo)

    await bar(club, ada, mo, void=True)
    await mo.slash(club.channel, "server unbar", member=ada)

    assert "Cup" in await night.profile(ben)
    for outcome in ("loss", "win"):
        await night.confirm("result", player="Ada", outcome=outcome)
    assert "Cup" not in await night.profile(ada)


@pytest.mark.long
async def test_a_ruling_gives_a_barred_member_no_trophy(club):
    night, _ = await round_robin(club)
    ada, ben, _ = night.players
    await bar(club, ben)

    for round_number in (1, 2, 3):
        asked = await night.command("result", player="Ada", outcome="loss", round=round_number)
        if labels(asked):
            await night.organiser.click(asked, label=labels(asked)[0])

    assert "Cup" not in await night.profile(ben) + await night.profile(ada)
    assert night.said("**Ben** wins the tournament") == 0


@pytest.mark.long
async def test_a_void_in_a_bracket_knocks_nobody_out_but_a_void_final_has_no_winner(club):
    night = await Night.start(club, 4, format="elimination", name="Cup")
    (ada, ben, *_), mo = night.players, club.manager()
    await club.wait(minutes=1)
    await void(club, await night.win(ada, played=True), mo)
    await night.win(ben, played=True)
    await club.wait(minutes=1)
    assert await night.games() == ["Ada Ben"]

    await void(club, await night.win(ada, played=True), mo)

    assert "Cup" not in await night.profile(ada) + await night.profile(ben)


@pytest.mark.long
async def test_a_void_reaches_a_league_that_is_still_running(club):
    night = await Night.start(club, 4, format="round-robin", pace="relaxed")
    await club.wait(minutes=1)
    ada = night.players[0]
    table = await night.win(ada, played=True)
    await club.wait(minutes=1)
    assert "3" in text_of(await ada.click(night.card, label="Standings"))

    await void(club, table)

    tournament = text_of(await ada.click(night.card, label="Standings"))
    assert "3" not in tournament


async def party_led_by_ada(club):
    """She has beaten Ben, and he has beaten nobody."""
    evening = await Evening.of(club, 2)
    (table,) = await evening.next_game("bishop")
    await concede(club, table, evening.guests[1])
    await club.wait(4)
    return evening, table


@pytest.mark.parametrize("over", [False, True])
@pytest.mark.long
async def test_a_voided_game_gives_no_points_at_a_party(club, over):
    evening, table = await party_led_by_ada(club)
    ada, _ = evening.guests
    if over:
        await evening.end()
        assert "party" in await shown(club, ada, "profile")

    await void(club, table)

    if not over:
        await evening.end()
    assert "party" not in await shown(club, ada, "profile")


@pytest.mark.parametrize("how", [bar, forget])
@pytest.mark.long
async def test_a_party_is_not_won_by_someone_who_was_barred_or_forgotten_during_it(club, how):
    evening, _ = await party_led_by_ada(club)
    ada, ben = evening.guests
    (table,) = await evening.next_game("bishop")
    await concede(club, table, ben)
    await club.wait(4)
    (table,) = await evening.next_game("bishop")
    await concede(club, table, ada)
    await club.wait(4)

    await how(club, ada)
    await evening.end(by=ben)

    assert "party" in await shown(club, ben, "profile")
    assert "party" not in await shown(club, ben, "profile", member=ada)


@pytest.mark.long
async def test_bar_and_void_takes_back_a_party_won_in_an_earlier_season(club):
    (evening, _), mo = await party_led_by_ada(club), club.manager()
    ada, ben = evening.guests
    await evening.end()
    await close_season(club, mo)

    await bar(club, ada, mo, void=True)

    assert "party" not in await shown(club, ben, "profile", member=ada)


@pytest.mark.parametrize("forgotten", [False, True])
async def test_a_bar_calls_off_their_nights_and_says_so_first(club, forgotten):
    (troll,), mo = club.members("Troll"), club.manager()
    card = answer(await troll.slash(club.channel, "party schedule", when="in 2 days"))
    if forgotten:
        await forget(club, troll)
    assert "games nights" in await shown(club, mo, "server bar", member=troll)

    await bar(club, troll, mo)

    assert "Called off" in text_of(card)


async def test_a_barred_member_is_not_called_to_a_games_night(club, pings):
    troll, ada = club.members("Troll", "Ada")
    card = answer(await ada.slash(club.channel, "party schedule", when="in 20 minutes"))
    for member in (troll, ada):
        await member.click(card, label="Remind me")

    await bar(club, troll)
    await club.wait(minutes=6)

    assert pinged(pings, "Starts") == [{ada.id}]


@pytest.mark.long
async def test_a_nights_winner_with_pings_off_is_named(club, pings):
    ada, ben = guests = club.members("Ada", "Ben")
    await ada.slash(club.channel, "settings", pings=False)
    await ada.slash(club.channel, "party schedule", when="in 2 minutes")
    await club.wait(minutes=3)
    evening = Evening(club, guests, club.channel)
    for guest in guests:
        await guest.click(evening.stage, label="Join")
    (table,) = await evening.next_game("bishop")
    await concede(club, table, ben)
    await evening.end()
    await club.wait(minutes=3)

    (news,) = saying(club, "won games night")
    assert "**Ada** won" in text_of(news)
    assert "<@" not in text_of(news)


async def test_a_bar_that_a_crash_cut_short_is_finished(club, monkeypatch):
    troll, ada = club.members("Troll", "Ada")
    table = await club.start("bishop", troll, ada, pace="relaxed")

    async def lost(*_):
        return []

    monkeypatch.setattr(club.bot.services.tables, "open_for", lost)
    await bar(club, troll)
    assert (await club.table(table)).is_open
    await club.restart(down_for=60)

    assert not (await club.table(table)).is_open


async def test_a_voided_game_leaves_the_score_of_its_series(club):
    ada, ben = club.members("Ada", "Ben")
    boards, played = [await club.start("bishop", ada, ben)], []
    for loser in (ben, ada, ben):
        played.append(await concede(club, boards[-1], loser))
        boards.append(answer(await ada.click(boards[-1], label="Rematch")))
        if len(played) < 3:
            await ben.click(boards[-1], label="Accept")
    *_, third, lobby = boards
    assert "Ada leads 2–1" in text_of(lobby)

    await void(club, played[0])
    assert "Level at 1–1" in text_of(third)
    assert "Level at 1–1" in text_of(lobby)
    await void(club, played[2])
    assert "Ben leads 1–0" in text_of(third)
    assert "Ben leads 1–0" in text_of(lobby)


async def test_a_game_thrown_before_a_move_can_be_voided_out_of_its_tournament(club):
    night = await Night.start(club, 2, format="swiss", rounds=1)
    ada, ben = night.players
    await win(club, ada, ben)
    thrown = await night.win(ada)
    await club.wait(5)
    assert "Winner: **Ada**" in night.text

    await void(club, thrown)

    assert "Over, with no winner" in night.text
    assert "3 pts · 1W 0L" in await shown(club, ada, "profile")


async def test_a_bracket_marks_a_voided_game_whose_winner_stays_through(club):
    night = await Night.start(club, 4, format="elimination")
    await void(club, await night.win(night.players[0]))
    assert "**Ada** beat Dee (void)" in night.text


async def test_bar_and_void_names_only_what_there_is_to_take_back(club):
    mo, (ada, ben) = club.manager(), club.members("Ada", "Ben")
    await win(club, ada, ben)
    asked = await shown(club, mo, "server bar", member=ada)
    assert asked.endswith("undone.\n- 1 game of this season, for everyone who played")

    await close_season(club, mo)
    asked = await shown(club, mo, "server bar", member=ada)
    assert asked.endswith("undone.\n- 2 trophies")
    await bar(club, ada, mo, void=True)
    assert saying(club, "Void: the trophies of **Ada**.")
