"""Chooses between the compiled extensions and the plain source, before either is imported."""

import os
import sys
import warnings
from collections.abc import Sequence
from importlib.machinery import EXTENSION_SUFFIXES, FileFinder, ModuleSpec, SourceFileLoader
from pathlib import Path

_PACKAGE = Path(__file__).parent
_SUFFIX = EXTENSION_SUFFIXES[0]
_SHARED_LIBRARY = _PACKAGE / f"_engines__mypyc{_SUFFIX}"


class _SourceFinder:
    """Finds this package's modules as source, passing over the extensions beside them."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: object = None, /
    ) -> ModuleSpec | None:
        if path and name.startswith("emptychair."):
            return FileFinder(path[0], (SourceFileLoader, [".py"])).find_spec(name)
        return None


def _is_stale() -> bool:
    """Tell whether a compiled module was edited after an in-place build."""
    # Only a checkout is edited, and an installer may give a wheel's files any times.
    if not (_PACKAGE.parent.parent / "setup.py").exists():
        return False
    built = _SHARED_LIBRARY.stat().st_mtime
    for extension in _PACKAGE.glob(f"*/**/*{_SUFFIX}"):
        source = extension.with_name(extension.name.removesuffix(_SUFFIX) + ".py")
        if not source.exists() or source.stat().st_mtime > built:
            return True
    return False


def _is_wanted() -> bool:
    return _SHARED_LIBRARY.exists() and os.environ.get("EMPTYCHAIR_PLAIN", "0") in ("", "0")


def is_ready() -> bool:
    """Tell whether a process that started now would run the compiled engines."""
    return _is_wanted() and not _is_stale()


def choose() -> bool:
    """Return whether the extensions will run, and hide them if they must not."""
    if _is_wanted():
        if not _is_stale():
            return True
        warnings.warn(
            "emptychair's source is newer than its compiled engines, so it runs as plain Python. "
            "Rebuild with `make build`.",
            stacklevel=2,
        )
    sys.meta_path.insert(0, _SourceFinder())
    return False
