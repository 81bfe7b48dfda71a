"""Saving, opening and deleting games."""

import asyncio
import logging
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any, NamedTuple

from mashfate.game.board import Board
from mashfate.record import FORMAT, NewerFormat, from_record, to_record
from mashfate.store.batch import Batch
from mashfate.store.errors import GameNotFound, KeyReused, StoreUnavailable, WrongToken
from mashfate.store.ids import new_id, read_id
from mashfate.store.threads import DatabaseThreads
from mashfate.store.tokens import digest, is_token, new_salt, token_for

if TYPE_CHECKING:
    from mashfate.store.queries import Found

log = logging.getLogger(__name__)

_ATTEMPTS = 8  # Among a billion games, one new ID in a million is taken.
_PURGE_EVERY = 600


@dataclass
class SavedGame:
    id: str
    board: Board
    created_at: datetime
    expires_at: datetime | None


class Idempotency(NamedTuple):
    """A caller's secret key, and the request that a retry must repeat."""

    key: str
    request: str


class GameStore:
    def __init__(self, url: str, retention_days: int | None = None) -> None:
        self.database = DatabaseThreads(url)
        self.retention_days = retention_days
        self._inserts: Batch[dict[str, Any], set[bytes]] = Batch(
            lambda rows: self.database.write(lambda queries: queries.insert(rows))
        )
        self._lookups: Batch[str, dict[str, Found]] = Batch(
            lambda ids: self.database.read(lambda queries: queries.by_ids(ids))
        )

    async def save(
        self, board: Board, days: int | None = None, retry: Idempotency | None = None
    ) -> tuple[SavedGame, str]:
        """The game, once it is on disk, and its delete token. A retry gets the same pair."""
        days = min(filter(None, (days, self.retention_days)), default=None)
        created_at = datetime.now(UTC).replace(microsecond=0)
        expires_at = created_at + timedelta(days) if days else None
        salt = new_salt()
        token = token_for(retry.key if retry else None, salt)
        row: dict[str, Any] = {
            "format": FORMAT,
            "board": to_record(board),
            "created_at": created_at,
            "expires_at": expires_at,
            "token_hash": digest(token),
            "key_hash": digest(retry.key) if retry else None,
            "key_salt": salt if retry else None,
            "request_hash": digest(retry.request) if retry else None,
        }
        for _ in range(_ATTEMPTS):
            game_id = new_id()
            if row["token_hash"] in await self._inserts.join(row | {"id": game_id}):
                return SavedGame(game_id, board, created_at, expires_at), token
            if not retry:
                continue
            if earlier := await self._by_key(retry.key):
                if earlier.request_hash != row["request_hash"]:
                    raise KeyReused
                return _open(earlier), token_for(retry.key, earlier.key_salt)
            await self.database.write(lambda queries: queries.free_key(row["key_hash"]))
        raise StoreUnavailable("No free ID was found.")

    async def knows(self, key: str) -> bool:
        return bool(await self._by_key(key))

    async def get(self, typed_id: str) -> SavedGame:
        return _open(await self._find(typed_id))

    async def delete(self, typed_id: str, token: str) -> None:
        row = await self._find(typed_id)
        if not is_token(token, row.token_hash):
            raise WrongToken
        await self.database.write(lambda queries: queries.erase(row.id))

    async def check(self) -> None:
        await self._lookups.join("")

    async def keep_purging(self) -> None:
        """Take expired games off the disk. Run from the start, this also migrates at once."""
        while True:
            try:
                while await self.database.write(lambda queries: queries.purge_batch()):
                    pass
            except Exception as error:
                log.warning(
                    "Purging failed with %s, and will be tried again.", type(error).__name__
                )
            await asyncio.sleep(_PURGE_EVERY)

    async def _find(self, typed_id: str) -> "Found":
        game_id = read_id(typed_id)
        if row := (await self._lookups.join(game_id)).get(game_id):
            return row
        raise GameNotFound

    async def _by_key(self, key: str) -> "Found | None":
        return await self.database.read(lambda queries: queries.by_key(digest(key)))


def _open(row: "Found") -> SavedGame:
    try:
        return SavedGame(row.id, from_record(row.format, row.board), row.created_at, row.expires_at)
    except NewerFormat:
        raise StoreUnavailable("A game was saved by a newer release of mashfate.") from None
