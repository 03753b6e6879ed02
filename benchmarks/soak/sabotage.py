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

    TableService._save = sometimes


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

    play.move = twice


def roll_afresh():
    from games.chance import Dice
    from tables import play

    play.Dice = lambda seed, drawn=0: Dice(secrets.token_hex(), drawn)


def stop_computers():
    from tables.computers import Computers

    Computers.take_turn = _nothing


def never_redraw():
    from delivery.posts.boards import BoardPosts

    BoardPosts.wanted = _nothing


def count_downtime():
    from jobs.uptime import Uptime

    Uptime.lost = lambda *arguments: 0


def count_twice():
    from league import scoring

    counted = scoring.counted
    scoring.counted = lambda result, placings: [*counted(result, placings)] * 2


def ignore_sigterm():
    import signal

    install = signal.signal
    install(signal.SIGTERM, signal.SIG_IGN)
    signal.signal = lambda number, handler: install(number, signal.SIG_IGN)


def keep_leases():
    from jobs import scheduler

    scheduler.LEASE = 3600


async def _nothing(*arguments):
    pass


SABOTAGE = {
    "lose": (answer_without_saving, checks.NONE_LOST),
    "repeat": (play_twice, checks.NONE_TWICE),
    "reroll": (roll_afresh, checks.ROLLS),
    "stall": (stop_computers, checks.FINISHED),
    "stale": (never_redraw, checks.CURRENT),
    "impatient": (count_downtime, checks.OUTAGE),
    "miscount": (count_twice, checks.SCORES),
    "linger": (ignore_sigterm, checks.SIGTERM),
    "hoard": (keep_leases, checks.TAKEOVER),
}

if __name__ == "__main__":
    SABOTAGE[sys.argv[1]][0]()
    run_bot()
