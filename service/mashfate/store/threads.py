"""Keeps database work off the event loop, and gives up on a database that does not answer."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TYPE_CHECKING, TypeVar

from mashfate.store.errors import StoreUnavailable

if TYPE_CHECKING:
    from mashfate.store.database import Database
    from mashfate.store.queries import Queries

log = logging.getLogger(__name__)

T = TypeVar("T")

_THREADS = 4  # For reading, and as many again for writing.
_DEADLINE = 4  # Seconds, with the wait for a thread. A statement's own timeout is shorter.


class DatabaseThreads:
    def __init__(self, url: str) -> None:
        self._url = url
        self._readers = ThreadPoolExecutor(_THREADS, "store-read")
        # SQLite takes one writer at a time. A queue is fair; its busy timeout is not.
        self._writers = ThreadPoolExecutor(
            1 if url.startswith("sqlite") else _THREADS, "store-write"
        )
        self._loading = asyncio.Lock()
        self._database: Database | None = None
        self._trouble: str | None = None

    async def read(self, work: "Callable[[Queries], T]") -> T:
        return await self._run(self._readers, work)

    async def write(self, work: "Callable[[Queries], T]") -> T:
        return await self._run(self._writers, work)

    def close(self) -> None:
        for threads in (self._readers, self._writers):
            threads.shutdown(wait=False, cancel_futures=True)
        if self._database:
            self._database.engine.dispose()

    def _load(self) -> "Database":
        # SQLAlchemy and Alembic would be half of the time to start, and /fate needs neither.
        from mashfate.store.database import Database

        return Database(self._url, connections=2 * _THREADS)

    async def _run(self, threads: ThreadPoolExecutor, work: "Callable[[Queries], T]") -> T:
        async with self._loading:
            if self._database is None:
                self._database = await asyncio.wrap_future(threads.submit(self._load))
        try:
            async with asyncio.timeout(_DEADLINE):
                done = await asyncio.wrap_future(threads.submit(self._database.run, work))
        except (StoreUnavailable, TimeoutError) as error:
            trouble = str(error) or "The database did not answer in time."
            if trouble != self._trouble:
                log.warning("%s", trouble)
            self._trouble = trouble
            raise StoreUnavailable(trouble) from None
        if self._trouble:
            log.info("The database is back.")
            self._trouble = None
        return done
