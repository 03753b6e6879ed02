"""What everybody sees of a poker match: the round, the seats and the last showdown."""

from games.base import seat_mark
from games.poker import Cards, PokerView, Showdown, hand_label, showdown_reason
from games.poker.hands import HAND_SIZE, strength
from games.poker.state import PASS_SIZES
from language import _, labelled, later, listed, ngettext, pgettext, plater
from ui.games.poker.cards import drawn, face_down, large, spoken
from ui.games.presenter import Picture, Scene
from ui.kit.emoji import WINNER, facts
from ui.kit.text import lines, small

# Translators: beside a poker player's name, what they last did. {total} is in chips.
_DID = {
    "check": plater("poker", "checked"),
    "bet": plater("poker", "bet {total}"),
    "call": plater("poker", "called"),
    "raise": plater("poker", "raised to {total}"),
    "fold": plater("poker", "folded"),
}
_RAISED = {"bet": later("{name} bet {total}"), "raise": later("{name} raised to {total}")}
_MOST_HANDS_SPOKEN = 3
"""With more seats than this, the text view gives only each hand's name."""


def by_decks(view: PokerView) -> bool:
    """Whether decks are worth counting apart from rounds."""
    return view.decks > 1 and view.rounds_per_deck > 1


def round_name(view: PokerView, number: int) -> str:
    """Such as `deck 2/3, round 1/5`, for a round counted over the match."""
    decks_done, rounds_done = divmod(number - 1, view.rounds_per_deck)
    if not by_decks(view):
        # Translators: follows the game's name in a title.
        return _(
            "round {round} of {rounds}", round=number, rounds=view.decks * view.rounds_per_deck
        )
    # Translators: follows the game's name in a title, such as "deck 2/3, round 1/5".
    return _(
        "deck {deck}, round {round}",
        deck=f"{decks_done + 1}/{view.decks}",
        round=f"{rounds_done + 1}/{view.rounds_per_deck}",
    )


def pass_name(view: PokerView) -> str:
    # Translators: which of a round's three exchanges of cards is under way.
    return _("pass {number} of {passes}", number=view.passes_done + 1, passes=len(PASS_SIZES))


def score(view: PokerView, seat: int) -> str:
    if view.chips is not None:
        return _chips(view.chips[seat - 1])
    in_all = view.phase == "over" or not by_decks(view)
    taken = (view.rounds_taken if in_all else view.deck_rounds_taken)[seat - 1]
    rounds = ngettext("{count} round", "{count} rounds", taken)
    if not by_decks(view):
        return rounds
    return f"{ngettext('{count} deck', '{count} decks', view.decks_taken[seat - 1])}, {rounds}"


def _chips(chips: int) -> str:
    return ("−" if chips < 0 else "") + ngettext("{count} chip", "{count} chips", abs(chips))


def seats(view: PokerView) -> range:
    return range(1, len(view.rounds_taken) + 1)


def short_score(view: PokerView, seat: int) -> str:
    """A bare number where rounds are all that is counted."""
    plain = view.chips is None and not by_decks(view)
    return str(view.rounds_taken[seat - 1]) if plain else score(view, seat)


def scores(scene: Scene[PokerView]) -> str:
    view = scene.view
    return facts(*(labelled(scene.name(seat), short_score(view, seat)) for seat in seats(view)))


def table(scene: Scene[PokerView]) -> Picture:
    """The last showdown stays on the table until the next."""
    view, shown = scene.view, scene.view.showdown
    stage = round_name(view, view.round) if view.round and view.phase != "over" else ""
    if shown is None:
        return Picture(face_down(scene, HAND_SIZE), lines(listed(scene.names), bets(scene)), stage)
    legend = lines(
        small(pgettext("the one before this", "Last round")),
        *_hand_lines(scene, shown),
        bets(scene),
    )
    return Picture(_hands(scene, shown), legend, stage)


def bets(scene: Scene[PokerView]) -> str:
    """The pot, the bet to meet, and who is out."""
    view = scene.view
    if view.chips is None or view.phase not in ("pass", "bet"):
        return ""
    raised = ""
    for seat, action in view.betting.actions if view.betting else ():
        if view.betting and action in _RAISED:
            raised = _RAISED[action](name=scene.name(seat), total=max(view.betting.paid))
    folded = [*map(scene.name, view.folded)]
    return facts(
        _("Pot **{chips}**", chips=view.pot),
        raised,
        ngettext("{names} folded", "{names} folded", len(folded), names=folded) if folded else "",
    )


