"""Word Square's events in words."""

from collections.abc import Iterable

from games.base import CHANCE, TIME_UP, Event
from games.cells import NAMES, cell_named
from games.wordsquare.dice import spell
from games.wordsquare.rules import Rules
from games.wordsquare.state import SEATS, ScoredRound, SeatScore, WordSquareState, red_seat

_MOST_NAMED = 12


def narrate(
    rules: Rules, before: WordSquareState, event: Event, after: WordSquareState, reveal: bool
) -> str:
    if event.actor == CHANCE and event.action != TIME_UP:
        red = red_seat(after.round)
        return f"Round {after.round}: {{{red}}} reads across and {{{3 - red}}} reads down."
    told = _deed(rules, before, event, after, reveal)
    if before.phase == "swap" and after.phase == "boggle":
        return f"{told} Now Boggle, on this board."
    if after.last and after.last != before.last:
        return f"{told}\n{_scoring(after.last)}"
    return told


def _deed(
    rules: Rules, before: WordSquareState, event: Event, after: WordSquareState, reveal: bool
) -> str:
    who = f"{{{event.actor}}}"
    match event.action.split():
        case ["swap", *names]:
            dice = " and ".join(
                f"{spell(before.faces[cell]).title()} on {NAMES[cell]}"
                for cell in sorted(map(cell_named, names))
            )
            old, new = _standing(rules, before), _standing(rules, after)
            changes = [
                f"{verb} {_listed(word for _, _, word in sorted(words))}"
                for verb, words in (("making", new - old), ("breaking", old - new))
                if words
            ]
            return f"{', '.join((f'{who} swapped {dice}', *changes))}."
        case ["words", *sent]:
            return f"{who} sent {_entries(sent)}." if reveal else ""
        case ["pass"]:
            return f"{who} passed."
        case ["done"]:
            return f"{who} is done."
    return "Time is up."


def _standing(rules: Rules, state: WordSquareState) -> set[tuple[bool, int, str]]:
    scores = rules.line_scores(state.faces, state.round)
    return {(score.across, line, word) for score in scores for line, word in score.words}


def _entries(sent: list[str]) -> str:
    # Anything but letters could be taken for markup, or for a seat's `{1}`.
    named = [word for word in sent if word.isascii() and word.isalpha()][:_MOST_NAMED]
    rest = len(sent) - len(named)
    if not named:
        return "nothing that reads as a word"
    return f"{', '.join(named).upper()} and {rest} more" if rest else _listed(named)


def _scoring(scored: ScoredRound) -> str:
    if not any(score.points for score in scored.seats):
        return f"Nobody scored in round {scored.number}."
    first, second = (f"{{{seat}}} scored {_earned(scored.seats[seat - 1])}" for seat in SEATS)
    return f"In round {scored.number}, {first} and {second}."


def _earned(score: SeatScore) -> str:
    sources = [word.upper() for _, word in score.words]
    if score.boggle and score.boggle.points:
        sources.append(f"{score.boggle.points} from Boggle")
    return f"{score.points} ({', '.join(sources)})" if sources else "0"


def _listed(words: Iterable[str]) -> str:
    *others, last = (word.upper() for word in words)
    return f"{', '.join(others)} and {last}" if others else last
