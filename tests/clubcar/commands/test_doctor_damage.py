import re

import pytest

from clubcar.commands.doctor.database import check_database
from clubcar.config.settings import load_settings


async def damage_found():
    findings = [each async for each in check_database(load_settings())]
    return [each.text for each in findings if re.search(r"\bdamaged\b", each.text)]


@pytest.mark.parametrize(
    ("damage", "named"),
    [
        ("UPDATE tables SET position = '[[1' WHERE id = 2", "table 2"),
        ("UPDATE tables SET snapshot = REPLACE(snapshot, 'bishop', 'chess')", "table 2"),
        ("UPDATE tournaments SET snapshot = '{}'", "tournament 1"),
    ],
)
async def test_a_damaged_row_is_named_and_no_sound_one(club, damage, named):
    ada, ben = club.members("Ada", "Ben")
    await club.start("wordsquare", ada, ben)
    await club.start("bishop", ada, ben)
    await club.manager().slash(club.channel, "tournament create", game="four")
    assert await damage_found() == []

    await club.bot.services.db.run(damage)

    row, advice = await damage_found()
    assert row.startswith(f"{named} in server {club.guild.id} is damaged")
    assert "clubcar restore" in advice
