"""A member's ratings as a picture. Drawing takes long and needs matplotlib, so a worker does it."""

from collections.abc import Mapping, Sequence
from io import BytesIO
from itertools import cycle

_BACKGROUND = "#232428"
_INK = "#f2f3f5"
_GRID = "#43454c"
# Okabe and Ito's colours, each with a dash of its own, so that no line is told by colour alone.
_STROKES = (("#56b4e9", "-"), ("#e69f00", "--"), ("#2bc79b", "-."), ("#f0e442", ":"))


def draw(trails: Mapping[str, Sequence[int]]) -> bytes:
    """A PNG with a line for each title. Its text can still be read on a phone."""
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

    figure = Figure(figsize=(3.2, 2.2), dpi=200, facecolor=_BACKGROUND, layout="constrained")
    axes = figure.subplots()
    for (title, ratings), (colour, dash) in zip(trails.items(), cycle(_STROKES)):
        games = range(1 - len(ratings), 1)
        axes.plot(games, ratings, dash, color=colour, label=title, marker="o", markevery=[-1])
    axes.set_facecolor(_BACKGROUND)
    axes.set_xlabel("Rated games ago", color=_INK, fontsize=9)
    axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
    axes.xaxis.set_major_formatter(lambda games, _: f"{-games:.0f}" if games else "now")
    axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
    axes.yaxis.set_major_formatter("{x:,.0f}")
    axes.tick_params(colors=_INK, labelsize=9, length=0)
    axes.grid(axis="y", color=_GRID)
    axes.spines[:].set_visible(False)
    figure.legend(
        loc="outside upper center",
        ncols=2,
        handlelength=3,
        frameon=False,
        labelcolor=_INK,
        fontsize=8,
    )
    picture = BytesIO()
    figure.savefig(picture, format="png")
    return picture.getvalue()
