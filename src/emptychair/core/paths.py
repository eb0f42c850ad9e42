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


def output_file(flag: str, given: Path, suffix: str) -> Path:
    """Return a path that can be written. Any error comes now, rather than after the run."""
    path = user_path(given)
    if path.suffix.lower() != suffix:
        kind = suffix[1:].upper()
        raise OptionError(f"{flag} writes {kind}, so '{path.name}' must end in {suffix}.")
    if not path.parent.exists():
        path.parent.mkdir(parents=True)
    is_new = not path.exists()
    path.open("ab").close()
    if is_new:
        path.unlink()
    return path
