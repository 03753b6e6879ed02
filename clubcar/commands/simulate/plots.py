"""A run's summary as one picture."""

from collections.abc import Mapping
from typing import BinaryIO

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator, PercentFormatter

from clubcar.commands.simulate.summary import Rate, Summary

BAR = "#4477aa"
DRAWS_BAR = "#bbbbbb"
MOST_BINS = 30


def plot(summary: Summary, title: str, file: BinaryIO, file_format: str) -> None:
    panels = {"Wins by seat": {str(seat): summary.wins(seat) for seat in summary.seats}}
    if summary.rival_levels:
        panels["Wins by level"] = {
            summary.label(level): summary.wins(level) for level in summary.rival_levels
        }
    if len(summary.starters) > 1:
        in_order = enumerate(summary.wins_in_order(), 1)
        panels["Wins by turn order"] = {str(order): wins for order, wins in in_order}
    figure = Figure(figsize=(4 * (len(panels) + 1), 4.2), layout="constrained")
    figure.suptitle(title, wrap=True)
    for column, (heading, rates) in enumerate(panels.items(), 1):
        axes = figure.add_subplot(1, len(panels) + 1, column, title=heading)
        _bars(axes, {**rates, "draw": Rate(summary.draws, summary.games)})
    _lengths(figure.add_subplot(1, len(panels) + 1, len(panels) + 1), summary.lengths)
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(file, format=file_format, dpi=120)


def _bars(axes: Axes, rates: Mapping[str, Rate]) -> None:
    below = [max(0, rate.share - rate.interval[0]) for rate in rates.values()]
    above = [max(0, rate.interval[1] - rate.share) for rate in rates.values()]
    bars = axes.bar(
        list(rates),
        [rate.share for rate in rates.values()],
        yerr=[below, above],
        capsize=4,
        color=[BAR] * (len(rates) - 1) + [DRAWS_BAR],
    )
    axes.bar_label(bars, [f"{rate.share:.0%}" for rate in rates.values()], padding=2)
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set_ylabel("Games, with 95% intervals")
    axes.margins(y=0.1)
    axes.set_ylim(bottom=0)


def _lengths(axes: Axes, lengths: list[int]) -> None:
    # Each bin takes the same number of whole lengths, or the bars would show a false ripple.
    shortest, longest = min(lengths), max(lengths)
    width = (longest - shortest) // MOST_BINS + 1
    edges = [edge - 0.5 for edge in range(shortest, longest + width + 1, width)]
    axes.hist(lengths, bins=edges, color=BAR, rwidth=0.9)
    axes.set(title="Length", xlabel="Decisions by all seats", ylabel="Games")
    for axis in (axes.xaxis, axes.yaxis):
        axis.set_major_locator(MaxNLocator("auto", integer=True, min_n_ticks=1))
