"""`run.py MAKE VENV [FLAG...]` is `make run`: it serves at once, and compiles meanwhile."""

import os
import signal
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from emptychair import _build, cli
from emptychair.cli.terminal import tell


def _report(build: "subprocess.Popen[bytes]", log: Path) -> None:
    status = build.wait()
    if _build.is_ready():
        tell("The engines are compiled, and the bots now think at full strength.")
    elif status == 0:
        tell("The engines could not be compiled here, which takes a C compiler. Play goes on.")
    elif status > 0:
        tell(f"Compiling the engines failed, and {log} says why. Play goes on.")


@contextmanager
def _compiling(make: str, venv: Path) -> Iterator[None]:
    log = venv / "build.log"
    with log.open("wb") as output:
        command = ["nice", make, "build"]
        build = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, process_group=0
        )
    threading.Thread(target=_report, args=(build, log), daemon=True).start()
    tell("The engines are compiling in the background, which takes a few minutes, once.")
    for kind in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(kind, lambda number, _: sys.exit(128 + number))
    try:
        yield
    finally:
        if build.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(build.pid, signal.SIGTERM)


def main(make: str, venv: str, *flags: str) -> None:
    sys.argv[1:] = ["serve", *flags]
    if subprocess.call([make, "--question", f"{venv}/.built"], stdout=subprocess.DEVNULL) == 0:
        cli.main()
    with _compiling(make, Path(venv)):
        cli.main()


if __name__ == "__main__":
    main(*sys.argv[1:])
