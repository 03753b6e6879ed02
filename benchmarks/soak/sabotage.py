"""Bugs put into the bot's process on purpose, to prove that each check can fail."""

import secrets
import sys

from benchmarks.fake_discord.launch import run_bot
from benchmarks.soak import checks


def answer_without_saving():
    from tables.service import TableService

    save = TableService._save

    async def sometimes(self, db, table, *args, **kwargs):
        if not (table.is_open and table.new_events and secrets.randbelow(5) == 0):
            await save(self, db, table, *args, **kwargs)

    _plant(TableService, "_save", sometimes)


def play_twice():
    """A move is played again for the next seat, whenever that is legal."""
    from games.base import Event
    from tables import play

    move = play.move

    def twice(table, now, user_id, prompt, action):
        move(table, now, user_id, prompt, action)
        for seat in table.prompted:
            if action in table.begun.legal(seat):
                play.act(table, now, Event(seat, action))
                return

    _plant(play, "move", twice)


def roll_afresh():
    from games.chance import Dice
    from tables import play

    _plant(play, "Dice", lambda seed, drawn=0: Dice(secrets.token_hex(), drawn))


def stop_computers():
    from tables.computers import Computers

    async def leave_as_it_is(self, table):
        return table

    _plant(Computers, "take_turn", _nothing)
    _plant(Computers, "answer_at_once", leave_as_it_is)


def never_redraw():
    from delivery.tables.boards import BoardPosts

    _plant(BoardPosts, "wanted", _nothing)


def never_redraw_panels():
    from delivery.tables.panels import PanelPosts

    _plant(PanelPosts, "wanted", _nothing)


def answer_panels_in_public():
    from delivery import reply

    async def in_public(interaction, screen):
        return await reply.send_public(interaction, lambda: screen)

    _plant(reply, "update_or_send_private", in_public)


def play_though_busy():
    from delivery.interactions import InteractionRunner

    wait = InteractionRunner._wait_for_a_turn

    async def let_in_anyway(self, interaction):
        return await wait(self, interaction) or (lambda: None)

    _plant(InteractionRunner, "_wait_for_a_turn", let_in_anyway)


def count_downtime():
    from jobs.uptime import Uptime

    _plant(Uptime, "lost", lambda *arguments: 0)


def count_twice():
    from scores import scoring

    counted = scoring.counted
    _plant(scoring, "counted", lambda result, placings: [*counted(result, placings)] * 2)


def seat_twice():
    from community.party.rounds import Rounds

    tables_of = Rounds._tables_of

    async def twice(self, party, game):
        return [*await tables_of(self, party, game), *await tables_of(self, party, game)]

    _plant(Rounds, "_tables_of", twice)


def never_show_a_turn():
    from delivery.party.screens import GuestScreens

    _plant(GuestScreens, "run_for_table", _nothing)


def never_redraw_screens():
    from delivery.party.screens import GuestScreens

    _plant(GuestScreens, "wanted", _nothing)


def mix_up_screens():
    """A job draws each guest the screen of the next, once there are tables. Any sooner, the party
    might never get as far as a turn."""
    from community.party.model import RACE
    from delivery.party.screens import GuestScreens

    wanted = GuestScreens.wanted

    async def of_the_next(self, party, slot, post):
        if all(game.game == RACE for game in party.games):
            return await wanted(self, party, slot, post)
        theirs = await wanted(self, party, slot % len(party.people) + 1, post)
        return theirs and theirs._replace(to_member=self.reader(party, slot))

    _plant(GuestScreens, "wanted", of_the_next)


def overpay_guests():
    from scores import place_points

    _plant(place_points, "MOST_POINTS", 12)


def freeze_the_stage():
    from delivery.party.stage import StagePosts

    wanted = StagePosts.wanted

    async def only_once(self, party, slot, post):
        return None if post and slot == 0 else await wanted(self, party, slot, post)

    _plant(StagePosts, "wanted", only_once)


def ignore_sigterm():
    import signal

    install = signal.signal
    install(signal.SIGTERM, signal.SIG_IGN)
    _plant(signal, "signal", lambda number, handler: install(number, signal.SIG_IGN))


def keep_leases():
    from jobs import scheduler

    _plant(scheduler, "LEASE", 3600)


def _plant(owner, name, bug):
    getattr(owner, name)  # After a renaming, this fails instead of planting nothing.
    setattr(owner, name, bug)


async def _nothing(*arguments):
    pass


SABOTAGE = {
    "lose": (answer_without_saving, checks.NONE_LOST),
    "repeat": (play_twice, checks.NONE_TWICE),
    "reroll": (roll_afresh, checks.ROLLS),
    "stall": (stop_computers, checks.FINISHED),
    "stale": (never_redraw, checks.CURRENT),
    "neglect": (never_redraw_panels, checks.CURRENT),
    "expose": (answer_panels_in_public, checks.PRIVATE),
    "barge": (play_though_busy, checks.BUSY),
    "impatient": (count_downtime, checks.OUTAGE),
    "miscount": (count_twice, checks.SCORES),
    "overbook": (seat_twice, checks.ONE_SEAT),
    "snub": (never_show_a_turn, checks.COVERED),
    "doze": (never_redraw_screens, checks.CURRENT),
    "mix": (mix_up_screens, checks.PRIVATE),
    "overpay": (overpay_guests, checks.PARTY_POINTS),
    "freeze": (freeze_the_stage, checks.CURRENT),
    "linger": (ignore_sigterm, checks.SIGTERM),
    "hoard": (keep_leases, checks.TAKEOVER),
}

if __name__ == "__main__":
    SABOTAGE[sys.argv[1]][0]()
    run_bot()
