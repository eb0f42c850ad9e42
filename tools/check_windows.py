"""Installs Empty Chair in a Windows Python under Wine, and runs tests there.

`make check-windows` runs `tests/test_smoke.py`, and `ARGS` may name other tests. It needs Wine,
micromamba and MinGW's binutils, and keeps what it downloads in `.venv-windows`.
"""

import os
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / ".venv-windows"
PYTHON = HOME / "python"
PACKAGES = PYTHON / "Lib/site-packages"
VERSION = "3.11"  # later ones copy files with a call that Wine 8 lacks
LINKER = "x86_64-w64-mingw32-ld"
PROGRAMS = {
    "wine": "Debian's wine and wine64",
    "micromamba": "micromamba",
    LINKER: "Debian's binutils-mingw-w64-x86-64",
}
WINDOWS = {"sys_platform": "win32", "platform_system": "Windows", "platform_machine": "AMD64"}
# pip reads markers for this machine, so it would leave out colorama.
FOR_TESTS = ["colorama", "httpx", "hypothesis", "numpy", "pytest"]


def run(*command: object, **options: object) -> None:
    subprocess.run([str(word) for word in command], check=True, **options)


def wine(*arguments: object) -> int:
    """Run the Windows Python. Its output is piped, since Wine cannot append to a file."""
    ours = {"WINEPREFIX": str(HOME / "wine"), "WINEDEBUG": "-all", "PYTHONIOENCODING": "utf-8"}
    ours["WINEPATH"] = f"Z:{PYTHON / 'Library/bin'}"
    ours["WINEDLLOVERRIDES"] = "winedbg.exe=d"  # after a crash it would wait for a person
    with subprocess.Popen(
        ["wine", PYTHON / "python.exe", *map(str, arguments)],
        cwd=ROOT,
        env=os.environ | ours,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as python:
        while output := python.stdout.read1():
            sys.stdout.buffer.write(output)
            sys.stdout.flush()
    return python.returncode


def install_python() -> None:
    run(
        *["micromamba", "create", "--yes", "--quiet", "--prefix", PYTHON, "--platform", "win-64"],
        *["--channel", "conda-forge", f"python={VERSION}"],
    )
    # Wine lacks the library from which Rust extensions take random bytes, and hangs in `_wmi`.
    exports = HOME / "bcryptprimitives.def"
    exports.write_text("EXPORTS\nProcessPrng = advapi32.SystemFunction036\n")
    run(LINKER, "--shared", "--entry=0", exports, "-o", PYTHON / "bcryptprimitives.dll")
    (PACKAGES / "wine.pth").write_text('import sys; sys.modules["_wmi"] = None\n')


def install_dependencies() -> None:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    listed = map(Requirement, project["project"]["dependencies"])
    wanted = [
        f"{r.name}{r.specifier}" for r in listed if not r.marker or r.marker.evaluate(WINDOWS)
    ]
    run(
        *[sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--no-compile"],
        *["--platform", "win_amd64", "--python-version", VERSION, "--only-binary", ":all:"],
        *["--target", PACKAGES, "--constraint", ROOT / "constraints.txt"],
        *["pip", "setuptools", *wanted, *FOR_TESTS],
    )


def install_project() -> int:
    """Install as a user with no compiler does, from a copy so that the checkout stays clean."""
    with tempfile.TemporaryDirectory() as folder:
        built = shutil.ignore_patterns("*.so", "*.egg-info", "__pycache__")
        shutil.copytree(ROOT / "src", Path(folder, "src"), ignore=built)
        for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
            shutil.copy(ROOT / name, folder)
        offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-warn-script-location"]
        return wine("-m", "pip", "--isolated", "install", "--quiet", *offline, f"Z:{folder}")


def main(arguments: list[str]) -> int | str:
    if missing := [source for name, source in PROGRAMS.items() if not shutil.which(name)]:
        return f"This check needs {' and '.join(missing)}."
    if not (PACKAGES / "wine.pth").exists():
        install_python()
    install_dependencies()
    return install_project() or wine("-m", "pytest", *(arguments or ["tests/test_smoke.py"]))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
