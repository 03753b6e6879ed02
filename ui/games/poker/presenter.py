"""3-2-1 Poker: a public table, and a private hand for each seat."""

import re
from collections.abc import Sequence
from typing import Any

from games.base import AnyGame
from games.errors import IllegalAction
from games.poker import DECK, Poker, PokerView, hand_label, pass_action, read_cards, show_cards
from games.poker.state import BET, rounds_per_deck
from games.reason import Reason
from language import (
    Words,
    _,
    capitalised,
    labelled,
    later,
    ngettext,
    pgettext,
    plater,
    spellings,
    typed_words,
)
from ui.games.poker import advice, board, hand
from ui.games.poker.cards import by_suit, drawn, large, spoken, with_cards
from ui.games.poker.guide import GUIDE
from ui.games.poker.moment import best_hand
from ui.games.presenter import HandPresenter, Moment, Picture, Scene
from ui.kit.emoji import facts
from ui.kit.screen import Button, Row
from ui.kit.text import lines, paragraphs, small
from ui.tiles import poker as tiles

# Translators: what a poker player might type for this, with commas between.
_BET_WORDS = {
    "check": plater("typed", "check"),
    "bet": plater("typed", "bet"),
    "call": plater("typed", "call"),
    "raise": plater("typed", "raise"),
    "fold": plater("typed", "fold"),
}
_BETTING = re.compile(r"(?:i )?(\D+?)( to| by)?(?: (\d{1,9}))?(?: chips?)?")


