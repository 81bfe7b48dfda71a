"""Every statement that the store runs."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import Connection, Row, bindparam, delete, or_, select
from sqlalchemy.dialects import postgresql, sqlite

from mashfate.store.table import GAMES

PURGE_BATCH = 500  # Small enough that saves waiting behind a purge barely notice.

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
_PURGE = delete(GAMES).where(GAMES.c.id.in_(select(GAMES.c.id).where(_EXPIRED).limit(PURGE_BATCH)))

Found = Row[*tuple[Any, ...]]


def now() -> datetime:
    return datetime.now(UTC)


def insert(connection: Connection, row: dict[str, Any]) -> bool:
    """False if the row's ID or key is taken."""
    return bool(connection.execute(_INSERT[connection.dialect.name], row).all())


def by_id(connection: Connection, game_id: str) -> Found | None:
    return connection.execute(_BY_ID, {"id": game_id, "now": now()}).first()


def by_key(connection: Connection, key_hash: bytes) -> Found | None:
    return connection.execute(_BY_KEY, {"key": key_hash, "now": now()}).first()


def free_key(connection: Connection, key_hash: bytes) -> None:
    """A key lives as long as its game."""
    if connection.execute(_FREE_KEY, {"key": key_hash, "now": now()}).rowcount:
        _scrub(connection)


def erase(connection: Connection, game_id: str) -> None:
    connection.execute(_DELETE, {"id": game_id})
    _scrub(connection)


def purge_batch(connection: Connection) -> int:
    if purged := connection.execute(_PURGE, {"now": now()}).rowcount:
        _scrub(connection)
    return purged


def ping(connection: Connection) -> None:
    by_id(connection, "")


def _scrub(connection: Connection) -> None:
    """Deleted text stays in SQLite's write-ahead log until that is emptied."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
