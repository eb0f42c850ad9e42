"""A real PostgreSQL server of the tests' own, on loopback."""

import os
import shutil
import socket
import subprocess
import tempfile
from itertools import count
from pathlib import Path

from tests.needs import lacking


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class PostgreSQL:
    def __init__(self):
        try:
            import psycopg  # noqa: PLC0415 - an extra
        except ImportError:
            lacking("psycopg")
        found = shutil.which("initdb") or max(
            Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
        )
        if found is None:
            lacking("PostgreSQL")
        self._connect = psycopg.connect
        self._programs = Path(found).resolve().parent
        self._folder = tempfile.mkdtemp(prefix="emptychair-postgresql-")
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:  # it refuses to run as root
            shutil.chown(self._folder, self._user)
        self._port = free_port()
        self._numbers = count()
        self._run("initdb", "--username=test", "--auth=trust", "--encoding=UTF8", "--no-sync")
        self.start()

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", self._folder, *arguments]
        subprocess.run(
            command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL
        )

    def start(self):
        options = f"-F -h 127.0.0.1 -p {self._port} -k {self._folder}"
        self._run("pg_ctl", "start", "--wait", "-l", f"{self._folder}/log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=fast")

    def new_database(self, encoding="UTF8"):
        """Return the URL of an empty database."""
        base, name = f"postgresql://test@127.0.0.1:{self._port}", f"games{next(self._numbers)}"
        with self._connect(f"{base}/postgres", autocommit=True) as connection:
            connection.execute(
                f"CREATE DATABASE {name} TEMPLATE template0 LOCALE 'C' ENCODING {encoding}"
            )
        return f"{base}/{name}"

    def close(self):
        self.stop()
        shutil.rmtree(self._folder)
