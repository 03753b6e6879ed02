"""What a computer player is handed is all that it can go by."""

import pickle
from dataclasses import replace

import pytest

from games.catalog import GAMES


@pytest.mark.parametrize("game", GAMES)
async def test_a_computer_is_handed_the_same_whatever_the_seed_and_hidden_cards(
    club, game, monkeypatch
):
    (ada,) = club.members("Ada")
    table = await club.table(await club.start(game, ada, computer="easy"))
    handed = []

    async def run(*work):
        handed.append(pickle.dumps(work))

    monkeypatch.setattr(club.bot.services.workers, "run", run)
    await club.bot.services.computers.hint(table, ada.id)

    table.seed, table.drawn = "another seed", 999
    if game == "poker":
        table.match = replace(table.match, state=hidden_cards_changed(table, ada))
    await club.bot.services.computers.hint(table, ada.id)

    assert handed[0] == handed[1]


def hidden_cards_changed(table, member):
    state, own = table.match.state, table.seat_of(member.id) - 1
    hands = [hand if at == own else state.stock[:5] for at, hand in enumerate(state.hands)]
    passing = [cards and hand[:3] for cards, hand in zip(state.passing, hands, strict=True)]
    stock = (*state.stock[5:], *state.hands[1 - own])
    return replace(state, hands=tuple(hands), passing=tuple(passing), stock=stock)
