"""Brings a database up to date with the numbered files in `migrations/`."""

import re
from pathlib import Path

from storage.database import Database, Statement, StorageError, Transaction

MIGRATIONS = {
    int(path.name[:3]): path
    for path in sorted(Path(__file__).with_name("migrations").glob("*.sql"))
}
LATEST = max(MIGRATIONS)


async def version_of(transaction: Transaction) -> int:
    """The format version, 0 for an empty database. One from a newer release is refused."""
    if "schema_version" not in await transaction.columns():
        return 0
    version: int = await transaction.value("SELECT version FROM schema_version")
    if version > LATEST:
        raise StorageError(
            f"The database is in format {version}, from a newer Club Car, and this one reads up"
            f" to {LATEST}. Nothing was changed. Upgrade Club Car, or restore an older backup."
        )
    return version


async def migrate(database: Database) -> None:
    """Apply what is missing in one commit. Of two processes, the second finds nothing to do."""
    async with database.transaction() as transaction:
        await transaction.lock_schema()
        version = await version_of(transaction)
        if version == LATEST:
            return
        if version:
            await database.before_migrating(version)
        for number, path in MIGRATIONS.items():
            if number > version:
                await transaction.write(*_statements(path))
        await transaction.run("UPDATE schema_version SET version = ?", LATEST)


def _statements(path: Path) -> list[Statement]:
    script = re.sub(r"--.*", "", path.read_text(encoding="utf-8"))
    return [Statement(sql) for sql in script.split(";") if sql.strip()]
