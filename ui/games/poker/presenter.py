"""3-2-1 Poker: a public table, and a private hand for each seat."""

import re
from collections.abc import Sequence

from games.errors import IllegalAction
from games.poker import DECK, Poker, PokerView, hand_name, pass_action, read_cards, show_cards
from games.poker.state import BET
from ui.games.cells import tidy
from ui.games.poker import board, hand
from ui.games.poker.cards import by_suit, laid_down, spoken
from ui.games.poker.guide import GUIDE
from ui.games.presenter import HandPresenter, Scene
from ui.kit.emoji import facts
from ui.kit.screen import Button, Row
from ui.kit.text import counted, lines, listed, paragraphs, small

_BETTING = re.compile(r"(?:i )?(check|bet|call|raise|fold)(?: to| by)? ?(\d{0,9})(?: chips?)?")


class PokerPresenter(HandPresenter[PokerView]):
    rules = Poker
    guide = GUIDE
    emoji = "🃏"
    colour = 0x2E7D4F
    pitch = "Pass three cards, then two, then one. The best poker hand left takes the round."
    how_to_type = (
        "See your cards with `/poker hand`. Pass with `/poker pass`, or DM me the cards, like "
        "as kd 10h. With betting, use `/poker bet`."
    )

    def board(self, scene: Scene[PokerView]) -> str:
        view = scene.view
        if not view.round:
            return "The cards have not been dealt yet."
        shown = board.showdown(scene, view.showdown) if view.showdown else ""
        if scene.bare and shown:
            return shown
        stage = _stage(view)
        heading = (
            facts(f"**{board.round_name(view, view.round)}**", stage) if stage else "**Score**"
        )
        return paragraphs(shown, lines(heading, board.roster(scene)))

    def task(self, scene: Scene[PokerView]) -> str:
        view = scene.view
        if view.betting:
            choices = [hand.bet_label(view, action).lower() for action in view.betting.choices()]
            return f"{listed(choices, 'or')}."
        return f"pass {counted(view.pass_size, 'card')} from your hand."

    def aim(self, scene: Scene[PokerView]) -> str:
        view = scene.view
        if view.chips is not None:
            return "To win, end with the most chips. The best hand still in takes each pot."
        if not board.by_decks(view):
            return "To win, take the most rounds. The best hand after three passes takes each."
        return "To win, take the most decks. The best hand takes a round, most rounds the deck."

    def controls(self, scene: Scene[PokerView]) -> list[Row]:
        bets = hand.bet_buttons(scene)
        mine = [Button("My hand", scene.make_id("hand", ""), "secondary" if bets else "primary")]
        return [bets, mine] if bets else [mine]

    def describe(self, scene: Scene[PokerView]) -> str:
        view = scene.view
        if not view.round:
            return self.board(scene)
        stage = _stage(view)
        standings = (
            ", ".join(
                filter(None, (scene.name(seat), board.score(view, seat), board.status(view, seat)))
            )
            + "."
            for seat in board.seats(view)
        )
        return paragraphs(
            lines(f"{board.round_name(view, view.round)}: {stage}." if stage else "", *standings),
            hand.spoken_hand(scene) if view.hand and stage else "",
            board.spoken_showdown(scene, view.showdown) if view.showdown else "",
        )

    def private_panel(self, scene: Scene[PokerView]) -> str:
        seen = scene.view.seen
        return lines(
            f"**Seen in this deck: {len(seen)} of {len(DECK)}**",
            by_suit(seen),
            small("Your own cards count. A card from an earlier round is not dealt again."),
        )

    def parse_move(self, view: PokerView, text: str) -> str:
        found = _BETTING.fullmatch(tidy(text))
        if not found:
            return pass_action(read_cards(text))
        action, amount = found.groups()
        label = hand.bet_label(view, action)
        if amount and action in view.legal and amount not in (str(BET), *label.split()):
            raise IllegalAction(f"The stakes are fixed. You can {label.lower()}: say {action}.")
        return action

    def label(self, view: PokerView, action: str) -> str:
        verb, *cards = action.split()
        return f"Pass {show_cards(cards)}" if verb == "pass" else hand.bet_label(view, action)

    def as_typed(self, value: str) -> str:
        return value.replace("T", "10")

    def hidden_position(self, scene: Scene[PokerView], views: Sequence[PokerView]) -> str:
        hands = [(scene.name(seat), views[seat - 1].hand) for seat in scene.view.still_in]
        return lines(
            *(
                f"{name}: {spoken(held)}."
                if scene.viewer.text_view
                else lines(facts(name, hand_name(held)), laid_down(held))
                for name, held in hands
            ),
        )

    def hand_topic(self, view: PokerView) -> str:
        return str(view.round)

    def hand(self, scene: Scene[PokerView]) -> str:
        return hand.hand(scene) if _stage(scene.view) else self.board(scene)

    def hand_controls(self, scene: Scene[PokerView]) -> list[Row]:
        return [row for row in hand.hand_controls(scene) if row]

    def last_hand(self, scene: Scene[PokerView]) -> str:
        shown = scene.view.showdown
        return board.showdown(scene, shown) if shown else "This round is over."


def _stage(view: PokerView) -> str:
    """How far the round has got, or "" if none is being played."""
    if view.phase not in ("pass", "bet"):
        return ""
    stage = "betting" if view.betting else board.pass_name(view)
    return stage if view.chips is None else f"{stage}, pot {view.pot}"
