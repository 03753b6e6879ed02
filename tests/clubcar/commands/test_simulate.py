import json
import re

import pytest

from clubcar.commands.simulate.summary import Rate, Summary
from clubcar.commands.simulate.trials import Experiment, Trial
from games.record import Record, Result

QUICK = ("--effort", "0.001", "--jobs", "1")


def share(out, name, column):
    """The percentage in a row of the report: column 0 for wins and 1 for points."""
    (row,) = (line for line in out.splitlines() if line.startswith(name))
    return float(re.findall(r"([\d.]+)%", row)[column])


@pytest.mark.parametrize(
    ("count", "total", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1))],
)
def test_intervals_are_wilsons(count, total, interval):
    assert Rate(count, total).interval == pytest.approx(interval, abs=1e-4)


def test_wins_follow_a_level_round_the_table_and_a_draw_shares_the_point():
    summary = Summary(("hard", "easy"))
    events = ("* roll 1", "2 pass", "1 pass", "* time")
    for levels, places in (
        (("hard", "easy"), (1, 2)),
        (("easy", "hard"), (2, 1)),
        (("hard", "easy"), (1, 1)),
        (("easy", "hard"), (1, 2)),
    ):
        summary.add(Trial(levels, Record("bishop", 2, events, result=Result(places))))

    assert [summary.wins(who).count for who in (1, 2, "hard", "easy")] == [2, 1, 2, 1]
    assert (summary.points("hard").share, summary.draws) == (2.5 / 4, 1)
    assert [wins.count for wins in summary.wins_in_order()] == [1, 2]
    assert (summary.lengths, summary.chance_events) == ([2] * 4, [1] * 4)


def test_each_level_sits_in_each_seat_in_turn():
    experiment = Experiment("four", ("medium", "easy", "easy", "easy"), effort=0.001)

    assert [trial.levels.index("medium") for trial in experiment.run(5)] == [0, 1, 2, 3, 0]


@pytest.mark.long
def test_the_seed_decides_the_games_and_the_number_of_jobs_does_not(clubcar, folder):
    def records(*flags):
        clubcar("simulate", "four", "-n", "4", "-l", "easy", *QUICK, "--records", "out", *flags)
        return (folder / "out").read_text()

    assert records() == records("--jobs", "2") != records("--seed", "2")


@pytest.mark.long
def test_options_reach_records_that_replay_and_a_plot_is_drawn(clubcar, folder):
    outcome = clubcar(
        *("simulate", "Poker", "-n", "3", "--seats", "6", "-l", "Medium, easy", *QUICK),
        *("-o", "betting", "-o", "decks=3", "--records", "games.jsonl", "--plot", "plot.svg"),
    )
    replayed = clubcar("replay", "games.jsonl", "--json").out.splitlines()

    points = share(outcome.out, "Medium", 1) + 5 * share(outcome.out, "Each easy", 1)
    assert outcome.out.startswith("3-2-1 Poker (decks=3, betting=true): medium, easy, easy")
    assert points == pytest.approx(100, abs=0.3)
    assert [json.loads(line)["over"] for line in replayed] == [True] * 3
    assert "Wins by level" in (folder / "plot.svg").read_text("utf-8")


def test_ctrl_c_reports_the_games_so_far(clubcar, monkeypatch):
    play = Experiment.trial

    def interrupted(experiment, number):
        if number == 2:
            raise KeyboardInterrupt
        return play(experiment, number)

    monkeypatch.setattr(Experiment, "trial", interrupted)
    outcome = clubcar("simulate", "four", "-l", "easy", *QUICK)

    assert outcome.status == 130
    assert "Games: 2," in outcome.out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "poker"),
        ("four -o swaps,two-moves", "wins at once"),
        ("four -o limit=30", "turn_limit"),
        ("four -o turn_limit=5", "20 to 400"),
        ("four --seats 3", "takes 4 seats"),
        ("poker --seats 2 -l easy,easy,hard", "3 levels for 2 seats"),
        ("poker -l expert", "easy, medium, hard"),
        ("poker -n 0", "whole number"),
        ("poker --effort nan", "at most 1"),
        ("poker --plot plot.doc", ".png"),
        ("poker --records missing/games.jsonl", "Can't write"),
    ],
)
def test_a_bad_request_is_refused_before_any_game(clubcar, arguments, cause):
    outcome = clubcar("simulate", *arguments.split())

    assert outcome.status != 0
    assert cause in outcome.err
    assert outcome.out == ""
