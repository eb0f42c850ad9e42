"""Printing figures as the Markdown tables of docs/performance.md."""

import os
import platform
from collections.abc import Iterable, Sequence
from pathlib import Path

import emptychair


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print()
    for row in (header, ["---"] * len(header), *rows):
        print(f"| {' | '.join(row)} |")


def figure(value: float) -> str:
    """Return `value` to three significant digits."""
    rounded = float(f"{value:.3g}")
    return f"{rounded:,.0f}" if rounded >= 100 else f"{rounded:#.3g}"


def machine() -> str:
    processor = platform.machine()
    if (info := Path("/proc/cpuinfo")).exists():
        models = (line for line in info.read_text().splitlines() if line.startswith("model name"))
        processor = next(models, processor).split(": ")[-1]
    build = "compiled" if emptychair.COMPILED else "NOT COMPILED"
    return (
        f"Empty Chair {emptychair.__version__}, {build}, on Python {platform.python_version()}; "
        f"{platform.system()}, {processor}, {os.cpu_count()} cores."
    )
