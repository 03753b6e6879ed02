"""Each variant, played through the bot."""

import re

import pytest

from games.wordsquare.boggle import find_words
from games.wordsquare.everyday import everyday
from tests.games.setups import LEXICON
from tests.harness import answer, buttons, cards_shown, controls, labels, text_of

FOUR_NAMES = ("Ada", "Ben", "Cy", "Di")


def name(member):
    return member.user.global_name


async def in_turn(club, table, members):
    """The member to act, and then the others."""
    first = (await club.to_act(table))[0]
    return [first, *(member for member in members if member is not first)]


async def play(club, table, *actions):
    for action in actions:
        await club.move(table, action)


async def two_at(club, game, **options):
    members = club.members("Ada", "Ben")
    table = await club.start(game, *members, **options)
    return table, *await in_turn(club, table, members)


async def four_at(club, **options):
    """A table of four, with the board's cells named as if the first to act sat top left."""
    table = await club.start("four", *club.members(*FOUR_NAMES), **options)
    (seat,) = (await club.table(table)).prompted

    def turned(action):
        for _ in range(seat - 1):
            action = re.sub(
                r"\b([a-d])([1-4])",
                lambda cell: f"{'dcba'[int(cell[2]) - 1]}{'abcd'.index(cell[1]) + 1}",
                action,
            )
        return action

    return table, turned


async def faces_at(club, table):
    return (await club.table(table)).match.state.faces


@pytest.mark.long
async def test_betting_a_raise_is_called_and_the_best_hand_takes_the_pot(club):
    table, first, second = await two_at(club, "poker", betting=True)
    assert "Pot **2**" in text_of(table)

    await first.click(table, label="Bet 2")
    assert f"{name(first)} bet 2" in text_of(table)
    assert "Call 2" in labels(club.dms(second)[0])
    await second.user.click(club.dms(second)[0], label="Raise to 4")
    await first.user.send_dm("Call")
    assert "Pot **10**" in text_of(table)

    await play(club, table, *[None] * 6, "check", "check")

    assert "won 10" in text_of(table)
    assert {"5 chips", "−5 chips"} == set(re.findall(r"−?\d+ chips", text_of(table)))


async def test_betting_a_fold_gives_away_the_pot_and_most_chips_wins(club):
    table, bold, timid = await two_at(club, "poker", betting=True)

    while "wins!" not in text_of(table):
        (member,) = await club.to_act(table)
        wanted = ("Bet 2",) if member is bold else ("Fold", "Check")
        await member.click(table, label=next(one for one in labels(table) if one in wanted))

    assert "With 5 chips." in text_of(table)
    assert f"{name(timid)}: −5 chips · folded" in text_of(table)
    assert f"**{name(bold)}** wins!" in text_of(club.dms(timid)[-1])


async def test_ten_seats_bet_pass_and_see_every_hand_at_the_showdown(club):
    (ada,) = club.members("A" * 32)
    table = await club.start("poker", ada, computer="easy", seats=10, decks=1, betting=True)

    final = await club.play_out(table)

    assert len(set(cards_shown(final.content))) == 50


async def test_the_text_view_of_ten_long_names_fits_a_message(club):
    members = club.members(*(f"{number}{'_' * 31}" for number in range(10)))
    table = await club.start("poker", *members, betting=True)
    await play(club, table, "bet", *["fold"] * 9)

    words = text_of(await club.from_more(table, members[0], "Text view"))

    assert len(words) > 2000
    assert "You hold " in words
    assert words.count(" folded ") == 9


@pytest.mark.long
async def test_the_full_board_has_64_squares_and_is_played_to_a_win(club):
    (ada,) = club.members("Ada")
    table = await club.start("bishop", ada, computer="medium", board="full")
    assert table.content.count("<:") == 64

    final = await club.play_out(table)

    assert "→ 64, wins!" in text_of(final)


async def test_a_timed_round_passes_for_a_slow_player_and_ends_after_three_minutes(club):
    table, first, _ = await two_at(club, "wordsquare", turns="timed")

    await club.wait(21)
    assert re.search(f"{name(first)} .*passed", text_of(await club.board(table)))
    for turn in range(11):
        assert "round 1," in text_of(await club.board(table))
        await club.move(table, ("swap a1 b1", "swap c4 d4")[turn % 2])
        await club.wait(15)

    board = text_of(await club.board(table))
    assert "Round 1: " in board
    assert "round 2," in board


async def test_no_repeat_runs_past_five_turns_and_refuses_a_board_seen_before(club):
    table, first, _ = await two_at(club, "wordsquare", turns="no-repeat")
    seen = []
    for _ in range(6):
        swap = (await club.table(table)).match.legal(1)[len(seen) * 7]
        seen.append(swap)
        await play(club, table, swap, "pass")
    _, one, other = seen[-1].split()

    refused = await first.slash(club.channel, "wordsquare swap", first=one, second=other)

    assert "round 1, turn 7" in text_of(table)
    assert "would repeat a board" in text_of(refused)


