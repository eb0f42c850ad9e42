"""The commands, flags, routes and fields that programs outside Python rely on.

For each release, store what this prints beside it: `python -m tests.promises.surface`.
"""

import json
import re
from pathlib import Path

from typer.main import get_command

from emptychair.cli import COMMANDS, _app
from tests.server.routes import ROUTES

GENERATED = Path(__file__).parents[2] / "web/src/generated"
INTERFACE = re.compile(r"^export interface (\w+) \{$(.*?)^\}$", re.DOTALL | re.MULTILINE)


def flags_of(command):
    """Return a command's flags, and the environment variables that stand for them."""
    parameters = get_command(_app(command)).commands[command].params
    flags = [flag for each in parameters for flag in each.opts if flag.startswith("-")]
    return flags + [each.envvar for each in parameters if each.envvar]


def fields():
    """Return the fields of each body, frame and position, from the types that the docs link to."""
    text = "".join(path.read_text("utf-8") for path in sorted(GENERATED.glob("*.ts")))
    return {
        name: re.findall(r"^  (\w+)\??:", body, re.MULTILINE)
        for name, body in INTERFACE.findall(text)
    }


def surface():
    """Return the names that each command, route and type `has`, and those that a route `needs`."""
    has = {f"emptychair {command}": flags_of(command) for command in COMMANDS}
    has |= {str(route): [*route.query, *route.fields] for route in ROUTES}
    return {
        "has": {name: " ".join(parts) for name, parts in (has | fields()).items()},
        "needs": {str(route): " ".join(route.required) for route in ROUTES},
    }


if __name__ == "__main__":
    print(json.dumps(surface(), indent=1))
