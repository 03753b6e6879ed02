"""Take the README's pictures in the playground. Needs Chromium and a colour emoji font.

Usage: python -m scripts.take_pictures
"""

from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.playground.driver import Tab, chromium, playground

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
PHONE = {"width": 360, "height": 860, "scale": 1.5}
GAP = 18


def poker(tab):
    tab.slash("poker play", computer="easy")
    tab.select(2, 3, 4, dm=True)
    tab.press("Pass", dm=True)
    tab.select(3, 4, dm=True)


def bishop(tab):
    tab.slash("bishop play", computer="easy")
    for _ in range(7):
        press_nth(tab, 0)


def word_square(tab):
    tab.slash("wordsquare play", computer="medium", goal=10)
    for place in (0, 5, 2, 11):
        press_nth(tab, place)


def four(tab):
    tab.slash("four play", computer="easy")


def press_nth(tab, place):
    tab.messages().last.locator(".row .button:not(:disabled)").nth(place).click()
    tab.wait()


def on_a_phone(browser, play):
    with playground() as url:
        tab = Tab(browser, url, **PHONE)
        play(tab)
        return Image.open(BytesIO(tab.screenshot()))


def main():
    with chromium() as browser:
        shots = [on_a_phone(browser, play) for play in (poker, bishop, word_square, four)]
    width, height = shots[0].size
    strip = Image.new("RGBA", (len(shots) * (width + GAP) - GAP, height))
    for place, shot in enumerate(shots):
        strip.paste(shot, (place * (width + GAP), 0))
    PICTURES.mkdir(exist_ok=True)
    strip.save(PICTURES / "games.png", optimize=True)


if __name__ == "__main__":
    main()
