"""Holds what members saw against what the database kept."""

import re
from collections import Counter, defaultdict

from msgspec import json

from benchmarks.soak import checks
from community.tournaments.model import Snapshot
from configuration.word_list import load_words
from delivery import render
from games.chance import fingerprint
from games.match import FORFEIT, RESIGN
from games.record import BadRecord, Record
from storage import tables as rows
from storage.tournaments import players
from ui.kit.viewer import Viewer
from ui.tables.board import table_screen
from ui.tables.private import hand_screen

# A short outage moves deadlines without redrawing them, on purpose.
_TIMESTAMP = re.compile(r"<t:\d+")


class Audit:
    def __init__(self, db, tables, discord, crowd, findings):
        self._db = db
        self._tables = tables
        self._discord = discord
        self._crowd = crowd
        self._findings = findings
        self._events = set()

    async def all_tables(self):
        ids = await self._db.all("SELECT id FROM tables ORDER BY id")
        return [await self._tables.load(row[0]) for row in ids]

    async def history_stands(self):
        """Whatever was stored at the last look is still there, unchanged."""
        events = {
            (table_id, first + number, event)
            for table_id, first, packed in await self._db.all(
                "SELECT table_id, number, event FROM events"
            )
            for number, event in enumerate(packed.split("\n"))
        }
        for table_id, number, event in sorted(self._events - events):
            check = checks.ROLLS if event.startswith("*") else checks.NONE_LOST
            self._findings.fail(check, f"Table {table_id}: event {number}, {event!r}, has gone.")
        self._events = events

    async def nobody_ran_out(self):
        """Members answer within seconds, so only downtime could have cost one of them a turn."""
        for table in await self.all_tables():
            if table.status == "closed" or any(seat.misses or seat.covered for seat in table.seats):
                self._findings.fail(checks.OUTAGE, f"Time ran out at table {table.id}.")

    async def stale_messages(self):
        stale, viewer = [], Viewer(tiles=self._discord.emojis)
        for table in await self.all_tables():
            hands = table.terms.rules.deals_hands and table.events
            picks = [""] if hands else self._picks(table)
            screens = [table_screen(table, viewer, picked) for picked in picks]
            board = self._discord.messages.get(table.message_id)
            if table.house_rules.shown == "board" and (fault := difference(board, screens)):
                stale.append(f"Table {table.id}: its board {fault}.")
            for number in table.people if hands and table.is_open else ():
                hand = self._crowd.sight.tables[table.id].hands.get(table.seat(number).user_id)
                if fault := difference(hand, [hand_screen(table, viewer, number)]):
                    stale.append(f"Table {table.id}: seat {number}'s DM {fault}.")
        return stale

    def _picks(self, table):
        """The halves of a move that a current message may show."""
        picks = [""]
        for seat in map(table.seat, table.prompted):
            if decision := self._crowd.decisions[table.id, seat.user_id].get(seat.prompt.number):
                picks += decision.picked
        return picks

    async def every_game(self):
        recount = defaultdict(Counter)
        for table in await self.all_tables():
            if table.status != "over":
                self._findings.fail(checks.FINISHED, f"Table {table.id} is {table.status}.")
            if table.match and (steps := await self._replay(table)):
                for number, seat in table.numbered:
                    if seat.user_id:
                        self._check_seat(table, number, steps)
                if steps[-1].after.over:
                    _count(recount, table, steps)
        await self._check_scores(recount)

    async def every_tournament(self):
        """Each pairing had one table, and took its result from it. No other table was opened."""
        tables = {t.id: t for t in await self.all_tables() if t.terms.tournament_id is not None}
        for tournament_id, snapshot in await self._db.all("SELECT id, snapshot FROM tournaments"):
            tournament = json.decode(snapshot, type=Snapshot)
            if tournament.status != "finished":
                self._findings.fail(checks.FINISHED, f"Tournament {tournament_id} never ended.")
                return
            self._findings.counts["tournaments"] += 1
            user_ids = {n: user_id for n, user_id, *_ in await players(self._db, tournament_id)}
            for pairing in (each for round_ in tournament.rounds for each in round_.pairings):
                if table := tables.pop(pairing.table_id, None):
                    places = {
                        n: table.begun.places[table.seat_of(user_ids[n]) - 1]
                        for n in pairing.players
                    }
                    if places != pairing.places:
                        self._findings.fail(checks.SCORES, f"Table {table.id} became {pairing}.")
        for table_id in tables:
            self._findings.fail(checks.SCORES, f"Table {table_id} belongs to no pairing.")

    async def _replay(self, table):
        """Play the stored events again from the seed, whose hash the board has shown all along."""
        fail = self._findings.fail
        shown = self._crowd.sight.tables[table.id].seed_hashes
        # A finished board may show the seed itself.
        if not all(map(fingerprint(table.seed).startswith, shown - {table.seed})):
            fail(checks.ROLLS, f"Table {table.id} showed the hash of another seed.")
        events = tuple(await rows.events(self._db, table.id))
        record = Record(table.terms.game, len(table.seats), events, table.terms.options, table.seed)
        try:
            steps = list(record.steps(load_words()))
        except BadRecord as fault:
            check = checks.ROLLS if "seed" in str(fault) else checks.NONE_TWICE
            fail(check, f"Table {table.id}, event {fault.event}: {fault}")
            return None
        if steps and steps[-1].after.state != table.match.state:
            fail(checks.NONE_TWICE, f"Table {table.id}: its events lead to another position.")
        return steps

    def _check_seat(self, table, number, steps):
        """The member's turns, in order, must pair off with the seat's stored moves."""
        where = f"Table {table.id}, seat {number}"
        fail = self._findings.fail
        played = _own_moves(steps, number)
        by_prompt = self._crowd.decisions[table.id, table.seat(number).user_id]
        turns = [by_prompt[prompt] for prompt in sorted(by_prompt)]
        for step in played[len(turns) :]:
            fail(checks.NONE_TWICE, f"{where}: nobody pressed {step.event.action!r}.")
        for turn, decision in enumerate(turns):
            step = played[turn] if turn < len(played) else None
            stored = step and step.event.action
            self._findings.counts["moves acknowledged"] += len(decision.acknowledged)
            if len(decision.acknowledged) > 1:
                fail(checks.NONE_TWICE, f"{where}: took {decision.acknowledged} for one turn.")
            for action in decision.acknowledged:
                if action != stored:
                    fail(checks.NONE_LOST, f"{where}: acknowledged {action!r}, stored {stored!r}.")
            if step is None:
                continue
            if stored not in (action for action, _ in decision.tries):
                fail(checks.NONE_TWICE, f"{where}: nobody pressed {stored!r} at turn {turn + 1}.")
            elif all(asked.turned_away for action, asked in decision.tries if action == stored):
                fail(checks.BUSY, f"{where}: {stored!r} was turned away, and played.")
            if not decision.acknowledged:
                self._findings.counts["moves saved whose answer was lost"] += 1
            legal = [set(action.split()) for action in step.before.legal(number)]
            for offer in decision.offered:
                if not any(set(offer.split()) <= action for action in legal):
                    fail(checks.ROLLS, f"{where}: was offered {offer!r}, against the stored game.")

    async def _check_scores(self, recount):
        lines = await self._db.all(
            "SELECT guild_id, user_id, measure, game, score, wins, draws, losses FROM standings"
            " WHERE span = 'all' AND measure <> 'rating'"
        )
        stored = {
            tuple(line)[:4]: Counter(
                dict(zip(("score", "wins", "draws", "losses"), tuple(line)[4:], strict=True))
            )
            for line in lines
        }
        self._findings.counts["leaderboard lines recounted"] = len(recount)
        for key in sorted({*stored, *recount}):
            if stored.get(key, Counter()) != recount[key]:
                self._findings.fail(
                    checks.SCORES, f"{key} has {stored.get(key)}, not {recount[key]}."
                )


