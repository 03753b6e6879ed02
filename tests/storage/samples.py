"""Rows for every table of the schema, whatever tables it has by now."""

from storage import schema
from storage.database import Access, Statement
from storage.drivers import connected
from tests.databases import migrated

AWKWARD_NAME = "Zoë 🎲 'O\\Neil\";\t--?\r\n\\N"
SNOWFLAKE = 2**63 - 1


def add_member(user_id, name="Ada"):
    sql = "INSERT INTO members (guild_id, user_id, name) VALUES (1, ?, ?)"
    return Statement(sql, (user_id, name))


async def member_ids(db):
    return [row[0] for row in await db.all("SELECT user_id FROM members ORDER BY user_id")]


async def make_club(url, *user_ids):
    async with migrated(url) as db:
        await db.write(*(add_member(user_id) for user_id in user_ids))


async def members_at(url):
    async with connected(url, Access.LOOK) as db:
        return await member_ids(db)


async def fill_every_table(url):
    """Give each table one row, with the most awkward value of each column's type."""
    values = {
        "BIGINT": SNOWFLAKE,
        "INTEGER": 1,
        "DOUBLE PRECISION": 0.1 + 0.2,
        "TEXT": AWKWARD_NAME,
    }
    async with migrated(url) as db:
        for table, columns in schema.layout().items():
            if table not in ("schema_version", "synced_commands", "jobs"):
                types = await db.all("SELECT type FROM pragma_table_info(?)", table)
                await db.run(
                    f"INSERT INTO {table} VALUES ({', '.join('?' * len(columns))})",
                    *(values[kind] for (kind,) in types),
                )


async def everything_at(url):
    async with connected(url, Access.LOOK) as db:
        return {
            table: sorted(map(tuple, await db.all(f"SELECT * FROM {table}")), key=repr)
            for table in schema.layout()
        }
