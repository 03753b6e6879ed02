"""How much of a game of Bishop the dice decided, so that a few games can tell two players apart."""

from statistics import fmean

from games.bishop.computer.search import evaluate
from games.bishop.rules import roll_die
from games.bishop.track import FACES
from games.lexicon import WordList

EFFORT = 0.0004


def luck_of(seat, record):
    """What each turn's roll added to the seat's chance of winning, beyond the average roll.

    Its expected value is 0 however good the judge is, so taking it off the points favours nobody.
    """
    luck = 0.0
    for before, event, _ in record.steps(WordList("")):
        if before.state.phase == "roll":
            chances = {
                roll: max(evaluate(roll_die(before.state, roll), EFFORT).values())
                for roll in (f"roll {face}" for face in FACES)
            }
            gain = chances[event.action] - fmean(chances.values())
            luck += gain if before.state.seat == seat else -gain
    return luck
