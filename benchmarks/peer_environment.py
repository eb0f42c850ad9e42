"""Virtual environments for the peer engines and our other versions, apart from the project's."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).parent.parent
FOLDER = ROOT / ".venv-peers"
_PYTHON_WITHIN = "Scripts/python.exe" if os.name == "nt" else "bin/python"
PYTHON = FOLDER / _PYTHON_WITHIN
VERSIONS = {"Catanatron": "3.2.1", "catanatron-gym": "4.0.0", "fastcatan": "2.0.0"}


def _output(*command: str | Path) -> str | None:
    """Return what a command prints, or `None` if it is absent or fails."""
    try:
        done = subprocess.run(command, capture_output=True, text=True, check=True)
    except (OSError, subprocess.CalledProcessError):
        return None
    return done.stdout.strip()


def _pythons() -> Iterator[str]:
    yield sys.executable
    for minor in range(12, 20):
        if found := shutil.which(f"python3.{minor}"):
            yield found
    if root := _output("pyenv", "root"):
        yield from map(str, sorted(Path(root).glob("versions/3.*/bin/python")))
    if found := _output("uv", "python", "find", ">=3.12"):
        yield found


def _suits_fastcatan(python: str | Path) -> bool:
    return _output(python, "-c", "import sys; print(sys.version_info >= (3, 12))") == "True"


def _installed(peer: str) -> bool:
    code = f"from importlib.metadata import version; print(version({peer!r}))"
    return _output(PYTHON, "-c", code) == VERSIONS[peer]


def python_version() -> str | None:
    return _output(PYTHON, "-c", "import platform; print(platform.python_version())")


def prepare() -> dict[str, str]:
    """Install what is missing, and return why each peer that cannot run is skipped."""
    if not _suits_fastcatan(PYTHON):
        newer = next(filter(_suits_fastcatan, _pythons()), None)
        if newer or python_version() is None:
            subprocess.run([newer or sys.executable, "-m", "venv", "--clear", FOLDER], check=True)
    skipped = {}
    for peer, version in VERSIONS.items():
        if peer == "fastcatan" and not _suits_fastcatan(PYTHON):
            skipped[peer] = "it needs Python 3.12 or later, and PATH, pyenv and uv offer none"
        elif not _installed(peer):
            print(f"Installing {peer} {version} into {FOLDER.name}", file=sys.stderr)
            command = [PYTHON, "-m", "pip", "install", "--quiet", f"{peer}=={version}"]
            if subprocess.run(command, stdout=sys.stderr).returncode:
                skipped[peer] = "pip could not install it"
    return skipped


def python_with(version: str) -> Path:
    """Return the Python at a path, or one with a commit of ours, compiling it the first time."""
    if Path(version).is_file():
        return Path(version).absolute()
    commit = _output("git", "-C", ROOT, "rev-parse", "--verify", f"{version}^{{commit}}")
    if commit is None:
        sys.exit(f"'{version}' is neither a Python's path nor a commit here.")
    folder = ROOT / f".venv-{commit[:7]}"
    python = folder / _PYTHON_WITHIN
    if _output(python, "-I", "-c", "import emptychair; print(emptychair.COMPILED)") != "True":
        print(f"Compiling {version} into {folder.name}: a few minutes, once.", file=sys.stderr)
        subprocess.run([sys.executable, "-m", "venv", "--clear", folder], check=True)
        source = f"git+{ROOT.as_uri()}@{commit}"
        command = [python, "-m", "pip", "install", "--quiet", "--no-compile", source]
        subprocess.run(command, stdout=sys.stderr, check=True)
    return python
