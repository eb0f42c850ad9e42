"""A run's games as CSV, with one row for each seat of each game."""

import csv
from pathlib import Path
from typing import Any, TextIO

from emptychair.arena.batch import GameRow
from emptychair.arena.match import Match
from emptychair.core.registry import score_parts

_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")  # and their full-width forms


def as_text(text: str) -> str:
    """Return a cell that a spreadsheet shows, and does not run as a formula."""
    return f"'{text}" if text.lstrip().startswith(_FORMULA_STARTS) else text


class Spreadsheet:
    """The file is replaced only when the first game ends. Its owner must `close` it."""

    def __init__(self, match: Match, path: Path) -> None:
        self._match = match
        self._path = path
        self._file: TextIO | None = None
        self._writer: Any = None

    def _open(self) -> None:
        match = self._match
        parts = score_parts(match.start(0, match.seating(0)))[0]
        columns = ["game", "seed", "seat", "entrant", "bot", "win", "place", "score", *parts]
        # Excel takes a file for UTF-8 only if it starts with a byte order mark.
        self._file = self._path.open(
            "w", encoding="utf-8-sig", errors="backslashreplace", newline=""
        )
        self._writer = csv.DictWriter(self._file, [*columns, "turns", "ending", "fault"])
        self._writer.writeheader()

    def write(self, row: GameRow) -> None:
        if self._file is None:
            self._open()
        for seat, entrant in enumerate(row.seating):
            cells: dict[str, object] = {
                "game": row.number + 1,
                "seed": self._match.game_seed(row.number),
                "seat": seat,
                "entrant": entrant,
                "bot": as_text(self._match.entrants[entrant].label),
                "win": f"{row.wins()[seat]:g}",
            }
            if (result := row.result) is None:
                cells |= {"ending": "unfinished", "fault": int(seat == row.failed_seat)}
            else:
                cells |= {"place": row.places()[seat], "score": result.scores[seat]}
                cells |= {**row.parts[seat], "turns": result.turns, "ending": result.ending}
                cells["fault"] = 0
            self._writer.writerow(cells)

    def close(self) -> None:
        if self._file is not None:
            self._file.close()
