"""Which slash commands Discord was last given."""

from storage.database import Queries


async def synced_digest(db: Queries, application_id: int) -> str | None:
    digest: str | None = await db.value(
        "SELECT digest FROM synced_commands WHERE application_id = ?", application_id
    )
    return digest


async def mark_synced(db: Queries, application_id: int, digest: str) -> None:
    await db.run(
        "INSERT INTO synced_commands (application_id, digest) VALUES (?, ?)"
        " ON CONFLICT (application_id) DO UPDATE SET digest = excluded.digest",
        *(application_id, digest),
    )
