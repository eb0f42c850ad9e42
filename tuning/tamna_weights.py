"""Reading and writing Expert's weights.json, for the commands beside this file."""

import json
import re
from pathlib import Path
from typing import Any

from emptychair.core.options import OptionValue, read_options
from emptychair.tamna.engine.options import OPTIONS, Options

PATH = Path(__file__).parent.parent / "src/emptychair/tamna/bots/expert/weights.json"


def read() -> dict[str, Any]:
    weights: dict[str, Any] = json.loads(PATH.read_bytes())
    return weights


def write(part: str, value: object) -> None:
    """Replace one part of the file, keeping each row of numbers on one line."""
    text = json.dumps(read() | {part: value}, indent=1)
    PATH.write_text(re.sub(r"\[[-\d.,\s]+\]", lambda row: "".join(row[0].split()), text) + "\n")


def rules(**changes: OptionValue) -> Options:
    return Options(read_options(OPTIONS, {"target": 10, "offers": False} | changes))
