"""Keeping a run's records on disk."""

import itertools
import tempfile
from pathlib import Path

from emptychair.arena.match import Match


class RecordStore:
    """A folder of records. With none given, a temporary one is made when it is first needed."""

    def __init__(self, match: Match, folder: Path | None) -> None:
        self._prefix = f"{match.game}-seed{match.seed}"
        self._folder = folder
        if folder is not None:
            folder.mkdir(parents=True, exist_ok=True)

    def save(self, number: int, record: bytes) -> Path:
        """Write a game's record, without overwriting a different one."""
        self._folder = self._folder or Path(tempfile.mkdtemp(prefix="emptychair-"))
        for copy in itertools.count(1):
            suffix = "" if copy == 1 else f"-{copy}"
            path = self._folder / f"{self._prefix}-{number + 1:06}{suffix}.json"
            try:
                with path.open("xb") as file:
                    file.write(record)
            except FileExistsError:
                if path.read_bytes() != record:
                    continue
            break
        return path
