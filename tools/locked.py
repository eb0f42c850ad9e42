"""`locked.py FILE COMMAND...` runs a command while holding a lock on a file."""

import subprocess
import sys

from filelock import FileLock

lock = FileLock(sys.argv[1])
try:
    try:
        lock.acquire(timeout=0)
    except TimeoutError:
        print("Waiting for the engines, which are being compiled in another terminal.", flush=True)
        lock.acquire()
    sys.exit(subprocess.call(sys.argv[2:]))
except KeyboardInterrupt:
    sys.exit(130)
