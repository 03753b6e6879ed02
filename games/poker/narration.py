"""Poker in words. A seat is written `{1}`, for the reader to replace with a name."""

from collections.abc import Sequence

from games.base import Event
from games.poker.cards import show_cards, sort_cards
from games.poker.hands import hand_name, hand_phrase, sort_hand, strength, why_it_beats
from games.poker.state import PokerState, Showdown, rounds_per_deck, taker


def count_cards(count: int) -> str:
    return ("one card", "two cards", "three cards")[count - 1]


def join_words(words: Sequence[str], joiner: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else words[0]


def showdown_reason(showdown: Showdown) -> str:
    """Why the winner won, down to the deciding kicker, or which seats tied."""
    winning = showdown.hands[showdown.best[0] - 1]
    if showdown.winner is None:
        return _tell_showdown(showdown)
    beaten = [
        hand
        for seat, hand in enumerate(showdown.hands, 1)
        if seat != showdown.winner and seat not in showdown.folded
    ]
    return why_it_beats(winning, max(beaten, key=strength)) if beaten else "Everyone else folded."


def narrate(before: PokerState, event: Event, after: PokerState, reveal: bool) -> str:
    if before.phase == "shuffle":
        deck = before.round // rounds_per_deck(before.seats) + 1
        sentences = [f"Deck {deck} was shuffled and dealt."]
    elif before.phase == "pass":
        sentences = [_tell_pass(before, event, reveal)]
    else:
        sentences = [_tell_bet(before, event)]
    if after.showdown and after.showdown != before.showdown:
        sentences.append(_tell_showdown(after.showdown))
    if reveal and after.round != before.round:
        hands = (
            f"{{{seat}}} was dealt {show_cards(sort_hand(hand))}"
            for seat, hand in enumerate(after.hands, 1)
        )
        return f"{' '.join(sentences)}\n{'; '.join(hands)}."
    return " ".join(sentences)


def diagram(state: PokerState) -> str:
    if not state.round:
        return "No cards have been dealt."
    lines = [f"Round {state.round}" + (f", pot {state.pot}" if state.pot else "")]
    for index, hand in enumerate(state.hands):
        notes = [f"rounds {state.rounds_taken[index]}", f"decks {state.decks_taken[index]}"]
        if any(state.chips):
            notes.append(f"chips {state.chips[index]}")
        if index + 1 in state.folded:
            notes.append("folded")
        if state.passing[index]:
            notes.append(f"passing {' '.join(state.passing[index])}")
        cards = " ".join(sort_hand(hand))
        lines.append(f"{index + 1:>2}  {cards}  {hand_name(hand):<29}  {', '.join(notes)}")
    return "\n".join(lines)


def _tell_pass(before: PokerState, event: Event, reveal: bool) -> str:
    cards = event.action.split()[1:]
    what = show_cards(sort_cards(cards)) if reveal else count_cards(len(cards))
    to = taker(before.still_in, event.actor, before.passes_done)
    return f"{{{event.actor}}} passed {what} to {{{to}}}."


def _tell_bet(before: PokerState, event: Event) -> str:
    assert before.betting is not None
    cost = before.betting.cost(event.actor, event.action)
    did = {
        "check": "checked",
        "fold": "folded",
        "bet": f"bet {cost}",
        "call": f"called {cost}",
        "raise": f"raised to {before.betting.paid[event.actor - 1] + cost}",
    }
    return f"{{{event.actor}}} {did[event.action]}."


def _tell_showdown(showdown: Showdown) -> str:
    who = join_words([f"{{{seat}}}" for seat in showdown.best])
    hand = hand_phrase(showdown.hands[showdown.best[0] - 1])
    pot = sum(showdown.shares)
    if showdown.winner is None:
        outcome = f" and split {pot} chips" if pot else ", so nobody took the round"
        return f"{who} tied with {hand}{outcome}."
    prize = f"the round and {pot} chips" if pot else "the round"
    unopposed = len(showdown.folded) == len(showdown.hands) - 1
    return f"{who} took {prize}." if unopposed else f"{who} took {prize} with {hand}."
