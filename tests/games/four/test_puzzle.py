from functools import cache

import msgspec
import pytest

from games.errors import IllegalAction
from games.four import FourState
from games.four.puzzle import Puzzle, attempt, generate, winning_line
from games.four.rules import Rules

RULES = Rules()
PUZZLES = [generate(f"2027-03-0{day}") for day in (1, 2, 4)]


def outcomes(board, seat):
    state = FourState(board, seat)
    return {action: RULES.act(state, action) for action in RULES.legal(state)}


@cache
def can_win(board, seat):
    return any(after.winner for after in outcomes(board, seat).values())


def allowed_replies(board, seat):
    """What the briefing lets a seat without a win do, worked out from the rules alone."""
    boards = [after.board for after in outcomes(board, seat).values()]
    return [after for after in boards if can_win(after, seat)] or boards


@cache
def solver_wins(board, seat):
    if seat == 1 or can_win(board, seat):
        return seat == 1 and can_win(board, 1)
    return all(solver_wins(after, seat % 4 + 1) for after in allowed_replies(board, seat))


def finishing_moves(puzzle, first):
    so_far = attempt(puzzle, [first])
    seconds = [] if so_far.over else RULES.legal(so_far.view.state)
    return [second for second in seconds if attempt(puzzle, [first, second]).solved]


def test_a_seed_gives_one_puzzle_and_another_seed_another():
    assert generate("2027-03-01") == PUZZLES[0]
    assert len({puzzle.board for puzzle in PUZZLES}) == len(PUZZLES)
    assert msgspec.json.decode(msgspec.json.encode(PUZZLES[0]), type=Puzzle) == PUZZLES[0]


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.board)
def test_brute_force_finds_the_solution_and_no_other(puzzle):
    firsts = outcomes(puzzle.board, 1)

    assert not can_win(puzzle.board, 1)
    assert [move for move in firsts if solver_wins(firsts[move].board, 2)] == [puzzle.solution]


@pytest.mark.parametrize("puzzle", PUZZLES, ids=lambda puzzle: puzzle.board)
def test_the_defence_keeps_to_the_briefing_and_refutes_every_other_move(puzzle):
    for first, state in outcomes(puzzle.board, 1).items():
        for seat, reply in attempt(puzzle, [first]).events[1:]:
            after = RULES.act(state, reply)
            if can_win(state.board, seat):
                assert after.winner == seat
            else:
                assert after.board in allowed_replies(state.board, seat)
            state = after
        assert (not state.winner and can_win(state.board, 1)) == (first == puzzle.solution)


def test_a_try_ends_with_the_second_move():
    puzzle = PUZZLES[0]
    halfway = attempt(puzzle, [puzzle.solution])
    wins = finishing_moves(puzzle, puzzle.solution)
    miss = next(move for move in RULES.legal(halfway.view.state) if move not in wins)

    assert [event.actor for event in halfway.events] == [1, 2, 3, 4]
    assert not halfway.over
    for second, solved in ((wins[0], True), (miss, False)):
        finished = attempt(puzzle, [puzzle.solution, second])
        assert (finished.over, finished.solved) == (True, solved)
        with pytest.raises(IllegalAction, match="over"):
            attempt(puzzle, [puzzle.solution, second, miss])


def test_answers_end_on_either_corner():
    assert {winning_line(puzzle)[-1].action[-2:] for puzzle in PUZZLES} == {"a4", "d4"}
