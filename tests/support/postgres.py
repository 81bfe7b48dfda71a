"""A throw-away PostgreSQL."""

import os
import shutil
import signal
import subprocess
import tempfile
from itertools import count
from pathlib import Path

import psycopg

from tests.support.processes import Process, free_port, need

DEBIAN = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)


class Postgres(Process):
    def __init__(self, prefix=()):
        initdb = Path(need("initdb", "postgresql", also_in=DEBIAN))
        self.bin = initdb.resolve().parent
        self.folder = Path(tempfile.mkdtemp(prefix="mashfate-postgres-"))
        self.numbers = count()
        options = {"cwd": self.folder}
        if os.geteuid() == 0:  # PostgreSQL refuses to run as root.
            options["user"] = "postgres"
            shutil.chown(self.folder, "postgres")
        setup = [
            initdb,
            "-D",
            "data",
            "-U",
            "mash",
            "-A",
            "trust",
            "-E",
            "UTF8",
            "--no-locale",
            "-N",
        ]
        subprocess.run(setup, check=True, capture_output=True, **options)
        port = free_port()
        command = [*prefix, self.bin / "postgres", "-D", "data", "-p", str(port)]
        command += ["-h", "127.0.0.1", "-k", ""]
        super().__init__(command, port, self.folder / "log", **options)
        self.url = f"postgresql://mash@127.0.0.1:{port}"

    def answers(self):
        try:
            psycopg.connect(f"{self.url}/postgres").close()
        except psycopg.OperationalError:
            return False
        return True

    def new_database(self):
        name = f"games{next(self.numbers)}"
        with psycopg.connect(f"{self.url}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self.url}/{name}"

    def stop(self):
        """An immediate stop: no checkpoint, so the next start must recover."""
        self.process.send_signal(signal.SIGQUIT)
        self.process.wait(30)

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)
