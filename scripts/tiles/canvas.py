"""A tile being drawn. Measures are in the finished tile's pixels, from its top left."""

import re
from functools import cache
from pathlib import Path

import matplotlib
from PIL import Image, ImageDraw, ImageFont

Point = tuple[float, float]
Box = tuple[float, float, float, float]

SIZE = 128
WHOLE: Box = (0, 0, SIZE, SIZE)
INK = "#1b1c22"
WHITE = "#ffffff"

FONT = Path(matplotlib.get_data_path(), "fonts", "ttf", "DejaVuSans-Bold.ttf")
# Pillow does not smooth the edges of shapes, so they are drawn larger and scaled down.
SCALE = 4
CURVE_STEPS = 16
PALETTE_COLOURS = 64


class Canvas:
    def __init__(self) -> None:
        self.image = Image.new("RGBA", (SIZE * SCALE, SIZE * SCALE))
        self.pen = ImageDraw.Draw(self.image)

    def box(self, box: Box, colour: str, radius: float = 0) -> None:
        self.pen.rounded_rectangle(_pixels(box), radius * SCALE, colour)

    def frame(self, box: Box, colour: str, width: float, radius: float = 0) -> None:
        self.pen.rounded_rectangle(_pixels(box), radius * SCALE, None, colour, int(width * SCALE))

    def dot(self, centre: Point, radius: float, colour: str) -> None:
        self.pen.circle((centre[0] * SCALE, centre[1] * SCALE), radius * SCALE, colour)

    def fill(self, points: list[Point], colour: str) -> None:
        self.pen.polygon([(x * SCALE, y * SCALE) for x, y in points], colour)

    def stroke(self, points: list[Point], colour: str, width: float) -> None:
        """A line with round ends and joins."""
        self.pen.line([(x * SCALE, y * SCALE) for x, y in points], colour, int(width * SCALE))
        for point in points:
            self.dot(point, width / 2, colour)

    def text(self, text: str, centre: Point, height: float, colour: str, widest: float) -> None:
        """Text whose capitals are `height` tall, squeezed if it is wider than `widest`."""
        font = _font(height)
        left, top, right, bottom = map(int, font.getbbox(text, anchor="ls"))
        mask = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor="ls")
        mask = mask.resize((min(mask.width, int(widest * SCALE)), mask.height))
        x, baseline = centre[0] * SCALE, (centre[1] + height / 2) * SCALE
        self.image.paste(colour, (round(x - mask.width / 2), round(baseline + top)), mask)

    def finish(self) -> Image.Image:
        return self.image.reduce(SCALE).quantize(PALETTE_COLOURS, Image.Quantize.FASTOCTREE)


def trace(path: str, centre: Point = (64, 64), size: float = 100) -> list[Point]:
    """The points of an SVG path (`M`, `L`, `C`, `Z`) in a 100-unit square, put at `centre`."""
    points: list[complex] = []
    for command, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", path):
        given = [complex(*map(float, pair.split(","))) for pair in numbers.split()]
        if command == "C":
            points += _curve(points[-1], *given)
        else:
            points += given or points[:1]
    placed = ((point - (50 + 50j)) * size / 100 + complex(*centre) for point in points)
    return [(point.real, point.imag) for point in placed]


def inset(margin: float) -> Box:
    return (margin, margin, SIZE - margin, SIZE - margin)


def _curve(a: complex, b: complex, c: complex, d: complex) -> list[complex]:
    steps = (step / CURVE_STEPS for step in range(1, CURVE_STEPS + 1))
    return [(1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d for t in steps]


def _pixels(box: Box) -> Box:
    left, top, right, bottom = (round(edge * SCALE) for edge in box)
    return (left, top, right - 1, bottom - 1)


@cache
def _font(capital_height: float) -> ImageFont.FreeTypeFont:
    capital_at_1000 = -ImageFont.truetype(FONT, 1000).getbbox("H", anchor="ls")[1]
    return ImageFont.truetype(FONT, 1000 * capital_height * SCALE / capital_at_1000)
