"""`emptychair serve` as a process of its own."""

import os
import subprocess
import sys
import tempfile

from tests.server.client import PATIENCE, Client


class ServerProcess:
    """Use it in a `with`. Keywords are environment variables, without their `EMPTYCHAIR_`."""

    def __init__(self, *arguments, **settings):
        self._command = [sys.executable, "-m", "emptychair", "serve", *map(str, arguments)]
        settings = {"no_browser": "1", "port": "0", "rate_limits": "off", **settings}
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("EMPTYCHAIR_")}
        own = {f"EMPTYCHAIR_{name.upper()}": str(value) for name, value in settings.items()}
        self._environment = inherited | own | {"PYTHONIOENCODING": "utf-8"}
        self._clients = []

    def __enter__(self):
        self._log = tempfile.TemporaryFile("a+", encoding="utf-8")
        self.start()
        return self

    def __exit__(self, *_):
        for client in self._clients:
            client.close()
        self.kill()
        self._log.close()

    def start(self):
        self.process = subprocess.Popen(
            self._command,
            env=self._environment,
            stdout=subprocess.PIPE,
            stderr=self._log,
            encoding="utf-8",
        )
        greeting = ""
        while "Ctrl-C" not in (line := self.process.stdout.readline()):
            assert line, self.log
            greeting += line
        self.greeting, self.url = greeting, greeting.partition("\n")[0].split()[-1]

    def kill(self):
        self.process.kill()
        self.process.wait(PATIENCE)
        self.process.stdout.close()

    @property
    def log(self):
        self._log.seek(0)
        return self._log.read()

    def visitor(self, name=None, token=None):
        self._clients.append(Client(self.url, name, token))
        return self._clients[-1]
