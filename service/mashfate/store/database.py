"""A database that migrates before its first use and after each failure, and so mends itself."""

import threading
from collections.abc import Callable
from typing import TypeVar

from sqlalchemy.exc import SQLAlchemyError

from mashfate.store.engine import make_engine
from mashfate.store.errors import StoreUnavailable
from mashfate.store.migrate import migrate
from mashfate.store.queries import Queries

T = TypeVar("T")


class Database:
    def __init__(self, url: str, connections: int = 1) -> None:
        self.engine = make_engine(url, connections)
        self._migrating = threading.Lock()
        self._migrated = False

    def migrate(self) -> None:
        with self._migrating:
            if not self._migrated:
                migrate(self.engine)
                self._migrated = True

    def run(self, work: Callable[[Queries], T]) -> T:
        """Do the work on this thread, however long it takes."""
        self.migrate()
        try:
            with self.engine.connect() as connection:
                return work(Queries(connection))
        except SQLAlchemyError as error:
            self._migrated = False
            # Only its name: a driver's message may quote the row.
            cause = type(getattr(error, "orig", error)).__name__
            raise StoreUnavailable(f"The database failed with {cause}.") from None
