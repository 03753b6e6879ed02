"""A party in the club's channel, as its guests meet it."""

from tests.harness import answer, controls, text_of

NAMES = ("Ada", "Ben", "Cy", "Dee", "Eli", "Fay", "Gus")


class Evening:
    def __init__(self, club, guests, channel):
        self.club, self.guests, self.channel = club, guests, channel

    @classmethod
    async def of(cls, club, count, channel=None):
        guests = club.members(*(NAMES[n] if n < len(NAMES) else f"Guest {n}" for n in range(count)))
        evening = cls(club, guests, channel or club.channel)
        assert not answer(await guests[0].slash(evening.channel, "party start")).ephemeral
        for guest in guests[1:]:
            await guest.click(evening.card, label="Join")
        return evening

    @property
    def card(self):
        (card,) = [m for m in self.club.messages(self.channel) if "🎉 Party" in text_of(m)]
        return card

    @property
    def call(self):
        (call,) = [m for m in self.club.messages(self.channel) if "<@" in (m.content or "")]
        return call

    async def next_game(self, game=None, by=None):
        """Gives the tables that it opened."""
        by, before = by or self.guests[0], await self.club.open_tables()
        offered = [each["value"] for c in controls(self.card) for each in c.get("options", [])]
        if game in offered:
            await by.select(self.card, [game])
        await by.click(self.card, label="Next game")
        await self.club.wait(4)
        return [table for table in await self.club.open_tables() if table not in before]

    async def solve_race(self, guest):
        party = await self.club.bot.services.parties.load(1)
        for swap in party.games[-1].race.puzzle.solution:
            shown = await guest.slash(self.channel, "party race", swap=swap.removeprefix("swap "))
        return answer(shown)

    async def end(self, by=None):
        by = by or self.guests[0]
        await by.click(answer(await by.click(self.card, label="End party")), label="Yes, end it")
        await self.club.wait(4)
