"""A tournament, and what its organiser and players do in it."""

from tests.harness import answer, labels, text_of

NAMES = ("Ada", "Ben", "Cy", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jo")


def name(member):
    return member.user.global_name


class Night:
    """The organiser, Olga, does not play. Unrated players are seeded in the order of `NAMES`."""

    def __init__(self, club, organiser, players, card):
        self.club, self.organiser, self.players, self.card = club, organiser, players, card

    @classmethod
    async def sign_up(cls, club, players, game="bishop", *, organiser=None, **options):
        organiser = organiser or club.members("Olga")[0]
        players = club.members(*NAMES[:players]) if isinstance(players, int) else players
        created = await organiser.slash(club.channel, "tournament create", game=game, **options)
        card = created.response
        assert not card.ephemeral, text_of(card)
        for player in players:
            await player.click(card, label="Join")
        return cls(club, organiser, players, card)

    @classmethod
    async def start(cls, club, players, game="bishop", **options):
        night = await cls.sign_up(club, players, game, **options)
        await night.organiser.click(night.card, label="Start")
        return night

    async def command(self, command, by=None, **options):
        member = by or self.organiser
        return answer(await member.slash(self.club.channel, f"tournament {command}", **options))

    async def confirm(self, command, by=None, **options):
        """Run a command that asks first, and say yes."""
        asked = await self.command(command, by, **options)
        await (by or self.organiser).click(asked, label=labels(asked)[0])
        return asked

    @property
    def text(self):
        return text_of(self.card)

    def said(self, words, channel=None):
        """How many of the channel's messages, the card apart, have these words."""
        others = (each for each in self.club.messages(channel) if each.id != self.card.id)
        return sum(words in text_of(each) for each in others)

    def seated(self, table):
        return [player for player in self.players if player.id in table.members]

    async def tables(self):
        return [await self.club.table(each) for each in await self.club.open_tables()]

    async def games(self):
        """Who sits at each open table, such as `Ada Ben`."""
        return sorted(" ".join(map(name, self.seated(table))) for table in await self.tables())

    async def table_of(self, member):
        return next(table for table in await self.tables() if member.id in table.members)

    async def ready(self, member):
        """Everyone at this member's table presses Ready."""
        table = await self.table_of(member)
        while (await self.club.table(table.id)).waiting:
            await self.club.move(table.id)
        return table.id

    async def win(self, winner, *, played=False):
        """The others resign. With `played` everyone has moved first, so that the game is rated."""
        table_id = await self.ready(winner)
        while played and not all(s.moved for s in (await self.club.table(table_id)).seats):
            await self.club.move(table_id)
        for other in self.seated(await self.club.table(table_id)):
            if other is not winner:
                await self.club.resign(table_id, other)
        return table_id

    async def draw(self, member):
        table_id = await self.ready(member)
        first, *others = self.seated(await self.club.table(table_id))
        await self.club.from_more(table_id, first, "Offer a draw")
        for other in others:
            await other.click(await self.club.board(table_id), label="Agree")

    async def favourites_win(self):
        """Finish the tables that are open now, each won by whoever joined first."""
        for table in await self.tables():
            await self.win(self.seated(table)[0])

    async def profile(self, member):
        return text_of(await member.slash(self.club.channel, "profile"))