async def test_the_dice_of_a_locked_word_cannot_be_picked(club):
    table, *_ = await two_at(club, "wordsquare", locked=True)
    while "🔒" not in text_of(table):
        await club.move(table)
    (member,) = await club.to_act(table)
    locked = [one["custom_id"][-2:] for one in controls(table) if one.get("disabled")]

    refused = await member.slash(club.channel, "wordsquare swap", first=locked[0], second=locked[1])

    assert len(locked) >= 4
    assert f"{locked[0]} is part of a word, so it is locked" in text_of(refused)


async def test_boggle_words_stay_private_until_both_are_done(club):
    table, first, second = await two_at(club, "wordsquare", boggle=True)
    await play(club, table, "pass", "pass")
    best, own, shared, *_ = find_words(await faces_at(club, table), everyday(LEXICON))
    for member in (first, second):
        await member.click(table, label="Ready")

    form = await first.click(table, label="Send words")
    mine = answer(await first.submit_modal(form, {"text": f"{own.upper()},\n{shared} zzz"}))
    await second.slash(club.channel, "wordsquare words", words=shared)

    assert mine.ephemeral
    assert f"{own}, {shared}" in text_of(mine)
    assert "not a word: zzz" in text_of(mine)
    assert own not in text_of(table) + text_of(await second.click(table, label="My words"))

    await first.click(mine, label="Done")
    await second.click(table, label="Done")

    assert re.search(rf"Boggle, {name(first)} \+\d+: {own}\n", text_of(table))
    assert f"Boggle, {name(second)} +0: none" in text_of(table)
    assert f"Cancelled, as both found: {shared}" in text_of(table)
    assert f"Best that both missed: {best}, " in text_of(table)


async def test_a_boggle_that_runs_out_of_time_scores_what_was_sent(club):
    table, first, second = await two_at(club, "wordsquare", boggle=True, turns="timed", goal=1)
    await play(club, table, "pass", "pass")
    best, *_ = find_words(await faces_at(club, table), LEXICON)
    for member in (first, second):
        await member.click(table, label="Ready")
    await club.move(table, f"words {best}", member=second)

    await club.wait(181)

    final = text_of(await club.board(table))
    assert re.search(rf"Boggle, {name(second)} \+\d+: {best}\n", final)
    assert f"**{name(second)}** wins!" in final


async def test_no_repeat_locked_and_boggle_together_are_played_to_the_goal(club):
    (ada,) = club.members("Ada")
    options = {"turns": "no-repeat", "locked": True, "boggle": True, "goal": 5}
    table = await club.start("wordsquare", ada, computer="easy", **options)

    final = text_of(await club.play_out(table))

    more = text_of(await ada.click(await club.board(table), label="More"))
    assert "No repeated boards · Boggle after each round · Locked words" in more
    assert "Boggle, Computer +" in final
    assert "wins!" in final


async def test_any_corners_wins_with_corners_that_the_plain_game_would_not_take(club):
    table, turned = await four_at(club, any_corners=True)
    (first,) = await club.to_act(table)
    assert "seat_1_any_corners" in text_of(table)

    moves = ["move d1 d2", "move b2 c1", "move b3 a3", "move a3 a2", "move c1 d1"]
    await play(club, table, *map(turned, moves))

    assert f"**{name(first)}** wins!" in text_of(table)


async def test_swaps_exchange_two_pawns_by_pressing_or_typing(club):
    table, _ = await four_at(club, swaps=True)

    await club.move(table, "swap b2 c2")
    assert table.content.count("pawn_moved") == 2
    (second,) = await club.to_act(table)
    await second.slash(club.channel, "four move", pawn="C3", to="3b")

    assert f"{name(second)} swapped b3 and c3." in text_of(
        await club.from_more(table, second, "Log")
    )


async def test_two_moves_offers_a_second_move_that_cannot_undo_the_first(club):
    table, _ = await four_at(club, two_moves=True)
    (first,) = await club.to_act(table)
    assert "End turn" not in labels(table)

    await club.move(table, "move b2 a2")
    assert f"**{name(first)}**, move again, or end turn" in text_of(table)
    undo = await first.slash(club.channel, "four move", pawn="a2", to="b2")
    assert "can't undo the first" in text_of(undo)
    await first.click(table, label="End turn")
    await play(club, table, "move a2 a3", "move a3 b4")

    assert "turn 3" in text_of(table)


@pytest.mark.long
async def test_the_turn_limit_draws_the_game(club):
    table, _ = await four_at(club, turn_limit=20)

    await play(club, table, *["move b2 a2", "move a2 b2"] * 10)

    assert "Nobody won in 20 turns." in text_of(table)
    assert "It's a draw." in text_of(table)
    assert "/four play two_moves:True" in text_of(table)
    assert not [one for one in buttons(table) if ":pick:" in one["custom_id"]]
