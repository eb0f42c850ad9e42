"""Bots as a user might write them by mistake. The arena loads this file; tests do not import it."""

import contextlib
import ctypes
import os
import random
import sys
import time

from emptychair import Decision

SOUND_DECISIONS = 5


class Shuffler:
    """Draws from the global generator and from the order of a set."""

    def __init__(self, seed):
        pass

    def decide(self, view):
        return random.choice(list({str(move) for move in view.legal_moves()}))


class Talker(Shuffler):
    def decide(self, view):
        print("thinking")
        os.write(1, b"thinking in C\n")
        return Decision(view.legal_moves()[0], f"read {sys.stdin.read()!r}")


class _FailsInSeatZero(Shuffler):
    """Plays well enough, but for one decision in the games that it starts."""

    decisions = 0

    def decide(self, view):
        self.decisions += 1
        if view.seat == 0 and self.decisions > SOUND_DECISIONS:
            return self.fail()
        return super().decide(view)


class Raiser(_FailsInSeatZero):
    def fail(self):
        raise KeyError("no such corner")


class Shouter(_FailsInSeatZero):
    def fail(self):
        raise ValueError("[/bold] \x1b[2J")


class Cheat(_FailsInSeatZero):
    def fail(self):
        return "accept"


class Mumbler(_FailsInSeatZero):
    def fail(self):
        return "fly away"


class Mute(_FailsInSeatZero):
    def fail(self):
        return None


class Leaver(_FailsInSeatZero):
    def fail(self):
        sys.exit(3)


class Vanisher(_FailsInSeatZero):
    def fail(self):
        os._exit(7)


class Crasher(_FailsInSeatZero):
    def fail(self):
        if sys.platform == "win32":  # where ctypes would turn the fault into an exception
            os._exit(ctypes.c_int(0xC000_0005).value)
        import resource  # noqa: PLC0415 - Windows has none

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        ctypes.string_at(0)


class Swallower(_FailsInSeatZero):
    def fail(self):
        while True:
            with contextlib.suppress(BaseException):
                time.sleep(60)


class StuckInC(_FailsInSeatZero):
    def fail(self):
        print("stuck", os.getpid())
        sum(range(10**18))  # holds the interpreter's lock, and looks at no signal


class NeverBuilt(Shuffler):
    def __init__(self, seed):
        time.sleep(600)


class Slow(Shuffler):
    """Takes its time over each of its first decisions."""

    decisions = 0

    def decide(self, view):
        self.decisions += 1
        if self.decisions <= SOUND_DECISIONS:
            time.sleep(0.3)
        return super().decide(view)
