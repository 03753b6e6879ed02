"""Poker matches with the cards arranged."""

from games.base import Event
from games.match import Match
from games.poker import DECK, Poker
from tests.games.setups import play

ACES = "AS AH 7D 4C 2S"
KINGS = "KS KH 8D 5C 3S"
QUEENS = "QS QH 9D 6C 2D"
OTHER_ACES = "AD AC 7H 4S 2C"


def deck(*hands):
    """The shuffle that puts these hands on top."""
    top = " ".join(hands).split()
    return f"* deck {' '.join(top + [card for card in DECK if card not in top])}"


def dealt(*hands, seats=None, **options):
    return play(Match.start(Poker(seats or len(hands), options)), deck(*hands))


def hands_of(match):
    return [set(hand.split()) for hand in match.game.position(match.state).split(" / ")]


def scores(match):
    return match.game.scores(match.state)


def pass_round(match):
    """The three passes, in which each seat hands on only the three cards that came in."""
    seats = match.to_act
    first = {seat: match.state.hands[seat - 1][:3] for seat in seats}
    match = _everyone_passes(match, first)
    got = {seat: match.view(seat).received[0].cards for seat in seats}
    match = _everyone_passes(match, {seat: got[seat][:2] for seat in seats})
    return _everyone_passes(match, {seat: got[seat][2:] for seat in seats})


def _everyone_passes(match, cards):
    for seat in cards:
        match = match.apply(Event(seat, f"pass {' '.join(cards[seat])}"))
    return match


def showing(*hands):
    """The hands to deal so that `pass_round` ends with these.

    The last card goes on again instead of back, so among three or more it moves two seats up.
    """
    cards = [hand.split() for hand in hands]
    return [
        " ".join([*own[:2], cards[(index + 2) % len(cards)][2], *own[3:]])
        for index, own in enumerate(cards)
    ]


def checked_round(match):
    while match.state.phase == "bet":
        match = match.apply(Event(match.to_act[0], "check"))
    return match


def play_deck(match, *rounds):
    """Play a deck without betting, each round ending with the hands given for it."""
    match = play(match, deck(*(hand for hands in rounds for hand in showing(*hands))))
    for _ in rounds:
        match = pass_round(match)
    return match
