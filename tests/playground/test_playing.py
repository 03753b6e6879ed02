"""The real bot, played in Chromium on a phone's screen."""

import re

from playwright.sync_api import expect

from tests.playground.driver import PATIENCE_MS, Tab, playground

expect.set_options(timeout=PATIENCE_MS)


def test_a_newcomer_plays_a_poker_round_from_help_through_the_dm_and_a_restart(browser):
    with playground() as url:
        tab = Tab(browser, url, width=360)
        tab.press("3-2-1 Poker")
        tab.press("Play easy")

        for count in (3, 2, 1):
            tab.select(*range(count), dm=True)
            tab.press("Pass", dm=True)
            if count == 3:
                tab.restart_bot()

        showdown = re.compile(r"Ada.*Computer|Computer.*Ada", re.DOTALL)
        expect(tab.messages(dm=True)).to_have_count(2)
        expect(tab.messages(dm=True).first).to_contain_text(showdown)
        expect(tab.messages(dm=True).last).to_contain_text("Round 2")
        expect(tab.messages().last).to_contain_text("Round 2")
        assert tab.page.evaluate("document.documentElement.scrollWidth") == 360
