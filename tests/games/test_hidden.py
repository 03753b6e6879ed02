"""Two games that differ only in what a seat can't see must look the same to that seat."""

from random import Random

import pytest

from games.base import LEVELS, Event
from games.match import Match
from games.poker.cards import DECK
from tests.games.setups import SETUPS, name_of, set_up, wander

POKER = [game for game in SETUPS if game.key == "poker"]
BOGGLE = [game for game in SETUPS if game.options.get("boggle")]


def follow(match, events):
    """The match after these events, and what the table was told of them."""
    told = []
    for event in events:
        before, match = match, match.apply(event)
        told.append(before.narrate(event, match))
    return match, told


def poker_twins(game, seat, rng):
    """A deck played to some point, and again with every card that the seat never saw changed."""
    steps = list(wander(game, name_of(game)))
    cuts = [index for index, (_, _, after) in enumerate(steps) if after.to_act]
    last = rng.choice([cut for cut in cuts if seat is None or seat in steps[cut][2].to_act])
    first = max(index for index in range(last + 1) if steps[index][0].chance_due)
    start, events = steps[first][0], [event for _, event, _ in steps[first : last + 1]]

    rounds_shown = steps[last][2].state.round - start.state.round - 1
    seen = set(events[0].action.split()[1:][: rounds_shown * game.seats * 5])
    for _, _, after in steps[first : last + 1] if seat else ():
        seen.update(game.position(after.state).split(" / ")[seat - 1].split())
    unseen = [card for card in DECK if card not in seen]
    changed = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
    twin_events = [
        Event(actor, " ".join(changed.get(word, word) for word in action.split()))
        for actor, action in events
    ]
    return follow(start, events), follow(start, twin_events)


@pytest.mark.parametrize("game", POKER, ids=name_of)
def test_p4_nobody_sees_or_is_told_another_seats_cards(game):
    rng = Random(name_of(game))
    for seat in (None, rng.randint(1, 2)):
        (match, told), (twin, twin_told) = poker_twins(game, seat, rng)

        assert match.state != twin.state
        assert match.view(seat) == twin.view(seat)
        assert told == twin_told


@pytest.mark.parametrize("seats", [2, 3, 6])
@pytest.mark.parametrize("betting", [False, True])
def test_a_computer_plays_the_same_whatever_the_hidden_cards(seats, betting):
    game = set_up("poker", seats, betting=betting)
    (match, _), (twin, _) = poker_twins(game, 1, Random(seats))

    assert game.timeout_action(match.state, 1) == game.timeout_action(twin.state, 1)
    for level in LEVELS:
        first, second = (game.choose(m.view(1), 1, level, Random(1), 0.002) for m in (match, twin))
        assert first == second
    for skill in (0, 1):
        first, second = (
            game.choose_at_skill(m.view(1), 1, skill, Random(1)) for m in (match, twin)
        )
        assert first == second


@pytest.mark.parametrize("game", BOGGLE, ids=name_of)
def test_w10_boggle_words_are_private_until_the_round_is_scored(game):
    opening = ["* board P E R S L A T G S I N E T E R S", "1 pass", "2 pass"]
    start, _ = follow(Match.start(game), map(Event.parse, opening))

    match, told = follow(start, [Event(1, "words pert slat"), Event(1, "done")])
    twin, twin_told = follow(start, [Event(1, "words zzz"), Event(1, "done")])

    assert match.view(1) != twin.view(1)
    assert (match.view(2), match.view(None), told) == (twin.view(2), twin.view(None), twin_told)
    assert game.scores(match.state) == game.scores(twin.state)
