"""Base word lists, and each server's changes."""

from storage.database import Queries


async def changes(db: Queries, guild_id: int) -> dict[str, bool]:
    """Whether each word was allowed or banned, in alphabetical order."""
    rows = await db.all("SELECT word, allowed FROM server_words WHERE guild_id = ?", guild_id)
    return dict(sorted((word, bool(allowed)) for word, allowed in rows))


async def put_change(db: Queries, guild_id: int, word: str, allowed: bool) -> None:
    await db.run(
        "INSERT INTO server_words (guild_id, word, allowed) VALUES (?, ?, ?)"
        " ON CONFLICT (guild_id, word) DO UPDATE SET allowed = excluded.allowed",
        *(guild_id, word, int(allowed)),
    )


async def drop_change(db: Queries, guild_id: int, word: str) -> None:
    await db.run("DELETE FROM server_words WHERE guild_id = ? AND word = ?", guild_id, word)


async def keep_list(db: Queries, digest: str, words: str) -> None:
    if not await db.one("SELECT 1 FROM word_lists WHERE digest = ?", digest):
        await db.run(
            "INSERT INTO word_lists (digest, words) VALUES (?, ?) ON CONFLICT DO NOTHING",
            *(digest, words),
        )


async def load_list(db: Queries, digest: str) -> str:
    return str(await db.value("SELECT words FROM word_lists WHERE digest = ?", digest))
