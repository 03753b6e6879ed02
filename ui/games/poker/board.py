"""What everybody sees of a poker match: the round, the seats and the last showdown."""

from games.poker import PokerView, Showdown, hand_name, showdown_reason
from games.poker.hands import strength
from games.poker.state import PASS_SIZES
from ui.games.poker.cards import laid_down, spoken
from ui.games.presenter import Scene
from ui.kit.emoji import DONE, WAITING, WINNER, facts
from ui.kit.text import counted, lines, small

_MARKS = {
    "classic": (DONE, WAITING),
    "garden": ("🌻", "🐌"),
    "contrast": ("⭐", "❓"),
}
_DID = {"check": "checked", "bet": "bet {}", "call": "called", "raise": "raised to {}"}
_FOLDED = "🚫"
_MOST_HANDS_SPOKEN = 3
"""With more seats than this, the text view gives only each hand's name."""


def by_decks(view: PokerView) -> bool:
    """Whether decks are worth counting apart from rounds."""
    return view.decks > 1 and view.rounds_per_deck > 1


def round_name(view: PokerView, number: int) -> str:
    """Such as `Deck 2 of 3, round 1 of 5`, for a round counted over the match."""
    decks_done, rounds_done = divmod(number - 1, view.rounds_per_deck)
    if not by_decks(view):
        return f"Round {number} of {view.decks * view.rounds_per_deck}"
    within = f"round {rounds_done + 1} of {view.rounds_per_deck}"
    return f"Deck {decks_done + 1} of {view.decks}, {within}"


def pass_name(view: PokerView) -> str:
    return f"pass {view.passes_done + 1} of {len(PASS_SIZES)}" if view.pass_size else ""


def score(view: PokerView, seat: int) -> str:
    if view.chips is not None:
        chips = view.chips[seat - 1]
        return f"{'−' if chips < 0 else ''}{counted(abs(chips), 'chip')}"
    rounds = counted(view.rounds_taken[seat - 1], "round")
    if not by_decks(view):
        return rounds
    decks = counted(view.decks_taken[seat - 1], "deck")
    if view.phase == "over":
        return f"{decks}, {rounds}"
    return f"{decks}, {counted(view.deck_rounds_taken[seat - 1], 'round')}"


def seats(view: PokerView) -> range:
    return range(1, len(view.rounds_taken) + 1)


def roster(scene: Scene[PokerView]) -> str:
    return lines(*(_seat_line(scene, seat) for seat in seats(scene.view)), small(_tie_break(scene)))


def status(view: PokerView, seat: int) -> str:
    if view.phase not in ("pass", "bet"):
        return ""
    if seat in view.folded:
        return "folded"
    if view.betting:
        last = dict(view.betting.actions).get(seat)
        return _DID[last].format(view.betting.paid[seat - 1]) if last else ""
    return "passed" if seat in view.passed else ""


def showdown(scene: Scene[PokerView], shown: Showdown) -> str:
    """Every hand, the best first, and why it won."""
    told = ["" if scene.bare else f"**{round_name(scene.view, shown.round)}** · showdown"]
    merit = {
        seat: (seat not in shown.folded, strength(hand)) for seat, hand in enumerate(shown.hands, 1)
    }
    for seat in sorted(merit, key=merit.__getitem__, reverse=True):
        hand = shown.hands[seat - 1]
        who = f"{WINNER} {scene.player(seat)}" if seat == shown.winner else scene.name(seat)
        share = shown.shares[seat - 1]
        fate = "folded" if seat in shown.folded else f"won {share}" if share else ""
        told += (facts(f"{laid_down(hand)} {who}", fate), small(hand_name(hand)))
    return lines(*told, _verdict(scene, shown))


def spoken_showdown(scene: Scene[PokerView], shown: Showdown) -> str:
    hands = (
        f"{scene.name(seat)} {'folded' if seat in shown.folded else 'showed'} "
        f"{spoken(hand) if len(shown.hands) <= _MOST_HANDS_SPOKEN else hand_name(hand).lower()}."
        for seat, hand in enumerate(shown.hands, 1)
    )
    winner = f"{scene.name(shown.winner)} took it. " if shown.winner else ""
    return lines("At the last showdown:", *hands, winner + _verdict(scene, shown))


def _verdict(scene: Scene[PokerView], shown: Showdown) -> str:
    view, told = scene.view, showdown_reason(shown)
    if shown.ends_deck and view.chips is None and by_decks(view):
        told += f" {f'{{{shown.deck_winner}}}' if shown.deck_winner else 'Nobody'} took the deck."
    return scene.say(told)


def _tie_break(scene: Scene[PokerView]) -> str:
    """Why a match that ended level at the top has a winner all the same (P7)."""
    view = scene.view
    if view.phase != "over" or view.chips is not None:
        return ""
    merits = list(zip(view.decks_taken, view.rounds_taken, strict=True))
    level = [seat for seat in seats(view) if merits[seat - 1] == max(merits)]
    if len(level) == 1:
        return ""
    best = (f"{scene.name(seat)}, {hand_name(view.best_hands[seat - 1]).lower()}" for seat in level)
    return f"Level, so the best hand of the match decides: {'; '.join(best)}."


def _seat_line(scene: Scene[PokerView], seat: int) -> str:
    view = scene.view
    if view.phase not in ("pass", "bet"):
        return facts(scene.name(seat), score(view, seat))
    done, waiting = _MARKS[scene.theme]
    to_come = view.betting.queue if view.betting else view.to_act
    mark = _FOLDED if seat in view.folded else waiting if seat in to_come else done
    name = scene.player(seat) if seat in view.to_act else scene.name(seat)
    return facts(f"{mark} {name}", score(view, seat), status(view, seat))
