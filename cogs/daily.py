"""`/daily`: today's puzzle, played in private."""

from functools import partial

from discord import Client, Interaction, app_commands

from cogs.shared.base import ClubCog
from cogs.shared.services import AppServices
from delivery import reply
from delivery.caller import person, require_guild
from delivery.component_router import pressed
from league import daily
from league.daily import Daily, Sitting
from storage import members
from tables import limits
from ui.daily.puzzle_board import board_of
from ui.daily.screens import GIVE_UP, answer_screen, puzzle_screen, shared_screen, standings_screen
from ui.games.cells import tidy
from ui.kit.screen import Screen

_EDITS = {"again": daily.try_again, "give-up": daily.give_up, "share": daily.share}
_MOST_SUGGESTIONS = 25


class DailyCog(ClubCog):
    def __init__(self, client: Client, services: AppServices) -> None:
        super().__init__(client, services)
        self._daily = Daily(services)

    @app_commands.command(name="daily", description="Play today's puzzle, in private.")
    @app_commands.describe(move="To type instead of pressing: two cells, like a1 c3")
    @app_commands.guild_only()
    async def command(
        self,
        interaction: Interaction,
        move: app_commands.Range[str, 1, limits.TYPED_MOVE_LENGTH] | None = None,
    ) -> None:
        sitting = await self._sitting(interaction)
        if move is not None and tidy(move) == GIVE_UP:
            sitting = await self._daily.change(sitting, daily.give_up)
        elif move is not None:
            sitting = daily.ready_to_move(sitting)
            action = board_of(sitting).read(move)
            sitting = await self._daily.change(sitting, partial(daily.play, action=action))
        await reply.send_private(interaction, await self._screen(sitting))

    @command.autocomplete("move")
    async def suggest(self, interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
        sitting = await self._sitting(interaction)
        moves = [] if sitting.over else board_of(daily.ready_to_move(sitting)).suggestions()
        fitting = [move for move in moves if all(part in move for part in tidy(typed).split())]
        return [app_commands.Choice(name=move, value=move) for move in fitting[:_MOST_SUGGESTIONS]]

    @pressed("daily")
    async def open(self, interaction: Interaction) -> None:
        await reply.send_private(interaction, await self._screen(await self._sitting(interaction)))

    @pressed("daily-back")
    async def back(self, interaction: Interaction) -> None:
        await reply.update_or_send_private(
            interaction, await self._screen(await self._sitting(interaction))
        )

    @pressed("daily-board")
    async def standings(self, interaction: Interaction) -> None:
        sitting = await self._sitting(interaction)
        listed, in_words = await self._daily.standings(sitting), await self._in_words(sitting)
        await reply.update_or_send_private(
            interaction, standings_screen(sitting, listed, in_words=in_words)
        )

    @pressed("daily-do")
    async def act(
        self, interaction: Interaction, day: int, version: int, kind: str, value: str
    ) -> None:
        sitting = await self._sitting(interaction)
        if (day, version) != (sitting.day, sitting.entry.version):
            closed = "That puzzle has closed. Here is today's."
            late = "That was an earlier position. Here is your puzzle now."
            screen = (await self._screen(sitting)).with_lead_line(
                late if day == sitting.day else closed
            )
        elif kind == "pick":
            screen = await self._screen(sitting, picked=value)
        elif kind == "answer" and sitting.over:
            screen = answer_screen(sitting, in_words=await self._in_words(sitting))
        else:
            edit = _EDITS.get(kind) or partial(daily.play, action=value)
            sitting = await self._daily.change(sitting, edit)
            screen = await self._screen(sitting)
            if kind == "share":
                await reply.update_or_send_private(interaction, screen)
                await reply.send_public(interaction, shared_screen(sitting))
                return
        await reply.update_or_send_private(interaction, screen)

    async def _sitting(self, interaction: Interaction) -> Sitting:
        return await self._daily.sitting(require_guild(interaction), person(interaction.user))

    async def _screen(self, sitting: Sitting, picked: str = "") -> Screen:
        return puzzle_screen(sitting, in_words=await self._in_words(sitting), picked=picked)

    async def _in_words(self, sitting: Sitting) -> bool:
        return (await members.preferences(self.services.db, sitting.member.user_id)).text_view


COG = DailyCog
