"""How often each claim about the playbooks holds, as `tuning/tamna_tells.py` measured it."""

# Not compiled: it reads a data file.

import json
from functools import cache
from importlib.resources import files


@cache
def percents() -> dict[str, int]:
    """Return each claim's share by name. Only one that never failed has 100."""
    counts = json.loads(files("emptychair.tamna.bots").joinpath("tells.json").read_bytes())
    return {
        name: 100 if held == applied else min(round(100 * held / applied), 99)
        for name, (held, applied) in counts.items()
    }


def facts_json() -> str:
    """Return the shares as the client is built with them."""
    return json.dumps(percents(), indent=2) + "\n"
