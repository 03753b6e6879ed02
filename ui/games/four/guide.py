"""The rule pages and the lesson of A Game for Four."""

from games.four import Four, FourState, FourView
from games.four.rules import EMPTY, HOMES
from games.match import Match
from ui.games.guide import LEARNER, RULING, Guide, Step

_GAME = Four(4)


def _position(rows: str) -> Match:
    return Match(_GAME, FourState(rows.replace(" ", ""), LEARNER))


def _diagonal_matches(view: FourView) -> bool:
    return view.board[HOMES[0]] == view.board[HOMES[2]] != EMPTY


def _next_seat_is_stopped(view: FourView) -> bool:
    rules, state = view.rules, view.state
    return not any(rules.play(state, move).winner for move in rules.moves(state))


GUIDE = Guide(
    names=("You", "Left", "Ally", "Right"),
    picture=_position("W..B ..B. .WB. .BWW"),
    caption="Move the white pawn from b3 to a4, and your three corners are all white.",
    basics=(
        "**You have** a home corner. Nobody owns a pawn or a colour.",
        "**Your turn:** move any pawn one step, straight or diagonally, to an empty cell.",
        "**Your corners** are your own, the opposite one and the one on your right. So the player "
        "across is your ally, you need the one on your right, and the one on your left needs you.",
        "**To win,** make all three white, or all three black, with your own move.",
    ),
    details=(
        "A random player starts, and play goes clockwise.",
        f"{RULING} There is no passing.",
        f"{RULING} If someone else completes your corners, you have not won. "
        "They must be broken, and then made again by you.",
        f"{RULING} The three who don't win share second place.",
    ),
    variants={
        "any_corners": "you need your own corner and any two others. "
        "Adding the fourth to three that already match does not win.",
        "swaps": "a move may instead swap a white pawn with a black one. "
        f"{RULING} They must be neighbours in a row or column.",
        "two_moves": "a turn may have a second move, the author's cure for draws. "
        f"{RULING} It is optional and can't undo the first. Either move can win. "
        "It can't be played with `swaps`, as the first player would win at once.",
        "turn_limit": f"{RULING} the game is drawn after 60 turns in all, or any number "
        "from 20 to 400.",
    },
    lesson=(
        Step(
            idea="Nobody owns the pawns: on your turn, move any of them one step. You win by "
            "making your three corners one colour. They are a1, a4 and d4, the blue buttons.",
            match=_position("W..B ..B. .WB. .BWW"),
            goal="Win the game. Press a pawn, then where it goes.",
            solved=lambda view: view.winner == LEARNER,
            praise="Three black corners would have won just the same.",
            hint="Two of your corners are white, and a4 is empty. Diagonal steps count.",
        ),
        Step(
            idea="The player across is your ally: you both need a1 and d4, so neither of you "
            "wants to break them up.",
            match=_position("B... .BW. W.BW .WB."),
            goal="Make a1 and d4 the same colour.",
            solved=_diagonal_matches,
            praise="Your ally needs those corners too, so watch who gets a third one first.",
            hint="There is a black pawn on a1, and another one step from d4.",
        ),
        Step(
            idea="Left moves after you, and needs a1, d1 and a4. Look at the next player's "
            "corners before every move.",
            match=_position("B... W.B. .WBW B..W"),
            goal="Stop Left from winning.",
            solved=_next_seat_is_stopped,
            praise="Left has no winning move now.",
            hint="Left can still make a third black corner. Move the pawn that would get there.",
        ),
        Step(
            idea="Only your own move wins. So you can spoil other players' corners by "
            "completing them yourself.",
            match=_position("W.W. B..W .BB. W..B"),
            goal="Left is about to win again. Complete Left's corners first.",
            solved=lambda view: bool(view.matched(LEARNER + 1)),
            praise="Left has not won, and now has to break those corners and make them again.",
            hint="Left needs a white pawn on d1. Put one there yourself.",
        ),
    ),
)
