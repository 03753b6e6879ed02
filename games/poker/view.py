"""What one seat, or a spectator, may know of a poker match."""

from dataclasses import dataclass
from itertools import combinations

from games.poker.cards import Cards, sort_cards
from games.poker.hands import sort_hand
from games.poker.rules import Rules
from games.poker.state import (
    PASS_SIZES,
    Betting,
    Handover,
    Phase,
    PokerState,
    Showdown,
    rounds_per_deck,
    taker,
)


@dataclass(frozen=True, slots=True)
class PokerView:
    """Tuples that are "by seat" hold seat 1 at index 0. Counts are 0 before the first deal.

    Between decks and at the end, the fields about "this round" describe the round just shown.
    """

    seat: int | None
    """Whose view it is. None for a spectator, whose private fields are all empty."""
    phase: Phase
    to_act: tuple[int, ...]
    deck: int
    decks: int
    rounds_per_deck: int
    round: int
    """The round counted over the whole match, so it names a hand for good."""
    passes_done: int
    """How many of this round's three passes are complete."""
    passed: tuple[int, ...]
    """The seats that have confirmed the present pass."""
    still_in: tuple[int, ...]
    folded: tuple[int, ...]

    rounds_taken: tuple[int, ...]
    """By seat, over the match."""
    deck_rounds_taken: tuple[int, ...]
    decks_taken: tuple[int, ...]
    best_hands: tuple[Cards, ...]
    """By seat, the best hand shown so far, which is the last tie-break (P7)."""
    showdown: Showdown | None
    """The latest one, kept until the next."""

    chips: tuple[int, ...] | None
    """By seat, or None in a match without betting."""
    pot: int
    betting: Betting | None
    """The betting round, while the phase is `bet`."""

    hand: Cards
    """Laid out for display. It includes `passing` until all have passed."""
    passing: Cards
    """My confirmed pass, while others are still choosing."""
    sent: tuple[Handover, ...]
    """My completed passes in this round, in order."""
    received: tuple[Handover, ...]
    """What came in to me in this round, in order. The last is what just came in."""
    shown: Cards
    """The cards of this deck's showdowns, which everyone has seen."""

    @property
    def pass_size(self) -> int:
        """How many cards the present pass takes, or 0 outside the `pass` phase."""
        return PASS_SIZES[self.passes_done] if self.phase == "pass" else 0

    @property
    def pass_to(self) -> int | None:
        """Who gets my present pass, or None if I am not part of one."""
        if self.phase != "pass" or self.seat is None or self.seat in self.folded:
            return None
        return taker(self.still_in, self.seat, self.passes_done)

    @property
    def to_call(self) -> int:
        """What a call costs the seat whose turn it is to bet."""
        return self.betting.to_call(self.to_act[0]) if self.betting else 0

    @property
    def raises_left(self) -> int:
        return self.betting.raises_left if self.betting else 0

    @property
    def seen(self) -> Cards:
        """Every card that I have seen in this deck, my hand included, from high to low."""
        given = (card for handover in self.sent for card in handover.cards)
        return sort_cards({*self.shown, *self.hand, *given})

    @property
    def legal(self) -> list[str]:
        """My actions, if I may act."""
        if self.seat not in self.to_act:
            return []
        return self.betting.choices() if self.betting else passes(self.hand, self.pass_size)


def pass_action(cards: Cards) -> str:
    """The one spelling of this pass that `legal` lists."""
    return f"pass {' '.join(sort_cards(cards))}"


def passes(hand: Cards, size: int) -> list[str]:
    return [pass_action(cards) for cards in combinations(sort_cards(hand), size)]


def to_act(state: PokerState) -> tuple[int, ...]:
    if state.phase == "pass":
        return tuple(seat for seat in state.still_in if not state.passing[seat - 1])
    return state.betting.queue[:1] if state.betting else ()


def view_of(rules: Rules, state: PokerState, seat: int | None) -> PokerView:
    per_deck = rounds_per_deck(rules.seats)
    deck = (state.round - 1) // per_deck + 1
    return PokerView(
        seat=seat,
        phase=state.phase,
        to_act=to_act(state),
        deck=deck,
        decks=rules.decks,
        rounds_per_deck=per_deck,
        round=state.round,
        passes_done=state.passes_done,
        passed=tuple(other for other, cards in enumerate(state.passing, 1) if cards),
        still_in=state.still_in,
        folded=state.folded,
        rounds_taken=state.rounds_taken,
        deck_rounds_taken=state.deck_rounds_taken,
        decks_taken=state.decks_taken,
        best_hands=state.best_hands,
        showdown=state.showdown,
        chips=state.chips if rules.betting else None,
        pot=state.pot,
        betting=state.betting,
        hand=sort_hand(state.hands[seat - 1]) if seat and state.round else (),
        passing=state.passing[seat - 1] if seat else (),
        sent=tuple(handover for handover in state.handovers if handover.giver == seat),
        received=tuple(handover for handover in state.handovers if handover.taker == seat),
        shown=state.shown,
    )
