"""The figures that the client is built with."""

# Not compiled: it runs when the client is built.

import json

from emptychair.tamna.bots.tells import percents


def facts_json() -> str:
    return json.dumps({"tells": percents()}, indent=2) + "\n"
