"""Printing text that came from users, so that a terminal shows it and never obeys it."""

import re
import sys

# Control characters but the line feed, the marks that reorder text, and lone surrogates.
_UNSAFE = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def safe_lines(text: object) -> str:
    """Return `text` with each control character but the line feed spelled out as its escape."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], str(text).expandtabs(4))


def safe(text: object) -> str:
    """Return `text` as one line, with each control character spelled out as its escape."""
    return safe_lines(text).replace("\n", "\\n")


def tell(text: object) -> None:
    """Print a line on standard error."""
    print(safe(text), file=sys.stderr, flush=True)
