"""`emptychair serve` as a process of its own."""

import os
import re
import signal
import subprocess
import sys
import tempfile

import psutil

from tests.server.client import PATIENCE, Client


class ServerProcess:
    """Use it in a `with`. Keywords are environment variables, without their `EMPTYCHAIR_`."""

    _PROGRAM = ("-m", "emptychair")

    def __init__(self, *arguments, **settings):
        self._command = [sys.executable, *self._PROGRAM, "serve", *map(str, arguments)]
        settings = {"no_browser": "1", "port": "0", "rate_limits": "off", **settings}
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("EMPTYCHAIR_")}
        own = {f"EMPTYCHAIR_{name.upper()}": str(value) for name, value in settings.items()}
        self._environment = inherited | own | {"PYTHONIOENCODING": "utf-8"}
        self._clients = []

    def __enter__(self):
        self._log = tempfile.TemporaryFile("a+", encoding="utf-8")
        self.process = subprocess.Popen(
            self._command,
            env=self._environment,
            stdout=subprocess.PIPE,
            stderr=self._log,
            encoding="utf-8",
        )
        self.await_greeting()
        return self

    def __exit__(self, *_):
        for client in self._clients:
            client.close()
        self.kill()
        self._log.close()

    def await_greeting(self):
        greeting = ""
        while "Ctrl-C" not in (line := self.process.stdout.readline()):
            assert line, self.log
            greeting += line
        self.greeting, self.url = greeting, re.search(r"http://\S+", greeting)[0]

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


_RESTARTER = """
import os
import emptychair.cli.serve

while (child := os.fork()) and os.WIFSIGNALED(os.waitpid(child, 0)[1]):
    pass
if not child:
    print(os.getpid())
    emptychair.cli.main()
"""


class RestartedServer(ServerProcess):
    """Starts afresh whenever it is killed, as a fork, since importing is most of a start's cost."""

    _PROGRAM = ("-c", _RESTARTER)

    def kill_server(self):
        os.kill(int(self.greeting.split()[0]), signal.SIGKILL)

    def kill(self):
        servers = psutil.Process(self.process.pid).children()
        super().kill()
        for server in servers:
            server.kill()
