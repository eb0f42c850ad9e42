"""Paths as users type them."""

from pathlib import Path

from emptychair.core.errors import OptionError
from emptychair.core.options import excerpt


def user_path(text: str | Path) -> Path:
    """Return a path with its leading `~` spelled out, which not every shell does."""
    path = Path(text)
    try:
        return path.expanduser()
    except RuntimeError:
        if Path(path.parts[0]).exists():  # a name such as `~draft.json`
            return path
        user = excerpt(path.parts[0])
        raise OptionError(f"There is no home folder {user}, in '{excerpt(str(text))}'.") from None
