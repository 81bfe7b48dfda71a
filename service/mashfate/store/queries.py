"""Every statement that the store runs."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, CursorResult, Executable, Row, bindparam, delete, or_, select
from sqlalchemy.dialects import postgresql, sqlite

from mashfate.store.table import GAMES

_PURGE_BATCH = 500  # Small enough that saves waiting behind a purge barely notice.

_LIVE = or_(GAMES.c.expires_at.is_(None), GAMES.c.expires_at > bindparam("now"))
_EXPIRED = GAMES.c.expires_at <= bindparam("now")

# A conflict must not be an error: PostgreSQL would write the clashing ID to its own log.
_INSERT = {
    "sqlite": sqlite.insert(GAMES).on_conflict_do_nothing().returning(GAMES.c.token_hash),
    "postgresql": postgresql.insert(GAMES).on_conflict_do_nothing().returning(GAMES.c.token_hash),
}
_BY_IDS = select(GAMES).where(GAMES.c.id.in_(bindparam("ids")), _LIVE)
_BY_KEY = select(GAMES).where(GAMES.c.key_hash == bindparam("key"), _LIVE)
_DELETE = delete(GAMES).where(GAMES.c.id == bindparam("id"))
_FREE_KEY = delete(GAMES).where(GAMES.c.key_hash == bindparam("key"), _EXPIRED)
_PURGE = delete(GAMES).where(GAMES.c.id.in_(select(GAMES.c.id).where(_EXPIRED).limit(_PURGE_BATCH)))

Found = Row[*tuple[Any, ...]]


class Queries:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    def insert(self, rows: list[dict[str, Any]]) -> set[bytes]:
        """The token hashes of the rows that went in. The others' ID or key was taken."""
        # In one order, so that two instances with the same keys cannot wait for each other.
        rows = sorted(rows, key=lambda row: row["key_hash"] or b"")
        return set(self.connection.scalars(_INSERT[self.connection.dialect.name], rows))

    def by_ids(self, ids: list[str]) -> dict[str, Found]:
        return {row.id: row for row in self._run(_BY_IDS, ids=ids)}

    def by_key(self, key_hash: bytes) -> Found | None:
        return self._run(_BY_KEY, key=key_hash).first()

    def erase(self, game_id: str) -> None:
        self._delete(_DELETE, id=game_id)

    def free_key(self, key_hash: bytes) -> None:
        """A key lives as long as its game."""
        self._run(_FREE_KEY, key=key_hash)

    def purge_batch(self) -> int:
        return self._delete(_PURGE)

    def _run(self, statement: Executable, **values: object) -> CursorResult[*tuple[Any, ...]]:
        return self.connection.execute(statement, {"now": datetime.now(UTC), **values})

    def _delete(self, statement: Executable, **values: object) -> int:
        deleted = self._run(statement, **values).rowcount
        if self.connection.dialect.name == "sqlite":
            # Deleted text stays in the write-ahead log until that is emptied. A long reader, such
            # as a backup, can prevent it, so a purge that finds nothing tries it too.
            self.connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
        return deleted
