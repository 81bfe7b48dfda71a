"""Runs database work on threads of its own, and gives up on a database that does not answer."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import SQLAlchemyError

from mashfate.store.engine import PATIENCE, make_engine
from mashfate.store.errors import StoreUnavailable
from mashfate.store.migrate import migrate

log = logging.getLogger(__name__)

T = TypeVar("T")

_THREADS = 4  # For reading, and as many again for writing.


class Database:
    """It migrates before its first use and after each failure, so it recovers by itself."""

    def __init__(self, url: str) -> None:
        self.engine = make_engine(url, connections=2 * _THREADS)
        # SQLite takes one writer at a time. A queue is fair; its busy timeout is not.
        writers = 1 if self.engine.name == "sqlite" else _THREADS
        self._readers = ThreadPoolExecutor(_THREADS, "store-read")
        self._writers = ThreadPoolExecutor(writers, "store-write")
        self._migrating = threading.Lock()
        self._migrated = False
        self._trouble: str | None = None

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await self._run(self._readers, work)

    async def write(self, work: Callable[[Connection], T]) -> T:
        return await self._run(self._writers, work)

    def run_here(self, work: Callable[[Connection], T]) -> T:
        """Do the work on this thread, however long it takes."""
        if not self._migrated:
            with self._migrating:
                if not self._migrated:
                    migrate(self.engine)
                    self._migrated = True
        try:
            with self.engine.connect() as connection:
                return work(connection)
        except SQLAlchemyError as error:
            self._migrated = False
            # Only its name: a driver's message may quote the row.
            cause = type(getattr(error, "orig", error)).__name__
            raise StoreUnavailable(f"The database failed with {cause}.") from None

    def close(self) -> None:
        for threads in (self._readers, self._writers):
            threads.shutdown(wait=False, cancel_futures=True)
        self.engine.dispose()

    async def _run(self, threads: ThreadPoolExecutor, work: Callable[[Connection], T]) -> T:
        try:
            async with asyncio.timeout(PATIENCE + 1):
                done = await asyncio.wrap_future(threads.submit(self.run_here, work))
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