def _own_moves(steps, number):
    """Up to the seat's leaving, after which a computer plays it."""
    own = []
    for step in steps:
        if step.event.actor == number:
            if step.event.action in (RESIGN, FORFEIT):
                break
            own.append(step)
    return own


def _count(recount, table, steps):
    """The running score, worked out afresh: 3 for a win and 1 for a shared first place."""
    members = [number for number, seat in table.numbered if seat.user_id]
    if not any(step.event.actor in members for step in steps):
        return  # Computers can win Four before a member's first turn, which counts for nothing.
    places = steps[-1].after.places
    for seat, place in zip(table.seats, places, strict=True):
        if seat.user_id is None:
            continue
        if place > 1:
            earned = {"losses": 1}
        else:
            earned = {"wins": 1, "score": 3} if places.count(1) == 1 else {"draws": 1, "score": 1}
        measure = "computers" if table.has_computers else "score"
        for game in (table.terms.game, "overall"):
            recount[table.guild_id, seat.user_id, measure, game].update(earned)


def difference(message, screens):
    """How a message differs from the first of these screens, or "" if it shows any of them."""
    if message is None:
        return "is missing"
    shown = _picture(message.content, message.embeds, message.components)
    wanted = [
        _picture(
            each["content"], [e.to_dict() for e in each["embeds"]], each["view"].to_components()
        )
        for each in map(render.to_edit, screens)
    ]
    if shown in wanted:
        return ""
    return f"has {sorted({*shown} - {*wanted[0]})} for {sorted({*wanted[0]} - {*shown})}"


def _picture(content, embeds, components):
    text = "\n".join([content or "", *(embed.get("description", "") for embed in embeds)])
    # Links are left out: one drawn before the board was posted leads to its channel, on purpose.
    controls = (c for row in components for c in row["components"] if "url" not in c)
    return [*_TIMESTAMP.sub("", text).splitlines(), *map(str, controls)]
