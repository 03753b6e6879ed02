"""One seat's cards, and its choices.

Nothing here depends on who else has passed, as each change would cost an edit of every DM.
"""

from games.poker import Cards, PokerView, hand_name, pass_action, show_cards
from ui.games.poker.board import pass_name, round_name, score, seats
from ui.games.poker.cards import drawn, spoken, typed
from ui.games.presenter import PRIVATE_PANEL, Scene
from ui.kit.emoji import facts
from ui.kit.screen import Button, Choice, Menu, Row
from ui.kit.text import counted, lines, paragraphs, small


def hand(scene: Scene[PokerView]) -> str:
    view = scene.view
    held = lines(
        "" if scene.bare else facts(f"**{round_name(view, view.round)}**", pass_name(view)),
        f"### {drawn(view.hand, scene.theme)}",
        facts(hand_name(view.hand), f"`{typed(view.hand)}`"),
    )
    prompt = "" if scene.bare else lines(_next_step(scene), _small_print(scene))
    return paragraphs(held, _last_pass(scene), prompt)


def hand_controls(scene: Scene[PokerView]) -> list[Row]:
    view = scene.view
    if view.phase == "over":
        return []
    seen = [] if scene.bare else [Button("Cards seen", scene.make_id("hand", PRIVATE_PANEL))]
    if view.seat not in view.to_act:
        return [seen]
    if view.betting:
        return [bet_buttons(scene), seen]
    picked = _picked(scene)
    just_in = view.received[-1].cards if view.received else ()
    cards = [
        Choice(
            show_cards([card]),
            card,
            facts(spoken([card]).capitalize(), "just in" if card in just_in else ""),
            chosen=card in picked,
        )
        for card in view.hand
    ]
    prompt = f"Pick {counted(view.pass_size, 'card')} to pass"
    confirm = scene.move("Pass", pass_action(picked))._replace(disabled=not picked)
    return [[Menu(scene.make_id("pick", ""), prompt, cards, view.pass_size)], [confirm, *seen]]


def bet_buttons(scene: Scene[PokerView]) -> list[Button]:
    view = scene.view
    return [
        scene.move(bet_label(view, action), action, "secondary" if action == "fold" else "primary")
        for action in (view.betting.choices() if view.betting else ())
    ]


def bet_label(view: PokerView, action: str) -> str:
    if view.betting is None or action in ("check", "fold"):
        return action.capitalize()
    seat = view.to_act[0]
    cost = view.betting.cost(seat, action)
    if action == "raise":
        return f"Raise to {view.betting.paid[seat - 1] + cost}"
    return f"{action.capitalize()} {cost}"


def spoken_hand(scene: Scene[PokerView]) -> str:
    view = scene.view
    came = view.received[-1] if view.received else None
    return lines(
        f"You hold {spoken(view.hand)}: {hand_name(view.hand).lower()}.",
        f"You got {spoken(came.cards)} from {scene.name(came.giver)}." if came else "",
        f"You are passing {spoken(view.passing)}." if view.passing else "",
    )


def _picked(scene: Scene[PokerView]) -> Cards:
    """The cards picked in the menu, if they make a pass from this hand."""
    picked = tuple(card for card in scene.view.hand if card in scene.picked.split())
    return picked if len(picked) == scene.view.pass_size else ()


def _last_pass(scene: Scene[PokerView]) -> str:
    view = scene.view
    if not view.received:
        return ""
    went, came = view.sent[-1], view.received[-1]
    return lines(
        f"To {scene.name(went.taker)}: {drawn(went.cards, scene.theme)}",
        f"From {scene.name(came.giver)}: {drawn(came.cards, scene.theme)}",
    )


def _next_step(scene: Scene[PokerView]) -> str:
    view = scene.view
    if view.seat in view.folded:
        return "You folded, and are back in next round."
    if view.betting and view.seat in view.to_act:
        stake = f"It costs {view.to_call} to stay in" if view.to_call else "Nobody has bet"
        return f"**Your turn to bet.** {stake}, and the pot is {view.pot}."
    if view.pass_to is None:
        return "Waiting for the others to bet."
    taker = scene.name(view.pass_to)
    if view.passing:
        return f"You passed {drawn(view.passing, scene.theme)} to {taker}. Waiting for the rest."
    return f"**Pass {counted(view.pass_size, 'card')} to {taker}.**"


def _small_print(scene: Scene[PokerView]) -> str:
    view = scene.view
    if view.seat is None:
        return ""
    if view.round == 1 and view.pass_size and view.seat in view.to_act:
        return small(f"You can also DM me the cards, like `{typed(view.hand[-view.pass_size :])}`.")
    if view.chips is not None:
        return small(f"You have {score(view, view.seat)}.")
    return small(facts(*(f"{scene.name(seat)}: {score(view, seat)}" for seat in seats(view))))