class PokerPresenter(HandPresenter[PokerView]):
    rules = Poker
    guide = GUIDE
    emoji = "🃏"
    colour = 0x2E7D4F
    pitch = later("Pass three cards, then two, then one. The best poker hand left wins.")
    emblem = tuple((tiles.BACK, plain) for plain in ("🃏", "3️⃣", "2️⃣", "1️⃣"))
    how_to_type = later(
        "See your cards with `/poker hand`. Pass with `/poker pass`, or DM me the cards, like "
        "as kd 10h. With betting, use `/poker bet`."
    )

    def board(self, scene: Scene[PokerView]) -> Picture:
        shown = scene.view.showdown
        return board.showdown(scene, shown) if scene.bare and shown else board.table(scene)

    def task(self, scene: Scene[PokerView], players: int = 1) -> str:
        view = scene.view
        if view.betting is None:
            # Translators: a command that follows one name, or several.
            return (
                ngettext("pass 1 card", "pass 1 card", players)
                if view.pass_size == 1
                else ngettext(
                    "pass {cards} cards", "pass {cards} cards", players, cards=view.pass_size
                )
            )
        if not view.to_call:
            # Translators: a command that follows a name. The numbers are chips.
            return _("check or bet {cost}", cost=BET)
        if not view.raises_left:
            # Translators: a command that follows a name. The numbers are chips.
            return _("fold or call {cost}", cost=view.to_call)
        _cost, total = hand.stake(view, "raise")
        # Translators: a command that follows a name. The numbers are chips.
        return _("fold, call {cost} or raise to {total}", cost=view.to_call, total=total)

    def aim(self, scene: Scene[PokerView]) -> str:
        view = scene.view
        if view.chips is not None:
            return _("Best hand after three passes. Most chips wins.")
        if board.by_decks(view):
            return _("Best hand after three passes. Most decks wins.")
        return _("Best hand after three passes. Most rounds wins.")

    def goal(self, game: AnyGame) -> str:
        if game.options["betting"]:
            won = _("The best poker hand takes the pot, and the most chips wins.")
        elif game.options["decks"] > 1 and rounds_per_deck(game.seats) > 1:
            won = _("The best poker hand takes a round, most rounds a deck, and most decks wins.")
        else:
            won = _("The best poker hand left takes the round, and the most rounds wins.")
        return f"{_('Pass three cards, then two, then one.')} {won}"

    def ending(self, scene: Scene[PokerView]) -> str:
        view = scene.view
        places = list(zip(view.decks_taken, view.rounds_taken, strict=True))
        merits: Sequence[Any] = view.chips or places
        best = board.score(view, merits.index(max(merits)) + 1)
        # Translators: follows "Ada wins!". {score} is such as "3 rounds" or "12 chips".
        return board.tie_break(scene) or _("With {score}.", score=best)

    def moment(self, scene: Scene[PokerView]) -> Moment | None:
        return best_hand(scene)

    def controls(self, scene: Scene[PokerView]) -> list[Row]:
        bets = hand.bet_buttons(scene)
        mine = [Button(_("My hand"), scene.make_id("hand", ""), "secondary" if bets else "primary")]
        return [bets, mine] if bets else [mine]

    def describe(self, scene: Scene[PokerView]) -> str:
        view = scene.view
        if not view.round:
            return _("The cards have not been dealt yet.")
        stage = _stage(view)
        standings = (
            ", ".join(
                filter(None, (scene.name(seat), board.score(view, seat), board.status(view, seat)))
            )
            + "."
            for seat in board.seats(view)
        )
        round_name = capitalised(board.round_name(view, view.round)) if stage else ""
        return paragraphs(
            lines(stage and labelled(round_name, f"{stage}."), *standings),
            hand.spoken_hand(scene) if view.hand and stage else "",
            board.spoken_showdown(scene, view.showdown) if view.showdown else "",
        )

    def private_panel(self, scene: Scene[PokerView]) -> Picture:
        seen = scene.view.seen
        told = lines(
            _("**Seen in this deck: {seen} of {cards}**", seen=len(seen), cards=len(DECK)),
            "" if scene.tiled else by_suit(scene, seen),
            small(_("Your own cards count. A card from an earlier round is not dealt again.")),
        )
        return Picture(by_suit(scene, seen) if scene.tiled else "", told)

    def illustrate(self, scene: Scene[PokerView], text: str) -> str:
        return with_cards(scene, text)

    def parse_move(self, view: PokerView, text: str) -> str:
        found = _BETTING.fullmatch(" ".join(typed_words(text)))
        if not found or not (action := spellings(_BET_WORDS).get(found[1])):
            return pass_action(read_cards(text))
        how, amount = found[2], found[3]
        cost, total = hand.stake(view, action)
        # A raise may be named by its step or by its total, unless the words say which.
        raises = {" to": [total], " by": [BET]}.get(how, [total, BET])
        if (
            amount
            and action in view.legal
            and int(amount) not in (raises if action == "raise" else [cost])
        ):
            raise IllegalAction(
                "The stakes are fixed: {choice}. Leave out the amount.",
                choice=Words(hand.bet_label, view, action),
            )
        return action

    def label(self, view: PokerView, action: str) -> str:
        verb, *cards = action.split()
        if verb != "pass":
            return hand.bet_label(view, action)
        return _("Pass {cards}", cards=show_cards(cards))

    def show_move(self, scene: Scene[PokerView], action: str) -> Picture:
        view, (verb, *cards) = scene.view, action.split()
        if verb != "pass":
            return Picture(large(scene, view.hand), f"{hand.bet_label(view, action)}.")
        kept = [card for card in view.hand if card not in cards]
        grid = f"{large(scene, kept)} ➡️ {drawn(scene, cards)}"
        return Picture(grid, _("Pass {cards}.", cards=drawn(scene, cards)))

    def word_reason(self, scene: Scene[PokerView], reason: Reason) -> str:
        return advice.why(scene, reason)

    def as_typed(self, value: str) -> str:
        return value.replace("T", "10")

    def revealed(self, scene: Scene[PokerView], views: Sequence[PokerView]) -> Picture | None:
        view = scene.view
        if not _stage(view):
            return None
        hands = [(seat, views[seat - 1].hand) for seat in view.still_in]
        if scene.viewer.text_view:
            said = (labelled(scene.name(seat), f"{spoken(held)}.") for seat, held in hands)
            return Picture("", lines(*said))
        legend = (
            facts(labelled(scene.name(seat), board.short_score(view, seat)), hand_label(held))
            for seat, held in hands
        )
        grid = lines(*(large(scene, held) for _seat, held in hands))
        return Picture(grid, lines(*legend, board.bets(scene)), board.round_name(view, view.round))

    def hand_topic(self, view: PokerView) -> str:
        return str(view.round)

    def after_tap(self, view: PokerView, picked: str, tapped: str) -> str:
        held = hand.picked_cards(view, picked)
        if tapped in held:
            return " ".join(card for card in held if card != tapped)
        return " ".join(hand.picked_cards(view, f"{picked} {tapped}"))

    def hand(self, scene: Scene[PokerView]) -> Picture:
        if scene.viewer.text_view:
            return Picture("", self.describe(scene))
        return hand.hand(scene) if _stage(scene.view) else self.board(scene)

    def hand_task(self, scene: Scene[PokerView]) -> str:
        return hand.task(scene) if _stage(scene.view) else ""

    def hand_controls(self, scene: Scene[PokerView]) -> list[Row]:
        return [row for row in hand.hand_controls(scene) if row]

    def last_hand(self, scene: Scene[PokerView]) -> Picture:
        shown = scene.view.showdown
        if shown is None:
            return Picture("", _("This round is over."))
        if scene.viewer.text_view:
            return Picture("", board.spoken_showdown(scene, shown))
        return board.showdown(scene, shown)

    def recap(self, scene: Scene[PokerView]) -> str:
        view = scene.view
        if view.showdown is None or view.passes_done or scene.viewer.text_view:
            return ""
        return board.small_showdown(scene, view.showdown)


def _stage(view: PokerView) -> str:
    """How far the round has got, or "" if none is being played."""
    if view.phase not in ("pass", "bet"):
        return ""
    stage = pgettext("poker", "betting") if view.betting else board.pass_name(view)
    return stage if view.chips is None else f"{stage}, {_('pot {chips}', chips=view.pot)}"