def status(view: PokerView, seat: int) -> str:
    if view.phase not in ("pass", "bet"):
        return ""
    if seat in view.folded:
        return _DID["fold"]()
    if view.betting:
        last = dict(view.betting.actions).get(seat)
        return _DID[last](total=view.betting.paid[seat - 1]) if last else ""
    # Translators: beside a player's name. They have handed over their cards.
    return pgettext("poker", "passed") if seat in view.passed else ""


def showdown(scene: Scene[PokerView], shown: Showdown) -> Picture:
    """Every hand, the best first, and why it won."""
    legend = lines(*_hand_lines(scene, shown), small(_verdict(scene, shown)))
    return Picture(_hands(scene, shown), legend, "" if scene.bare else _("showdown"))


def small_showdown(scene: Scene[PokerView], shown: Showdown) -> str:
    hands = (
        f"{drawn(scene, shown.hands[seat - 1])} {_who(scene, shown, seat)}"
        for seat in _best_first(shown)
    )
    return lines(*hands, small(_verdict(scene, shown)))


def _best_first(shown: Showdown) -> list[int]:
    merit = {
        seat: (seat not in shown.folded, strength(hand)) for seat, hand in enumerate(shown.hands, 1)
    }
    return sorted(merit, key=merit.__getitem__, reverse=True)


def _hands(scene: Scene[PokerView], shown: Showdown) -> str:
    return lines(*(large(scene, shown.hands[seat - 1]) for seat in _best_first(shown)))


def _who(scene: Scene[PokerView], shown: Showdown, seat: int) -> str:
    if seat != shown.winner:
        return scene.name(seat)
    # At the end the cup is the match's, which the last round's winner may have lost.
    return f"{'' if scene.view.phase == 'over' else f'{WINNER} '}{scene.player(seat)}"


def _hand_lines(scene: Scene[PokerView], shown: Showdown) -> list[str]:
    """In the order of the grid's rows."""
    return [
        facts(
            ": ".join(filter(None, (_who(scene, shown, seat), _score_after(scene, shown, seat)))),
            _DID["fold"]() if seat in shown.folded else hand_label(shown.hands[seat - 1]),
            # Translators: beside a player's name, a number of chips.
            _("won {chips}", chips=shown.shares[seat - 1]) if shown.shares[seat - 1] else "",
        )
        for seat in _best_first(shown)
    ]


def _score_after(scene: Scene[PokerView], shown: Showdown, seat: int) -> str:
    """The view's own chips are short of what the next round has put in the pot."""
    view = scene.view
    if scene.bare:
        return ""
    if view.chips is None or not view.pot:
        return short_score(view, seat)
    return _chips(shown.chips[seat - 1]) if shown.chips else ""


def spoken_showdown(scene: Scene[PokerView], shown: Showdown) -> str:
    def told(seat: int, hand: Cards) -> str:
        cards = spoken(hand) if len(shown.hands) <= _MOST_HANDS_SPOKEN else hand_label(hand)
        if seat in shown.folded:
            return _("{name} folded {cards}.", name=scene.name(seat), cards=cards)
        return _("{name} showed {cards}.", name=scene.name(seat), cards=cards)

    hands = (told(seat, hand) for seat, hand in enumerate(shown.hands, 1))
    result = f"{_taker(scene, shown)} {_verdict(scene, shown)}".strip()
    return lines(_("At the last showdown:"), *hands, result)


def _taker(scene: Scene[PokerView], shown: Showdown) -> str:
    if shown.winner is None:
        return ""
    name, pot = scene.name(shown.winner), sum(shown.shares)
    if not pot:
        # Translators: "it" is the round.
        return _("{name} took it.", name=name)
    return ngettext(
        "{name} took it and won {count} chip.",
        "{name} took it and won {count} chips.",
        pot,
        name=name,
    )


def _verdict(scene: Scene[PokerView], shown: Showdown) -> str:
    view, told = scene.view, [showdown_reason(shown)]
    if shown.ends_deck and view.chips is None and by_decks(view):
        told.append(
            _("{player} took the deck.", player=seat_mark(shown.deck_winner))
            if shown.deck_winner
            else _("Nobody took the deck.")
        )
    return scene.say(" ".join(told))


def tie_break(scene: Scene[PokerView]) -> str:
    """Why a match that ended level at the top has a winner all the same (P7)."""
    view = scene.view
    if view.phase != "over" or view.chips is not None:
        return ""
    merits = list(zip(view.decks_taken, view.rounds_taken, strict=True))
    level = [seat for seat in seats(view) if merits[seat - 1] == max(merits)]
    if len(level) == 1:
        return ""
    best = (f"{scene.name(seat)}, {hand_label(view.best_hands[seat - 1])}" for seat in level)
    return _("Level, so the best hand of the match decides: {hands}.", hands="; ".join(best))
