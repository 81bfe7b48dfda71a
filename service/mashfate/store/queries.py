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
    "sqlite": sqlite.insert(GAMES).on_conflict_do_nothing().returning(GAMES.c.id),
    "postgresql": postgresql.insert(GAMES).on_conflict_do_nothing().returning(GAMES.c.id),
}
_BY_ID = select(GAMES).where(GAMES.c.id == bindparam("id"), _LIVE)
_BY_KEY = select(GAMES).where(GAMES.c.key_hash == bindparam("key"), _LIVE)
_DELETE = delete(GAMES).where(GAMES.c.id == bindparam("id"))
_FREE_KEY = delete(GAMES).where(GAMES.c.key_hash == bindparam("key"), _EXPIRED)
_PURGE = delete(GAMES).where(GAMES.c.id.in_(select(GAMES.c.id).where(_EXPIRED).limit(_PURGE_BATCH)))

Found = Row[*tuple[Any, ...]]


class Queries:
    def __init__(self, connection: Connection) -> None:
        self.connection = connection

    def insert(self, row: dict[str, Any]) -> bool:
        """False if the row's ID or key is taken."""
        return bool(self.connection.execute(_INSERT[self.connection.dialect.name], row).all())

    def by_id(self, game_id: str) -> Found | None:
        return self._run(_BY_ID, id=game_id).first()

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
