"""Messages: a key in the catalogue and its figures, put into words only when read.

A template's placeholders are `{name}` for the value itself, `{name:seat}` for a player,
`{name:some.prefix}` for the catalogue's entry `some.prefix.<value>`, and `{name|card|cards}` for
the word that suits a count. A list is joined with commas, and repeated entries are counted.
`{name:sentence}` takes in the template whose key is the value, to be filled by the same figures.
The browser reads the same catalogue by the same rules.
"""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, TypeAlias

from typing_extensions import TypedDict

Figure: TypeAlias = int | float | str | Sequence[int] | Sequence[str] | None

_PLACEHOLDER = re.compile(r"\{(\w+)(?::([\w.]+)|\|([^|}]*)\|([^}]*))?\}")
_SENTENCE = re.compile(r"\{(\w+):sentence\}")


class MessageJson(TypedDict):
    key: str
    args: dict[str, Any]


@cache
def catalogue() -> dict[str, dict[str, str]]:
    """Return every message's templates, by key and then by language."""
    merged: dict[str, dict[str, str]] = {}
    for part in files("emptychair").joinpath("messages").iterdir():
        if part.name.endswith(".json"):
            merged |= json.loads(part.read_bytes())
    return merged


class Message:
    """Something to tell a person."""

    __slots__ = ("args", "key")

    def __init__(self, key: str, /, **args: Figure) -> None:
        self.key = key
        self.args = args

    @staticmethod
    def from_json(data: Mapping[str, Any]) -> "Message":
        return Message(data["key"], **data["args"])

    def to_json(self) -> MessageJson:
        args = self.args.copy()
        for name, value in args.items():
            if isinstance(value, tuple):
                args[name] = list(value)
        return {"key": self.key, "args": args}

    def words(self, names: Sequence[str] = (), language: str = "en") -> str:
        """Return the sentence, calling the seats by `names` where they are given."""
        if not self.args and "{" not in (plain := catalogue().get(self.key, {}).get(language, "{")):
            return plain

        def template(key: str) -> str:
            return catalogue().get(key, {}).get(language, key)

        def seat(number: object) -> str:
            if isinstance(number, int) and 0 <= number < len(names):
                return names[number]
            return template("seat").replace("{number}", str(number))

        def fill(match: re.Match[str]) -> str:
            name, kind, one, many = match.groups()
            value = self.args.get(name)
            if one is not None:
                return one if value == 1 else many
            items = [str(v) if kind != "seat" else seat(v) for v in _listed(value)]
            if kind not in (None, "seat"):
                counted = Counter(template(f"{kind}.{item}") for item in items)
                items = [word if n == 1 else f"{word} \u00d7{n}" for word, n in counted.items()]
            return ", ".join(items) if items else template("nothing")

        def take_in(match: re.Match[str]) -> str:
            return catalogue().get(str(self.args.get(match[1])), {}).get(language, "")

        return _PLACEHOLDER.sub(fill, _SENTENCE.sub(take_in, template(self.key)))

    def __str__(self) -> str:
        return self.words()

    def __repr__(self) -> str:
        return f"Message({self.key!r}, {self.args!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self.to_json() == other.to_json()

    def __hash__(self) -> int:
        return hash(self.key)


def _listed(value: Figure) -> Sequence[object]:
    if value is None:
        return ()
    return value if isinstance(value, list | tuple) else (value,)


class Event:
    """A line of a game's log. The seats in `witnesses` read `secret` in place of `public`."""

    __slots__ = ("public", "secret", "witnesses")

    def __init__(
        self, public: Message, secret: Message | None = None, witnesses: tuple[int, ...] = ()
    ) -> None:
        self.public = public
        self.secret = secret or public
        self.witnesses = witnesses

    def seen_by(self, seat: int | None) -> Message:
        return self.secret if seat in self.witnesses else self.public
