"""Holds a party's seats, points, stage and screens against its tables and races."""

import asyncio
from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

from benchmarks.fake_discord import visible_party, visible_tables
from benchmarks.soak import checks
from benchmarks.soak.audit import difference
from benchmarks.soak.crowd import TOO_LATE
from community.party.race import sitting_of
from configuration.word_list import load_words
from delivery.party.views import PartyViews
from delivery.viewers import Viewers
from games.lexicon import Lexicon
from jobs.kinds import PARTY_SCREENS, STAGE
from storage.delivery import posts
from storage.scores import results
from tables.dictionary import Dictionary
from ui.party.guest import guest_screen, occasion
from ui.party.stage import stage_screen
from ui.party.view import FRONT, Page


class PartyAudit:
    def __init__(self, db, tables, discord, guests, findings):
        self._db = db
        self._tables = tables
        self._discord = discord
        self._guests = guests
        self._findings = findings
        viewers = Viewers(db, SimpleNamespace(for_drawing=lambda: discord.emojis))
        self._views = PartyViews(tables, Dictionary(db, load_words()), viewers)
        self._readers = {}
        """By table and prompt, who was first shown that turn."""
        discord.watchers.append(self._check_reader)

    async def watch_the_seats(self):
        """Until cancelled."""
        fail = self._findings.fail
        while True:
            await asyncio.sleep(0.5)
            if (party := await self._guests.stored()) is None:
                continue
            seated = Counter(guest for game in party.live for guest in game.players)
            for guest in party.people:
                if seated[guest] > 1:
                    fail(checks.ONE_SEAT, f"Guest {guest} was in {seated[guest]} games.")
                if not party.present[guest] or (party.live and not party.latest_of(guest)):
                    fail(checks.COVERED, f"Guest {guest} was left out of round {party.round}.")
            for table in await self._live_tables(party):
                if any(seat.covered for seat in table.seats):
                    fail(checks.COVERED, f"A computer took a seat at table {table.id}.")

    def _check_reader(self, message):
        """A turn, with the hand that it is played from, is shown to one guest and in private."""
        if message.channel is not self._guests.channel:
            return
        fail, reader = self._findings.fail, message.only_for
        turns = {
            (visible_tables.table_of(message), n.prompt) for n in visible_tables.gestures(message)
        }
        if reader is None and (turns or visible_party.race_controls(message)):
            fail(checks.PRIVATE, "A guest's screen was shown to the channel.")
        for turn in turns:
            if self._readers.setdefault(turn, reader) != reader:
                fail(checks.PRIVATE, f"Table {turn[0]}: one guest's turn was shown to another.")

    async def stale(self):
        if (party := await self._guests.stored()) is None:
            return []
        party.clocked = self._discord.now()
        tables = await self._live_tables(party)
        if ended := [table.id for table in tables if not table.is_open]:
            return [f"The party still has tables {ended} in play."]
        stage = self._message(await posts.load(self._db, posts.Key(STAGE, party.id)))
        fault = difference(stage, [stage_screen(await self._views.of_stage(party))])
        stale = [f"The stage {fault}."] * bool(fault)
        for guest, person in party.people.items():
            owes = any(table.waits_for(person.user_id) for table in tables)
            if fault := await self._screen_fault(party, guest, owes):
                stale.append(f"Guest {guest}'s screen {fault}.")
        return stale

    async def _screen_fault(self, party, guest, owes_a_move):
        """With no token to draw it by, it has to show their turn already, or a ping calls them."""
        user_id, seen = party.people[guest].user_id, self._guests.sight
        post = await posts.load(self._db, posts.Key(PARTY_SCREENS, party.id, guest))
        if not (post and post.token and post.token.expires > self._discord.now()):
            self._findings.counts["looks at a guest's screen whose token was spent"] += 1
            screen = seen.screen(user_id)
            called = seen.call_to(user_id) or (screen and visible_tables.gestures(screen))
            return "hides their turn, and they were not called" * (owes_a_move and not called)
        self._findings.counts["looks at a guest's screen"] += 1
        if (message := self._message(post)) and message.only_for != user_id:
            self._findings.fail(checks.PRIVATE, f"Guest {guest}'s screen is not theirs.")
        then, *page = post.topic.split("|", len(Page._fields))
        view = await self._views.of_member(party, user_id, Page(*page))
        if occasion(view) != then:
            view = replace(view, page=FRONT)
        # Half a move or a refusal is stored after its reply, and a kill can come between. As on
        # a board, another process's redraw of the same turn may also undo it.
        pages = [*self._last_half_move(user_id), *[FRONT] * (view.page.name in ("pick", "said"))]
        lines = message.text.splitlines() if message else ()
        pages += (Page("said", value=line) for line in lines if TOO_LATE.search(line))
        others = (replace(view, page=each) for each in pages)
        return difference(message, [guest_screen(each) for each in (view, *others)])

    def _last_half_move(self, user_id):
        presses = reversed(self._discord.interactions.values())
        last = next((p.custom_id for p in presses if p.user_id == user_id and p.answers), "")
        picked = last.rpartition(":")[2]
        return [Page("pick", value=picked) if picked else FRONT] if ":pick:" in last else []

    def _message(self, post):
        return self._discord.messages.get(post.message_id) if post else None

    async def _live_tables(self, party):
        return [await self._tables.load(game.table_id) for game in party.live if game.table_id]

    async def every_game(self, all_tables):
        """Each game took its places from its table or its race. No other table was opened."""
        fail, party = self._findings.fail, await self._guests.stored()
        if party is None or party.is_open or not self._guests.gone_home:
            fail(checks.FINISHED, "The party never showed its podium.")
        self._findings.counts["pings answered with My game"] = self._guests.fetched
        tables = {table.id: table for table in all_tables if table.terms.party_id}
        await self._one_after_another(tables.values())
        for game in party.games if party else ():
            table = tables.pop(game.table_id, None)
            if game.places is None:
                continue  # The party never finished, which is a fault already.
            if game.race:
                places = self._race_places(party, game)
                everyone = [*places.values()]
            else:
                everyone = table.begun.places
                seats = {n: table.seat_of(party.people[n].user_id) for n in game.players}
                places = {guest: everyone[seat - 1] for guest, seat in seats.items() if everyone}
            self._findings.counts["party races" if game.race else "party tables"] += 1
            times = 2 if game.double else 1
            points = {guest: _points(place, everyone) * times for guest, place in places.items()}
            if (game.places, game.points) != (places, points):
                fail(
                    checks.PARTY_POINTS,
                    f"Table {game.table_id} of round {game.round} has places {game.places} and"
                    f" points {game.points}, not {places} and {points}.",
                )
        for table_id in tables:
            fail(checks.PARTY_POINTS, f"Table {table_id} is no game of the party.")

    async def _one_after_another(self, tables):
        free_at = {}
        for table in tables:
            result = await results.of_table(self._db, table.id)
            for user_id in table.members:
                if table.opened < free_at.get(user_id, 0):
                    self._findings.fail(checks.ONE_SEAT, f"Table {table.id} took {user_id} early.")
                free_at[user_id] = result.ended if result else float("inf")

    def _race_places(self, party, game):
        race, words, scores = game.race, Lexicon(load_words()), {}
        for guest in game.players:
            where = f"Race {game.round}, guest {guest}"
            if (run := race.runs.get(guest)) is None or not run.done:
                self._findings.fail(checks.COVERED, f"{where}: time ran out.")
            if run:
                scores[guest] = max(sitting_of(race, guest, words).scores, default=0)
                seen = self._guests.positions_seen[game.round, party.people[guest].user_id]
                if run.version < seen:
                    self._findings.fail(checks.NONE_LOST, f"{where}: a swap has gone.")
        return {n: 1 + sum(other > own for other in scores.values()) for n, own in scores.items()}


def _points(place, places):
    """Worked out afresh: 10 shared over the rivals, with half for each that is level."""
    rivals = [*places]
    rivals.remove(place)
    halves = sum((other > place) + (other >= place) for other in rivals)
    return int(5 * halves / len(rivals) + 0.5) if rivals else 0
