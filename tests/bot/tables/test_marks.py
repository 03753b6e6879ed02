"""A computer answers at once, so a board marks the member's move as well as the answer."""

import re

import pytest

from games.cells import NAMES


@pytest.fixture
def tiles():
    return True


async def test_both_swaps_are_marked_but_for_dice_in_a_word(club):
    (ada,) = club.members("Ada")
    table = await club.start("wordsquare", ada, computer="easy")
    stored = await club.table(table)
    own = stored.match.legal(stored.seat_of(ada.id))
    swap = next(each for each in own if each.startswith("swap"))

    await club.move(table, swap)

    dice = re.findall(r"<:(\w+):", (await club.board(table)).content)
    answer = str((await club.table(table)).story[-1].arguments[0])
    for cell in (*swap.split()[1:], *answer.split()[1:]):
        assert not dice[NAMES.index(cell)].startswith("letter_"), cell


async def test_bishop_tells_both_moves(club):
    (ada,) = club.members("Ada")
    table = await club.start("bishop", ada, computer="easy")

    for _ in range(2):
        await club.move(table)

    legend = (await club.board(table)).embeds[0].description
    assert re.search(r"-# Ada: .*\n-# Computer: ", legend)
